#pragma once

#include <cstdint>
#include <utility>

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/observer.hpp"
#include "kit/rules/path.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::medusa_and_warriors {

inline constexpr Preference vertical_first{Heading::north, Heading::south, Heading::west,
                                           Heading::east};
inline constexpr Preference horizontal_first{Heading::west, Heading::east, Heading::north,
                                             Heading::south};

/// The cells after the home, up to the park. It is empty if there is no route.
using Route = std::vector<Cell>;

enum class Sight : std::uint8_t { outside, seen, hidden };

/// What Medusa would see in one direction.
struct Gaze {
  Heading heading = Heading::north;
  Grid<Sight> sight{};
  int seen = 0;  ///< This and the next count warriors.
  int hidden = 0;
};

struct Warrior {
  Cell at;
  Cell from;  ///< Where he stood before his latest march.
  bool is_stone = false;
};

/// A turn's line of the output.
struct Tally {
  int steps = 0;
  int stones = 0;
  int attackers = 0;
};

struct State {
  Cell medusa;
  Gaze gaze;
  std::vector<Warrior> warriors{};
  Tally tally{};
};

enum class Phase : std::uint8_t { start, walking, gazing, marching, attacking, end };

struct Step {
  Phase phase;
  State state;
  int last_line = 0;  ///< Only the end has one.
};

inline Route route_between(const Grid<int>& ground, Cell from, Cell to, const Preference& order) {
  const auto along_road = [&](Cell at, Heading heading) {
    const Cell next = at + heading;
    return ground.contains(next) && ground[next] == road ? std::optional(next) : std::nullopt;
  };
  return shortest_path(ground, from, to, order, along_road).value_or(Route{});
}

/// Returns how many there were.
inline int remove_at_medusa(State& state) {
  return static_cast<int>(
      std::erase_if(state.warriors, [&](const Warrior& one) { return one.at == state.medusa; }));
}

struct Rules;
inline void march_one_by_one(State& state, const Rules& rules);

struct Rules {
  /// Medusa takes a shortest route along the roads. Any warriors where she steps vanish.
  Route (*find_route)(const Village&) = [](const Village& village) {
    return route_between(village.ground, village.home, village.park, vertical_first);
  };
  void (*trample)(State&) = [](State& state) { remove_at_medusa(state); };
  int (*last_line)(const Route&) = [](const Route& route) { return route.empty() ? -1 : 0; };

  /// Whether the shadow of a cell `aside` cells to Medusa's right widens to that `side`, 1 being
  /// her right and -1 her left. It widens only away from her line.
  bool (*shadow_widens)(int aside, int side) = [](int aside, int side) { return aside * side > 0; };
  /// Every warrior of a cell counts, and she faces the way in which she sees most.
  int (*count_of_cell)(int warriors) = [](int warriors) { return warriors; };
  int (*worth)(const Gaze&) = [](const Gaze& gaze) { return gaze.seen; };
  Preference gaze_order = vertical_first;
  /// The warriors that she sees are stone for this turn.
  void (*face)(State&, Gaze) = [](State& state, Gaze gaze) { state.gaze = std::move(gaze); };
  void (*petrify)(State&) = [](State& state) {
    for (Warrior& one : state.warriors) one.is_stone |= state.gaze.sight[one.at] == Sight::seen;
  };
  void (*revive)(Warrior&) = [](Warrior& one) { one.is_stone = false; };

  /// The others take two steps towards her, on or off the road, but never into a cell she sees.
  void (*march)(State&, const Rules&) = march_one_by_one;
  std::array<Preference, 2> step_orders{vertical_first, horizontal_first};
};

inline Grid<int> crowds_of(const State& state) {
  Grid<int> crowds(state.gaze.sight.rows(), state.gaze.sight.columns());
  for (const Warrior& one : state.warriors) ++crowds[one.at];
  return crowds;
}

/// Goes through the wedge from near to far. A cell that is hidden or holds a warrior hides the
/// cells just behind it, and they pass the shadow on.
inline Gaze look(Cell medusa, Heading heading, const Grid<int>& crowds, const Rules& rules) {
  Gaze gaze{heading, {crowds.rows(), crowds.columns()}};
  const Offset ahead = offset_of(heading);
  const Offset right = offset_of(clockwise(heading));
  for (int depth = 1; crowds.contains(medusa + ahead * depth); ++depth) {
    for (int aside = -depth; aside <= depth; ++aside) {
      const Cell at = medusa + ahead * depth + right * aside;
      if (!crowds.contains(at)) continue;
      if (gaze.sight[at] == Sight::hidden) {
        gaze.hidden += crowds[at];
      } else {
        gaze.sight[at] = Sight::seen;
        if (crowds[at] == 0) continue;
        gaze.seen += rules.count_of_cell(crowds[at]);
      }
      for (const int side : {-1, 0, 1}) {
        const Cell behind = at + ahead + right * side;
        if (crowds.contains(behind) && (side == 0 || rules.shadow_widens(aside, side)))
          gaze.sight[behind] = Sight::hidden;
      }
    }
  }
  return gaze;
}

inline Gaze best_gaze(const State& state, const Rules& rules) {
  const Grid<int> crowds = crowds_of(state);
  Gaze best = look(state.medusa, rules.gaze_order[0], crowds, rules);
  for (int place = 1; place < 4 && !state.warriors.empty(); ++place) {
    Gaze gaze = look(state.medusa, rules.gaze_order[place], crowds, rules);
    if (rules.worth(gaze) > rules.worth(best)) best = std::move(gaze);
  }
  return best;
}

/// Where one step takes a warrior: to the first cell that is nearer to Medusa and open, if any.
inline Cell step_from(Cell at, const Preference& order, const State& state) {
  for (const Heading heading : order) {
    const Cell next = at + heading;
    if (manhattan_distance(next, state.medusa) < manhattan_distance(at, state.medusa) &&
        state.gaze.sight[next] != Sight::seen)
      return next;
  }
  return at;
}

inline void march_one_by_one(State& state, const Rules& rules) {
  for (Warrior& one : state.warriors) {
    if (one.is_stone) continue;
    for (const Preference& order : rules.step_orders) one.at = step_from(one.at, order, state);
    state.tally.steps += manhattan_distance(one.from, one.at);
  }
}

inline Output simulate(const Village& village, const Rules& rules, Trace<Step>& trace) {
  State state{village.home, {.sight = {village.ground.rows(), village.ground.columns()}}};
  for (const Cell at : village.warriors) state.warriors.push_back({at, at});
  const auto record = [&](Phase phase) { trace.step([&] { return Step{phase, state}; }); };
  record(Phase::start);
  Output output;
  const Route route = rules.find_route(village);
  for (const Cell next : route) {
    state.medusa = next;
    state.tally = {};
    for (Warrior& one : state.warriors) {
      one.from = one.at;
      rules.revive(one);
    }
    if (next == village.park) break;
    rules.trample(state);
    record(Phase::walking);
    rules.face(state, best_gaze(state, rules));
    rules.petrify(state);
    state.tally.stones = state.gaze.seen;
    record(Phase::gazing);
    rules.march(state, rules);
    record(Phase::marching);
    state.tally.attackers = remove_at_medusa(state);
    record(Phase::attacking);
    output.add_line(
        std::array<long long, 3>{state.tally.steps, state.tally.stones, state.tally.attackers});
  }
  output.add_line(rules.last_line(route));
  trace.step([&] { return Step{Phase::end, state, rules.last_line(route)}; });
  return output;
}

using Play = PlayOf<Village, Rules, Step>;

/// How many warriors Medusa could see up, down, left and right.
inline std::array<int, 4> seen_each_way(const State& state, const Rules& rules) {
  const Grid<int> crowds = crowds_of(state);
  std::array<int, 4> counts{};
  for (int way = 0; way < 4; ++way)
    counts[way] = look(state.medusa, vertical_first[way], crowds, rules).seen;
  return counts;
}

inline void name_events(const Play& play, int turn, Observer& seen) {
  const auto& [phase, now, last_line] = play.steps[turn];
  const Grid<int> crowds = crowds_of(play.steps[std::max(turn - 1, 0)].state);
  const auto shares = [&](const Warrior& one) { return one.is_stone && crowds[one.at] > 1; };
  seen.event({"Medusa has no route to the park", "공원으로 가는 길이 없는"},
             phase == Phase::end && now.medusa != play.input.park);
  seen.event({"Medusa steps onto a warrior", "메두사가 전사가 있는 칸으로 이동하는"},
             phase == Phase::walking && crowds[now.medusa] > 0);
  if (phase != Phase::gazing) return;
  seen.event({"a warrior is hidden behind another", "전사가 다른 전사에게 가려지는"},
             now.gaze.hidden > 0);
  seen.event({"several warriors in one cell turn to stone", "한 칸의 전사 여럿이 함께 돌이 되는"},
             std::ranges::any_of(now.warriors, shares));
  seen.event(
      {"directions tie for the most warriors seen", "전사가 가장 많이 보이는 방향이 여럿인"},
      now.gaze.seen > 0 && std::ranges::count(seen_each_way(now, play.rules), now.gaze.seen) > 1);
}

/// A gaze lasts from its own phase to the end of the turn.
inline Sight sight_at(const Step& step, Cell at) {
  const bool lasts = step.phase >= Phase::gazing && step.phase != Phase::end;
  return lasts ? step.state.gaze.sight[at] : Sight::outside;
}

inline void observe(const Play& play, int turn, Observer& seen) {
  constexpr std::array<Name, 6> phases{{start_phase,
                                        {"Medusa walks", "메두사의 이동"},
                                        {"Medusa gazes", "메두사의 시선"},
                                        {"the warriors march", "전사의 이동"},
                                        {"the warriors attack", "전사의 공격"},
                                        {"the end", "종료"}}};
  const auto& [phase, state, last_line] = play.steps[turn];
  Grid<int> in_sight(play.input.ground.rows(), play.input.ground.columns());
  for (const Cell at : in_sight.cells())
    in_sight[at] = sight_at(play.steps[turn], at) == Sight::seen ? 1 : 0;
  seen.count_from_zero();
  seen.phase(phases[static_cast<int>(phase)]);
  seen.grid({"the number of warriors", "전사의 수"}, crowds_of(state));
  seen.grid({"Medusa's sight", "메두사의 시야"}, in_sight,
            {{0, {"not seen", "보이지 않는 칸"}}, {1, {"seen", "보이는 칸"}}});
  seen.cell({"Medusa's cell", "메두사의 위치"}, state.medusa);
  seen.number({"the number of the warriors' steps", "전사들이 이동한 거리"}, state.tally.steps);
  seen.number({"the number turned to stone", "돌이 된 전사의 수"}, state.tally.stones);
  seen.number({"the number of attackers", "공격한 전사의 수"}, state.tally.attackers);
  seen.numbers({"the output's last line", "출력의 마지막 줄"},
               phase == Phase::end ? std::vector{last_line} : std::vector<int>{});
  name_events(play, turn, seen);
}

}  // namespace bestplay::medusa_and_warriors
