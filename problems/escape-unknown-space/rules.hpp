#pragma once

#include <utility>

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/observer.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::escape_unknown_space {

inline constexpr int never = 1'000'000;

struct Place {
  Face face;
  Cell at;

  friend bool operator==(const Place&, const Place&) = default;
};

/// Where a step over one edge of a face leads.
struct Seam {
  Face to;
  Heading edge;  ///< Of that face as the input draws it, or for the floor, the cube's side.
  bool is_reversed = false;  ///< The two edges count their cells from opposite ends.
};

/// A cell that the machine can reach in some turn and no sooner.
struct Arrival {
  Place place;
  int from = 0;  ///< An index into the turn before.
};

enum class Phase : std::uint8_t { start, spreading, moving, end };
enum class Meeting : std::uint8_t { covers, skips, stops };

struct Step {
  Phase phase;
  int turn;
  std::vector<Arrival> arrivals{};
  int answer = 0;  ///< Only the end has one.
};

struct Rules;
inline Grid<int> spread_each_alone(const Space& space, const Rules& rules);

struct Rules {
  /// Four for each face of the cube: over its upper, right, lower and left edges.
  std::array<Seam, 20> seams{{
      // clang-format off
      {top, Heading::east, true}, {north, Heading::west}, {floor, Heading::east, true}, {south, Heading::east},
      {top, Heading::west}, {south, Heading::west}, {floor, Heading::west}, {north, Heading::east},
      {top, Heading::south}, {east, Heading::west}, {floor, Heading::south}, {west, Heading::east},
      {top, Heading::north, true}, {west, Heading::west}, {floor, Heading::north, true}, {east, Heading::east},
      {north, Heading::north, true}, {east, Heading::north, true}, {south, Heading::north}, {west, Heading::north},
      // clang-format on
  }};

  /// The turn in which each cell of the floor is first covered, or `never`.
  Grid<int> (*spread)(const Space&, const Rules&) = spread_each_alone;
  /// An anomaly covers empty cells, whether or not another has, and stops at anything else.
  Meeting (*meet)(int ground) = [](int ground) {
    return ground == empty ? Meeting::covers : Meeting::stops;
  };
  int (*turn_to_cover)(int distance, int period) = [](int distance, int period) {
    return distance * period;
  };
  int (*turn_kept)(int held, int fresh) = [](int held, int fresh) { return std::min(held, fresh); };

  /// The machine avoids obstacles everywhere, and anomalies as they are after the turn's spread.
  bool (*is_open)(Face, int ground) = [](Face, int ground) { return ground != obstacle; };
  bool (*is_in_time)(int turn, int covered) = [](int turn, int covered) { return turn < covered; };

  int (*answer_for)(int turns) = [](int turns) { return turns; };
  int (*answer_if_trapped)() = [] { return -1; };
};

inline Grid<int> spread_each_alone(const Space& space, const Rules& rules) {
  const Grid<int>& ground = space.faces[floor];
  Grid<int> covered(ground.rows(), ground.columns(), never);
  for (auto [at, heading, period] : space.anomalies) {
    for (int distance = 0; ground.contains(at); ++distance, at = at + heading) {
      const Meeting meeting = rules.meet(ground[at]);
      if (meeting == Meeting::stops) break;
      if (meeting == Meeting::covers)
        covered[at] = rules.turn_kept(covered[at], rules.turn_to_cover(distance, period));
    }
  }
  return covered;
}

/// Where a step leads, unless that is barred. Climbing back onto the cube never helps.
inline std::optional<Place> step_from(Place from, Heading way, const Space& space,
                                      const Rules& rules) {
  Place to{from.face, from.at + way};
  if (!space.faces[from.face].contains(to.at)) {
    if (from.face == floor) return std::nullopt;
    const auto [face, edge, is_reversed] = rules.seams[4 * from.face + static_cast<int>(way)];
    int along = way == Heading::north || way == Heading::south ? from.at.column : from.at.row;
    if (is_reversed) along = space.cube.side - 1 - along;
    to = {face, face == floor ? beside(space.cube, edge, along)
                              : beside({{}, space.cube.side}, edge, along) + opposite(edge)};
  }
  const int ground = space.faces[to.face][to.at];
  return ground != cube_base && rules.is_open(to.face, ground) ? std::optional(to) : std::nullopt;
}

/// A breadth-first search. Anomalies never retreat, so the first arrival in a cell is the best.
inline Output simulate(const Space& space, const Rules& rules, Trace<Step>& trace) {
  const Grid<int> covered = rules.spread(space, rules);
  const Place goal{floor, space.faces[floor].find(way_out)};
  std::vector<Arrival> latest{{{top, space.faces[top].find(machine)}}};
  std::array<Grid<char>, 6> reached;
  reached.fill({covered.rows(), covered.columns()});
  reached[top][latest[0].place.at] = 1;
  trace.step([&] { return Step{Phase::start, 0, latest}; });
  int turn = 0;
  while (!latest.empty() && reached[floor][goal.at] == 0) {
    ++turn;
    if (std::ranges::any_of(space.anomalies, [&](Anomaly one) { return turn % one.period == 0; }))
      trace.step([&] { return Step{Phase::spreading, turn}; });
    const std::vector<Arrival> before = std::exchange(latest, {});
    for (int index = 0; index < std::ssize(before); ++index) {
      for (const Heading way : headings) {
        const std::optional<Place> to = step_from(before[index].place, way, space, rules);
        if (!to || reached[to->face][to->at] != 0) continue;
        if (to->face == floor && !rules.is_in_time(turn, covered[to->at])) continue;
        reached[to->face][to->at] = 1;
        latest.push_back({*to, index});
      }
    }
    trace.step([&] { return Step{Phase::moving, turn, latest}; });
  }
  const int answer = latest.empty() ? rules.answer_if_trapped() : rules.answer_for(turn);
  trace.step([&] { return Step{Phase::end, turn, {}, answer}; });
  return answer;
}

using Play = PlayOf<Space, Rules, Step>;

/// A fastest route, from the exit back to the start. It is empty if there is none.
inline std::vector<Place> route_of(const Play& play) {
  const Place goal{floor, play.input.faces[floor].find(way_out)};
  const std::vector<Arrival>& last = play.steps[play.turns() - 1].arrivals;
  auto index = std::ranges::find(last, goal, &Arrival::place) - last.begin();
  std::vector<Place> route;
  for (int step = play.turns() - 1; step >= 0 && !last.empty(); --step) {
    if (play.steps[step].phase == Phase::spreading) continue;
    route.push_back(play.steps[step].arrivals[index].place);
    index = play.steps[step].arrivals[index].from;
  }
  return route;
}

inline void name_events(const Play& play, const Grid<int>& covered, Observer& seen) {
  const Space& space = play.input;
  const Cell gap = gap_of(space.faces[floor], space.cube);
  const int turns = play.steps.back().turn;
  std::array<bool, 6> is_used{};
  for (const Place place : route_of(play)) is_used[place.face] = true;
  Grid<int> passes(covered.rows(), covered.columns());
  bool meets_exit = false;
  for (auto [at, heading, period] : space.anomalies) {
    for (; passes.contains(at) && space.faces[floor][at] == empty; at = at + heading) ++passes[at];
    meets_exit |= passes.contains(at) && space.faces[floor][at] == way_out;
  }
  seen.event({"there is no escape", "탈출할 수 없는"}, !is_used[floor]);
  seen.event({"the gap is east or north of the cube", "통로가 정육면체의 동쪽이나 북쪽에 있는"},
             space.cube.contains(gap + Heading::west) || space.cube.contains(gap + Heading::south));
  seen.event({"an anomaly covers the gap during the search", "탐색 중에 이상 현상이 통로를 덮는"},
             covered[gap] <= turns);
  seen.event({"an anomaly's path ends at the exit", "이상 현상의 경로가 탈출구에서 끝나는"},
             meets_exit);
  seen.event({"two anomalies' paths share a cell", "두 이상 현상의 경로가 겹치는"},
             std::ranges::max(passes.values()) > 1);
}

inline void observe(const Play& play, int turn, Observer& seen) {
  constexpr std::array<Name, 4> phases{{start_phase,
                                        {"the anomalies spread", "이상 현상 확산"},
                                        {"the machine moves", "타임머신 이동"},
                                        {"the end", "종료"}}};
  constexpr int anomaly = 5;
  const Step& step = play.steps[turn];
  const Grid<int> covered = play.rules.spread(play.input, play.rules);
  Grid<int> ground = play.input.faces[floor];
  for (const Cell at : ground.cells()) ground[at] = covered[at] <= step.turn ? anomaly : ground[at];
  std::array<std::vector<Cell>, 6> arrivals;
  for (const auto& [place, from] : step.arrivals) arrivals[place.face].push_back(place.at);
  seen.count_from_zero();
  seen.right_programs_boards_are(
      Likeness::other);  // Many programs spread all the anomalies before they search.
  seen.phase(phases[static_cast<int>(step.phase)]);
  seen.grid({"the floor", "바닥"}, ground,
            {{empty, {"empty", "빈칸"}},
             {obstacle, {"an obstacle", "장애물"}},
             {cube_base, {"the cube", "정육면체"}},
             {way_out, {"the exit", "탈출구"}},
             {anomaly, {"an anomaly", "이상 현상"}}});
  constexpr std::array<Name, 6> lists{
      {{"the east face's list of new cells", "동쪽 면에서 새로 닿은 칸"},
       {"the west face's list of new cells", "서쪽 면에서 새로 닿은 칸"},
       {"the south face's list of new cells", "남쪽 면에서 새로 닿은 칸"},
       {"the north face's list of new cells", "북쪽 면에서 새로 닿은 칸"},
       {"the top's list of new cells", "윗면에서 새로 닿은 칸"},
       {"the floor's list of new cells", "바닥에서 새로 닿은 칸"}}};
  for (std::vector<Cell>& cells : arrivals) std::ranges::sort(cells);
  for (int face = east; face <= floor; ++face) seen.cells(lists[face], arrivals[face]);
  seen.number({"the answer", "답"}, step.answer);
  if (step.phase == Phase::end) name_events(play, covered, seen);
}

}  // namespace bestplay::escape_unknown_space
