#pragma once

#include <array>
#include <cstdint>

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::moving_pipes {

/// How the pipe lies, which is also the way that it was last pushed.
enum Lie : std::uint8_t { horizontal, vertical, diagonal };

inline constexpr std::array lies{horizontal, vertical, diagonal};

inline Text name_of(Lie lie) {
  return std::array<Text, 3>{
      {{"horizontal", "가로"}, {"vertical", "세로"}, {"diagonal", "대각선"}}}[lie];
}

/// The number of ways to bring the front end to one cell, for each lie.
using Ways = std::array<long long, 3>;

/// A place in `Rules::may_turn`.
constexpr int turn_of(Lie from, Lie to) {
  return from * 3 + to;
}

struct Rules {
  Cell start{0, 1};
  Ways at_start{1, 0, 0};

  /// A push turns the pipe by 45 degrees at most.
  std::array<bool, 9> may_turn{true,  false, true,   // From horizontal.
                               false, true,  true,   // From vertical.
                               true,  true,  true};  // From diagonal.

  /// The new cell must be empty, and for a diagonal push so must those above it and to its left.
  bool (*may_enter)(const House&, Cell, Lie) = [](const House& house, Cell at, Lie) {
    return house[at] != wall;
  };
  bool (*has_room)(Lie, bool wall_above, bool wall_left) = [](Lie lie, bool above, bool left) {
    return lie != diagonal || (!above && !left);
  };
  /// The top row is counted like any other.
  long long (*along_top_row)(long long counted, bool is_wall) = [](long long counted, bool) {
    return counted;
  };

  std::array<bool, 3> may_finish{true, true, true};
  /// True counts fit in 32 bits, but mistaken ones may not.
  bool counts_in_32_bits = false;
};

/// Where the front end was before the push.
constexpr Cell behind(Cell front, Lie lie) {
  return {front.row - (lie == horizontal ? 0 : 1), front.column - (lie == vertical ? 0 : 1)};
}

inline bool fits(const House& house, Cell front, Lie lie, const Rules& rules) {
  const auto is_wall = [&](Cell at) { return house.contains(at) && house[at] == wall; };
  return house.contains(behind(front, lie)) && rules.may_enter(house, front, lie) &&
         rules.has_room(lie, is_wall(behind(front, vertical)), is_wall(behind(front, horizontal)));
}

/// The cells above `front` and to its left must be counted already.
inline Ways ways_to(Cell front, const Grid<Ways>& ways, const House& house, const Rules& rules) {
  Ways here{};
  for (const Lie lie : lies) {
    if (!fits(house, front, lie, rules)) continue;
    for (const Lie before : lies) {
      if (rules.may_turn[turn_of(before, lie)]) here[lie] += ways[behind(front, lie)][before];
    }
  }
  if (front.row == 0)
    here[horizontal] = rules.along_top_row(here[horizontal], house[front] == wall);
  return here;
}

inline long long finished(const Ways& at_goal, const Rules& rules) {
  long long total = 0;
  for (const Lie lie : lies) total += rules.may_finish[lie] ? at_goal[lie] : 0;
  return rules.counts_in_32_bits ? static_cast<std::int32_t>(total) : total;
}

/// One cell is counted.
struct Step {
  Cell front;
  Ways ways;
};

inline Output simulate(const House& house, const Rules& rules, Trace<Step>& trace) {
  Grid<Ways> ways(house.rows(), house.columns());
  ways[rules.start] = rules.at_start;
  trace.step([&] { return Step{rules.start, rules.at_start}; });
  for (const Cell front : house.cells()) {
    // No push goes left, so the front end never comes to the first column.
    if (front.column == 0 || front == rules.start) continue;
    ways[front] = ways_to(front, ways, house, rules);
    trace.step([&] { return Step{front, ways[front]}; });
  }
  return finished(ways.values().back(), rules);
}

using Play = PlayOf<House, Rules, Step>;

}  // namespace bestplay::moving_pipes
