#include "kit/rules/mistake_list.hpp"
#include "rules.hpp"

namespace bestplay::escape_unknown_space {
namespace {

Text name_of(int face) {
  constexpr std::array korean{"동쪽 면", "서쪽 면", "남쪽 면", "북쪽 면", "윗면", "바닥"};
  return {std::string(face_names[face]) + (face < top ? " face" : ""), korean[face]};
}

void add_seam_mistakes(MistakeList<Rules>& all) {
  const auto seams = Rules{}.seams;
  const auto member = [&](int index, const std::string& kind, const Text& how) {
    all.member(fmt::format("{}-to-{}{}", face_names[index / 4], face_names[seams[index].to], kind),
               text("a step from the {} to the {} {}", "{}에서 {}으로 넘어갈 때 {}",
                    name_of(index / 4), name_of(seams[index].to), how));
  };
  all.family(
      {"wrong-seam",
       {"a step over an edge lands in the wrong cell", "모서리를 넘을 때 엉뚱한 칸으로 갑니다"},
       {"Sides are drawn as seen from outside, so the columns of the east and north faces run "
        "against the top and the floor. The sides go west, south, east, north, left to right.",
        "옆면은 바깥에서 본 모습이므로 동쪽 면과 북쪽 면의 열은 윗면, 바닥과 반대 순서입니다. "
        "옆면은 왼쪽에서 오른쪽으로 서, 남, 동, 북 순서로 이어집니다."},
       {"The coordinates after that edge: i against M-1-i, and 0 against M-1.",
        "그 모서리를 넘은 뒤의 좌표. i인지 M-1-i인지, 0인지 M-1인지 확인하세요."},
       {Mend::formula, Mend::names, Mend::value}});
  for (int index = 0; index < std::ssize(seams); ++index) {
    const auto [to, edge, is_reversed] = seams[index];
    if (index / 4 < top && to < top) {
      member(index, "", {"lands at its far edge", "반대쪽 끝의 열로 들어갑니다"});
      all.replace(&Rules::seams, index, {to, opposite(edge)});
      continue;
    }
    member(index, "", {"counts from the wrong end", "칸의 순서를 거꾸로 셉니다"});
    all.replace(&Rules::seams, index, {to, edge, !is_reversed});
    if (index / 4 != top) continue;
    member(index, "-and-back",
           {"or back counts from the wrong end", "순서를 양방향 모두 거꾸로 셉니다"});
    all.replace(&Rules::seams, index, {to, edge, !is_reversed});
    all.replace(&Rules::seams, 4 * to, {top, headings[index % 4], !is_reversed});
  }
}

Grid<int> spread_until_they_meet(const Space& space, const Rules&) {
  constexpr int longest_search = 1000;
  const Grid<int>& ground = space.faces[floor];
  Grid<int> covered(ground.rows(), ground.columns(), never);
  std::vector<Anomaly> tips = space.anomalies;
  for (const Anomaly& tip : tips) covered[tip.at] = 0;
  for (int turn = 1; turn <= longest_search; ++turn) {
    for (auto& [at, heading, period] : tips) {
      const Cell next = at + heading;
      if (turn % period != 0 || !ground.contains(next)) continue;
      if (ground[next] == empty && covered[next] == never) covered[at = next] = turn;
    }
  }
  return covered;
}

void add_spreading_mistakes(MistakeList<Rules>& all) {
  const Text stops{"An anomaly stops for good before an obstacle, the cube or the exit.",
                   "이상 현상은 장애물, 정육면체, 탈출구 앞에서 영영 멈춥니다."};
  const Text next_cell{"The test of an anomaly's next cell.", "이상 현상이 번질 다음 칸의 검사."};
  all.add({"anomaly-covers-exit",
           {"an anomaly spreads into the exit", "이상 현상이 탈출구에도 번집니다"},
           stops,
           next_cell,
           {Mend::condition, Mend::comparison}})
      .replace(&Rules::meet, [](int ground) {
        return ground == empty || ground == way_out ? Meeting::covers : Meeting::stops;
      });
  all.add({"anomaly-does-not-stop",
           {"an anomaly goes on past whatever is in its way",
            "이상 현상이 막힌 칸을 건너뛰고 계속 번집니다"},
           stops,
           next_cell,
           {Mend::jump, Mend::condition}})
      .replace(&Rules::meet,
               [](int ground) { return ground == empty ? Meeting::covers : Meeting::skips; });

  all.add({"anomalies-interfere",
           {"an anomaly stops at a cell that another has covered",
            "이상 현상이 다른 이상 현상을 만나면 멈춥니다"},
           {"Anomalies pass through each other, and the first to cover a cell closes it.",
            "이상 현상은 서로를 지나쳐 번지고, 칸은 가장 먼저 덮인 때부터 막힙니다."},
           {"Its mark: that is no obstacle to others, and the earlier time must stay.",
            "이상 현상을 기록하는 곳. 장애물과 구별해야 하고, 더 이른 시각을 남겨야 합니다."},
           {Mend::condition, Mend::formula, Mend::value}})
      .replace(&Rules::spread, spread_until_they_meet);
  all.form({"an anomaly listed later overwrites a cell's earlier time",
            "나중에 입력된 이상 현상이 더 이른 시각을 덮어씁니다"})
      .replace(&Rules::turn_kept, [](int, int fresh) { return fresh; });

  const Text timing{
      "An anomaly covers its own cell from the start, and one more in turns v, 2v, 3v and so on.",
      "이상 현상은 처음부터 자기 칸을 덮고 있고, v, 2v, 3v, ...번째 턴에 한 칸씩 더 번집니다."};
  all.add({"spreads-only-once",
           {"an anomaly spreads by one cell at most", "이상 현상이 한 칸까지만 번집니다"},
           timing,
           {"After a spread: store the new tip.", "확산한 직후. 새 위치를 저장해야 합니다."},
           {Mend::statement, Mend::copy}})
      .replace(&Rules::turn_to_cover,
               [](int cells, int v) { return cells > 1 ? never : cells * v; });
  all.add({"spreads-at-turn-zero",
           {"an anomaly also spreads at turn 0", "이상 현상이 0번째 턴에도 번집니다"},
           timing,
           {"The test of whether an anomaly is due.", "이상 현상이 번질 턴인지 따지는 곳."},
           {Mend::value, Mend::formula}})
      .replace(&Rules::turn_to_cover, [](int cells, int v) { return std::max(cells - 1, 0) * v; });
}

}  // namespace

void add_mistakes(MistakeList<Rules>& all) {
  const Text closed{"Anomalies spread first, and then no covered cell can be entered.",
                    "이상 현상이 먼저 번지고, 타임머신은 덮인 칸 어디에도 들어갈 수 없습니다."};
  add_seam_mistakes(all);
  all.add({"moves-before-spread",
           {"the machine enters a cell in the turn that an anomaly does",
            "이상 현상이 번지는 바로 그 턴에도 그 칸에 들어갑니다"},
           closed,
           {"The order within a turn, or < against <= on the times.",
            "한 턴 안의 순서, 또는 시각을 비교하는 <와 <=."},
           {Mend::comparison, Mend::order, Mend::formula}})
      .replace(&Rules::is_in_time, [](int turn, int covered) { return turn <= covered; });
  add_spreading_mistakes(all);

  const Text result{"The answer is the number of moves, the one off the cube included, or else -1.",
                    "답은 바닥으로 내려가는 것을 포함한 이동 횟수이고, 탈출할 수 없으면 -1입니다."};
  all.add({"turns-miscounted",
           {"the answer is one too many", "답을 1 크게 셉니다"},
           result,
           {"Each search's first distance.", "각 탐색의 첫 거리."},
           {Mend::formula, Mend::value}})
      .replace(&Rules::answer_for, [](int turns) { return turns + 1; });
  all.form({"the answer is one too few", "답을 1 작게 셉니다"})
      .replace(&Rules::answer_for, [](int turns) { return turns - 1; });
  all.add({"trapped-not-minus-one",
           {"the answer is -2 when there is no escape", "탈출할 수 없을 때 -2를 출력합니다"},
           result,
           {"The output: treat a failed search apart.",
            "출력하는 곳. 탐색에 실패한 경우를 따로 처리해야 합니다."},
           {Mend::condition, Mend::value, Mend::in_printing}})
      .replace(&Rules::answer_if_trapped, [] { return -2; });
  all.add({"cube-obstacles-ignored",
           {"the cube's faces have no obstacles", "정육면체의 장애물을 무시합니다"},
           {"Obstacles bar the way on the cube as on the floor.",
            "정육면체 위의 장애물도 지나갈 수 없습니다."},
           {"The test of the next cell on the cube.", "정육면체 위에서 다음 칸을 검사하는 곳."},
           {Mend::condition, Mend::statement}})
      .replace(&Rules::is_open,
               [](Face face, int ground) { return face != floor || ground != obstacle; });
}

}  // namespace bestplay::escape_unknown_space
