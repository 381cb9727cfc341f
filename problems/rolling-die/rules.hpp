#pragma once

#include <array>
#include <utility>

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/heading.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::rolling_die {

struct Die {
  int top = 0;
  int bottom = 0;
  std::array<int, 4> sides{};

  int& facing(Heading way) { return sides[static_cast<int>(way)]; }
};

/// Four faces go round: the top to the front, the front to the bottom, and so on.
inline void tip_over(Die& die, Heading way) {
  int& front = die.facing(way);
  int& back = die.facing(opposite(way));
  const int top = die.top;
  die.top = back;
  back = die.bottom;
  die.bottom = front;
  front = top;
}

inline void copy_numbers(int& cell, int& bottom) {
  if (cell == 0) {
    cell = bottom;
  } else {
    bottom = std::exchange(cell, 0);
  }
}

/// What is done with a command that leads off the map.
struct OffTheMap {
  bool moves = false;
  bool rolls = false;
  bool prints = false;
  bool ends_the_trip = false;
};

struct Rules {
  /// x is the row and y the column.
  Cell (*start_at)(Cell given) = [](Cell given) { return given; };
  Cell (*size_of)(Cell given) = [](Cell given) { return given; };
  /// For the commands 1 to 4.
  std::array<Heading, 4> ways{Heading::east, Heading::west, Heading::north, Heading::south};

  OffTheMap off_the_map{};  ///< Nothing at all.
  void (*roll)(Die&, Heading) = tip_over;
  void (*land)(int& cell, int& bottom) = copy_numbers;
  int Die::* printed = &Die::top;
};

/// One command.
struct Step {
  Cell at;
  Die die{};
  bool landed = false;
  int cell_before = 0;  ///< If it landed.
  int cell_after = 0;
  std::optional<int> printed{};
};

inline Output simulate(const Trip& trip, const Rules& rules, Trace<Step>& trace) {
  // As in a program's array, there are zeros beyond the map for mistaken bounds to find.
  Grid<int> map(longest_side + 1, longest_side + 1);
  for (const Cell cell : trip.map.cells()) map[cell] = trip.map[cell];
  const Cell size = rules.size_of({trip.map.rows(), trip.map.columns()});
  Output output;
  Step now{rules.start_at(trip.start)};
  trace.step([&] { return now; });
  for (const int command : trip.commands) {
    const Heading way = rules.ways[command - 1];
    const Cell next = now.at + way;
    const bool lands = map.contains(next) && next.row < size.row && next.column < size.column;
    now = {lands || rules.off_the_map.moves ? next : now.at, now.die, lands};
    if (lands || rules.off_the_map.rolls) rules.roll(now.die, way);
    if (lands) {
      now.cell_before = map[next];
      rules.land(map[next], now.die.bottom);
      now.cell_after = map[next];
    }
    if (lands || rules.off_the_map.prints) {
      now.printed = now.die.*rules.printed;
      output.add_line(*now.printed);
    }
    trace.step([&] { return now; });
    if (!lands && rules.off_the_map.ends_the_trip) break;
  }
  return output;
}

using Play = PlayOf<Trip, Rules, Step>;

}  // namespace bestplay::rolling_die
