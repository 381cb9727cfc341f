#pragma once

#include <array>
#include <functional>
#include <utility>
#include <vector>

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/heading.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::fine_dust {

/// The cells that one wind passes, from where it leaves the purifier to where it returns.
using Ring = std::vector<Cell>;
/// The upper and the lower.
using Rings = std::array<Ring, 2>;

enum class Phase : std::uint8_t { start, spreading, wind };

struct Rules {
  std::array<Phase, 2> phases{Phase::spreading, Phase::wind};

  /// Each cell gives a fifth of what it held when the second began, and only to other cells.
  int (*portion_of)(int amount) = [](int amount) { return amount / 5; };
  bool spreads_at_once = true;
  bool walls_hold = true;
  bool purifier_holds = true;
  /// It then holds what it kept and what it was given.
  int (*settle)(int had, int kept, int given) = [](int, int kept, int given) {
    return kept + given;
  };

  /// Both winds leave to the right, and carry dust all the way round.
  void (*redirect)(Rings&) = [](Rings&) {};
  std::function<bool(const Room&, Cell from, Cell to)> carries = [](const Room&, Cell, Cell) {
    return true;
  };
  /// The air that leaves the purifier is clean.
  int (*blown_out)(int was_there, int drawn_in) = [](int, int) { return 0; };

  int worth_of_purifier_cell = 0;
};

/// `outward` is north for the upper ring, and south for the lower.
inline Ring ring_of(const Dust& dust, Cell outlet, Heading outward) {
  Ring ring;
  Cell at = outlet;
  for (const Heading way : {Heading::east, outward, Heading::west, opposite(outward)}) {
    while (dust.contains(at + way) && at + way != outlet) ring.push_back(at = at + way);
  }
  return ring;
}

inline Rings rings_of(const Room& room, const Rules& rules) {
  Rings rings{ring_of(room.dust, {room.upper_row, 0}, Heading::north),
              ring_of(room.dust, {room.upper_row + 1, 0}, Heading::south)};
  rules.redirect(rings);
  return rings;
}

/// Adds a portion to each cell beside `from`, and returns how many portions have left it.
inline int give(Dust& dust, Cell from, int portion, const Rules& rules) {
  int portions = 0;
  for (const Cell to :
       {from + Heading::north, from + Heading::east, from + Heading::south, from + Heading::west}) {
    if (!dust.contains(to)) {
      portions += rules.walls_hold ? 0 : 1;
    } else if (dust[to] == purifier) {
      portions += rules.purifier_holds ? 0 : 1;
    } else {
      dust[to] += portion;
      ++portions;
    }
  }
  return portions;
}

inline Dust spread(const Dust& before, const Rules& rules) {
  Dust after = before;
  for (int& amount : after.values()) amount = std::min(amount, 0);
  for (const Cell cell : before.cells()) {
    if (before[cell] == purifier) continue;
    const int had = before[cell] + (rules.spreads_at_once ? 0 : std::exchange(after[cell], 0));
    const int portion = rules.portion_of(had);
    const int kept = had - portion * give(after, cell, portion, rules);
    after[cell] = rules.settle(had, kept, after[cell]);
  }
  return after;
}

/// Works against the wind, so that no dust is overwritten before it has moved.
inline void blow(Dust& dust, const Ring& ring, const Room& room, const Rules& rules) {
  const int drawn_in = dust[ring.back()];
  for (std::size_t to = ring.size() - 1; to > 0; --to) {
    if (rules.carries(room, ring[to - 1], ring[to])) dust[ring[to]] = dust[ring[to - 1]];
  }
  dust[ring.front()] = rules.blown_out(dust[ring.front()], drawn_in);
}

inline int total_of(const Dust& dust, const Rules& rules) {
  int total = 0;
  for (const int amount : dust.values())
    total += amount == purifier ? rules.worth_of_purifier_cell : amount;
  return total;
}

struct Step {
  int second;
  Phase phase;
  Dust dust;
};

inline Output simulate(const Room& room, const Rules& rules, Trace<Step>& trace) {
  const Rings rings = rings_of(room, rules);
  Dust dust = room.dust;
  trace.step([&] { return Step{0, Phase::start, dust}; });
  for (int second = 1; second <= room.seconds; ++second) {
    for (const Phase phase : rules.phases) {
      if (phase == Phase::spreading) {
        dust = spread(dust, rules);
      } else {
        for (const Ring& ring : rings) blow(dust, ring, room, rules);
      }
      trace.step([&] { return Step{second, phase, dust}; });
    }
  }
  return total_of(dust, rules);
}

using Play = PlayOf<Room, Rules, Step>;

}  // namespace bestplay::fine_dust
