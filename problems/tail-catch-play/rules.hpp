#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/observer.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::tail_catch_play {

using Path = std::vector<Cell>;

/// The thrower's side (left, bottom, right, top), and how far along it, both from 0.
struct Spot {
  int side;
  int along;
};

enum class Phase : std::uint8_t { start, moving, throwing, turning };

struct Step {
  Phase phase;
  int round;
  int score;
  std::vector<Team> teams;  ///< In the order of their heads' first cells, row by row.
  Path path{};              ///< The ball's whole row or column.
  int place = 0;            ///< The catcher's, or 0.
  Cell catcher{};
};

inline void step_forward(Team& team) {
  std::rotate(team.track.begin(), team.track.end() - 1, team.track.end());
}

inline void reverse_people(Team& team) {
  std::reverse(team.track.begin(), team.track.begin() + team.size);
}

inline Path edge_to_edge(Heading way, int line, int n) {
  const int first = way == Heading::east || way == Heading::south ? 0 : n - 1;
  const bool is_row = way == Heading::east || way == Heading::west;
  Path path(n, is_row ? Cell{line, first} : Cell{first, line});
  for (int index = 1; index < n; ++index) path[index] = path[index - 1] + way;
  return path;
}

inline int ascending(int along, int /*n*/) {
  return along;
}

inline int descending(int along, int n) {
  return n - 1 - along;
}

struct Rules {
  /// A team's order runs from its head through the 2s to its tail.
  std::function<Team(const Board&, Cell head)> line_up = team_led_from;
  void (*move)(Team&) = step_forward;

  /// The thrower goes round the four sides again and again. Rounds count from 0 here.
  std::optional<Spot> (*spot_in)(int round, int n) = [](int round, int n) {
    return std::optional(Spot{round / n % 4, round % n});
  };
  /// For each side, the row or column of a spot, and the way that the ball flies.
  std::array<int (*)(int along, int n), 4> line_of{ascending, ascending, descending, descending};
  std::array<Heading, 4> way_of{Heading::east, Heading::north, Heading::west, Heading::south};
  Path (*path_of)(Heading way, int line, int n) = edge_to_edge;

  int (*place_of)(const Team&, Cell) = [](const Team& team, Cell at) { return team.place_at(at); };
  /// A miss has the place 0.
  int (*points)(int place) = [](int place) { return place * place; };
  /// The free cells are reversed too, so that the last of them is the one ahead of the new head.
  void (*turn_round)(Team&) = [](Team& team) {
    reverse_people(team);
    std::reverse(team.track.begin() + team.size, team.track.end());
  };
};

inline Path path_in(int round, int n, const Rules& rules) {
  const std::optional<Spot> spot = rules.spot_in(round - 1, n);
  if (!spot) return {};
  return rules.path_of(rules.way_of[spot->side], rules.line_of[spot->side](spot->along, n), n);
}

inline Output simulate(const Playground& ground, const Rules& rules, Trace<Step>& trace) {
  std::vector<Team> teams;
  Grid<int> owner(ground.board.rows(), ground.board.columns(), -1);  // Whose track a cell is on.
  for (const Cell start : owner.cells()) {
    if (ground.board[start] != head) continue;
    teams.push_back(rules.line_up(ground.board, start));
    for (const Cell cell : teams.back().track) owner[cell] = static_cast<int>(teams.size()) - 1;
  }
  const auto has_person = [&](Cell at) {
    return owner[at] >= 0 && teams[owner[at]].place_at(at) > 0;
  };
  int score = 0;
  trace.step([&] { return Step{Phase::start, 0, score, teams}; });
  for (int round = 1; round <= ground.rounds; ++round) {
    for (Team& team : teams) rules.move(team);
    trace.step([&] { return Step{Phase::moving, round, score, teams}; });

    const Path path = path_in(round, owner.rows(), rules);
    const auto first = std::ranges::find_if(path, has_person);
    const bool is_caught = first != path.end();
    const Cell catcher = is_caught ? *first : Cell{};
    const int place = is_caught ? rules.place_of(teams[owner[catcher]], catcher) : 0;
    score += rules.points(place);
    trace.step([&] { return Step{Phase::throwing, round, score, teams, path, place, catcher}; });
    if (!is_caught) continue;

    rules.turn_round(teams[owner[catcher]]);
    trace.step([&] { return Step{Phase::turning, round, score, teams}; });
  }
  return score;
}

using Play = PlayOf<Playground, Rules, Step>;

inline void name_events(const Step& step, int n, Observer& seen) {
  bool has_full_track = false;
  bool is_late = false;
  for (const Team& team : step.teams) {
    has_full_track |= team.fills_track();
    is_late |= team.fills_track() && 2 * (team.place_at(step.catcher) - 1) > team.size;
  }
  seen.event({"a team fills its track", "트랙을 가득 채운 팀이 있는"}, has_full_track);
  seen.event({"the catcher, on a full track, is nearer to the head by way of the tail",
              "가득 찬 트랙에서 꼬리 쪽으로 돌아야 머리에 더 가까운 사람이 공을 받는"},
             step.place > 0 && is_late);
  seen.event({"a ball from the right or the top is caught", "오른쪽이나 위에서 던진 공을 받는"},
             step.place > 0 && (step.round - 1) / n % 4 >= 2);
  seen.event({"there are more than 4n rounds", "라운드가 4n번보다 많은"}, step.round > 4 * n);
  seen.event({"a ball meets nobody", "공이 아무도 만나지 않는"},
             step.phase == Phase::throwing && step.place == 0);
  seen.event({"there are several teams", "팀이 둘 이상인"}, step.teams.size() > 1);
}

inline void observe(const Play& play, int turn, Observer& seen) {
  constexpr std::array<Name, 4> phases{{start_phase,
                                        {"the teams move", "팀 이동"},
                                        {"the ball is thrown", "공 던지기"},
                                        {"the team turns round", "방향 바꾸기"}}};
  const Step& step = play.steps[turn];
  Board board = play.input.board;
  std::vector<Cell> people;
  for (const Team& team : step.teams) {
    draw(team, board);
    people.insert(people.end(), team.track.begin(), team.track.begin() + team.size);
  }
  // Programs that keep their teams in lists leave other numbers on the track, and turn a team round
  // late.
  seen.right_programs_boards_are(Likeness::other);
  seen.phase(phases[static_cast<int>(step.phase)]);
  seen.grid({"the playground", "운동장"}, board,
            {{lawn, {"off the tracks", "트랙 밖"}},
             {head, {"a head", "머리"}},
             {middle, {"a person in the middle", "가운데 사람"}},
             {tail, {"a tail", "꼬리"}},
             {free_track, {"free track", "빈 트랙"}}});
  seen.cells(
      {"the list of the people's cells, each team head first", "팀마다 머리부터 나열한 위치"},
      people);
  seen.cells({"the ball's path", "공이 지나는 줄"}, step.path);
  seen.number({"the score", "점수"}, step.score);
  name_events(step, board.rows(), seen);
}

}  // namespace bestplay::tail_catch_play
