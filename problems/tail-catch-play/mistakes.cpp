#include "kit/rules/mistake_list.hpp"
#include "rules.hpp"

namespace bestplay::tail_catch_play {
namespace {

using MaybeSpot = std::optional<Spot>;

template <Heading short_way>
Path one_cell_short(Heading way, int line, int n) {
  Path path = edge_to_edge(way, line, n);
  if (way == short_way) path.pop_back();
  return path;
}

void add_line_mistakes(MistakeList<Rules>& all) {
  all.add({"lines-not-mirrored",
           {"the throws from the right and the top start at row 1 and column 1",
            "오른쪽과 위에서 던질 때도 1행과 1열부터 시작합니다"},
           {"From the right the rows go from n down to 1, and so do the columns from the top.",
            "오른쪽에서는 n행부터 1행까지, 위에서는 n열부터 1열까지 거꾸로 던집니다."},
           {"The row and the column of the third and fourth sides.",
            "세 번째와 네 번째 변에서 행과 열을 구하는 식."},
           {Mend::formula}})
      .replace(&Rules::line_of, 2, ascending)
      .replace(&Rules::line_of, 3, ascending);
  all.form({"the throws from the right start at row 1", "오른쪽에서 던질 때 1행부터 시작합니다"})
      .replace(&Rules::line_of, 2, ascending);
  all.form({"the throws from the top start at column 1", "위에서 던질 때 1열부터 시작합니다"})
      .replace(&Rules::line_of, 3, ascending);

  all.family({"wrong-cycle",
              {"the round gives the wrong throw", "라운드에 맞지 않는 줄로 공을 던집니다"},
              {"Each side has n throws, and round 4n + 1 has the same throw as round 1.",
               "한 변에서 n번씩 던지고, 4n + 1라운드에는 1라운드와 똑같이 던집니다."},
              {"The / and % that turn a round into a side and a line.",
               "라운드에서 변과 줄을 구하는 /와 % 연산."},
              {Mend::formula, Mend::value, Mend::names}});
  all.member("stays-on-top", {"after round 4n every ball is thrown from the top",
                              "4n라운드가 지나면 계속 위에서만 던집니다"})
      .replace(&Rules::spot_in,
               [](int round, int n) { return MaybeSpot({std::min(round / n, 3), round % n}); });
  all.member("one-short", {"the cycle has 4n - 1 rounds", "4n - 1라운드마다 되풀이합니다"})
      .replace(&Rules::spot_in, [](int round, int n) {
        round %= 4 * n - 1;
        return MaybeSpot({round / n, round % n});
      });
  all.member("one-long", {"the throws repeat every 4n + 1 rounds, one of which has no ball",
                          "공을 던지지 않는 라운드가 하나 끼어 4n + 1라운드마다 되풀이합니다"})
      .replace(&Rules::spot_in, [](int round, int n) {
        round %= 4 * n + 1;
        return round < 4 * n ? MaybeSpot({round / n, round % n}) : std::nullopt;
      });
}

void add_flight_mistakes(MistakeList<Rules>& all) {
  const Text flight{"The ball flies from edge to edge: by side, right, up, left and down.",
                    "공은 변마다 오른쪽, 위쪽, 왼쪽, 아래쪽 순으로 끝에서 끝까지 날아갑니다."};
  all.family({"ball-from-wrong-end",
              {"the ball flies the wrong way", "공을 반대쪽 끝에서 던집니다"},
              flight,
              {"The direction of the loop along the line.", "줄을 훑는 반복문의 방향."},
              {Mend::order, Mend::formula}});
  all.form({"the second side's ball flies down", "아래에서 던질 공을 위에서 던집니다"})
      .replace(&Rules::way_of, 1, Heading::south);
  all.form({"the third side's ball flies right", "오른쪽에서 던질 공을 왼쪽에서 던집니다"})
      .replace(&Rules::way_of, 2, Heading::east);
  all.form({"the fourth side's ball flies up", "위에서 던질 공을 아래에서 던집니다"})
      .replace(&Rules::way_of, 3, Heading::north);
  all.family({"ball-falls-short",
              {"the ball stops one cell short", "공이 마지막 칸에 닿지 않습니다"},
              flight,
              {"The bound of the loop along the line.", "줄을 훑는 반복문의 범위."},
              {Mend::comparison}});
  all.form({"a ball from the right never reaches column 1", "오른쪽에서 던질 때 1열을 빠뜨립니다"})
      .replace(&Rules::path_of, one_cell_short<Heading::west>);
  all.form({"a ball from the top never reaches row n", "위에서 던질 때 n행을 빠뜨립니다"})
      .replace(&Rules::path_of, one_cell_short<Heading::south>);
}

/// The team as a search lists it that takes the first person it meets beside the head.
Team team_by_search(const Board& board, Cell start, const std::vector<Heading>& tried,
                    bool ends_at_tail) {
  Team team = team_led_from(board, start);
  for (const Heading heading : tried) {
    if (!team.fills_track() || start + heading == team.track[1]) break;
    if (start + heading != team.track.back()) continue;
    std::reverse(team.track.begin() + 1, team.track.end());
    if (ends_at_tail) team.size = 2;
    break;
  }
  return team;
}

void add_full_track_mistakes(MistakeList<Rules>& all) {
  const Text counting{"The order runs from the head through the 2s, even if the tail is beside it.",
                      "머리 옆에 꼬리가 있어도 순서는 머리에서 2를 따라가며 셉니다."};
  all.add({"counts-through-tail",
           {"on a full track, the catcher's place is counted the shorter way round",
            "가득 찬 트랙에서 공을 받은 사람의 순서를 더 가까운 쪽으로 돌아 셉니다"},
           counting,
           {"The search that counts the place: it must not step between the head and the tail.",
            "순서를 세는 탐색. 머리와 꼬리 사이를 바로 건너가면 안 됩니다."},
           {Mend::condition}})
      .replace(&Rules::place_of, [](const Team& team, Cell at) {
        const int place = team.place_at(at);
        return team.fills_track() ? std::min(place, team.size + 2 - place) : place;
      });
  all.form({"on a full track, the tail counts as second", "가득 찬 트랙에서 꼬리를 2번째로 셉니다"})
      .replace(&Rules::place_of, [](const Team& team, Cell at) {
        return team.fills_track() && at == team.track.back() ? 2 : team.place_at(at);
      });

  all.family({"lines-up-through-tail",
              {"on a full track, the team may be listed from the head straight to the tail",
               "가득 찬 트랙에서 머리 다음에 곧바로 꼬리를 줄 세우기도 합니다"},
              counting,
              {"The search that lists a team: its first step from the head must be onto a 2.",
               "팀을 줄 세우는 탐색. 머리에서의 첫걸음은 반드시 2로 가야 합니다."},
              {Mend::condition}});
  for (const bool ends_at_tail : {false, true}) {
    for (const std::vector<Heading>& tried : every_order_of_headings()) {
      all.form().replace(&Rules::line_up, [=](const Board& board, Cell start) {
        return team_by_search(board, start, tried, ends_at_tail);
      });
    }
  }

  all.add({"full-team-moves-wrongly",
           {"a team that fills its track stands still", "트랙을 가득 채운 팀을 움직이지 않습니다"},
           {"On a full track the head steps into the cell that the tail leaves.",
            "가득 찬 트랙에서는 꼬리가 떠나는 칸으로 머리가 들어갑니다."},
           {"The move on a full track: the head's next cell holds a 3, and not a 4.",
            "가득 찬 트랙에서의 이동. 머리가 갈 칸은 4가 아니라 3입니다."},
           {Mend::condition, Mend::order}})
      .replace(&Rules::move, [](Team& team) {
        if (!team.fills_track()) step_forward(team);
      });
  all.form({"a team that fills its track moves backwards", "트랙을 가득 채운 팀을 뒤로 움직입니다"})
      .replace(&Rules::move, [](Team& team) {
        std::ranges::rotate(team.track,
                            team.fills_track() ? team.track.begin() + 1 : team.track.end() - 1);
      });
}

void add_catching_mistakes(MistakeList<Rules>& all) {
  const Text turning{"The team that catches the ball stays in its cells, in the reverse order.",
                     "공을 받은 팀은 서 있는 칸은 그대로 두고 순서만 뒤집습니다."};
  all.add({"never-turns-round",
           {"a team keeps its order after a catch", "공을 받은 팀의 방향을 바꾸지 않습니다"},
           turning,
           {"After the catch: reverse the team wherever it is stored.",
            "공을 받은 뒤. 팀을 저장한 모든 곳에서 순서를 뒤집어야 합니다."},
           {Mend::statement, Mend::copy}})
      .replace(&Rules::turn_round, [](Team&) {});
  all.family({"wrong-reversal",
              {"the wrong part of the track's list is reversed", "트랙 목록을 잘못 뒤집습니다"},
              turning,
              {"The reversal: turn the people round, and the free cells separately.",
               "목록을 뒤집는 곳. 사람이 선 구간과 빈 구간을 따로따로 뒤집어야 합니다."},
              {Mend::statement, Mend::formula}});
  all.member("whole-track", {"the list of the whole track is reversed as one, free cells and all",
                             "빈칸까지 포함한 트랙 목록을 통째로 뒤집습니다"})
      .replace(&Rules::turn_round, [](Team& team) { std::ranges::reverse(team.track); });
  all.member("people-only", {"the people are reversed in the track's list, but not the free cells",
                             "트랙 목록에서 사람만 뒤집고 빈칸의 순서는 그대로 둡니다"})
      .replace(&Rules::turn_round, reverse_people);

  all.add({"miss-scores",
           {"a ball that meets nobody scores 1", "아무도 받지 못한 공에도 1점을 줍니다"},
           {"A ball that meets nobody scores nothing.", "아무도 받지 못한 공에는 점수가 없습니다."},
           {"The addition to the score: skip it after a miss.",
            "점수를 더하는 곳. 받은 사람이 없으면 건너뛰어야 합니다."},
           {Mend::jump, Mend::condition}})
      .replace(&Rules::points, [](int place) { return std::max(place * place, 1); });
}

}  // namespace

void add_mistakes(MistakeList<Rules>& all) {
  add_full_track_mistakes(all);
  add_line_mistakes(all);
  add_catching_mistakes(all);
  add_flight_mistakes(all);
}

}  // namespace bestplay::tail_catch_play
