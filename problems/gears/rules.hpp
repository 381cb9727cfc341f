#pragma once

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::gears {

/// How each gear is to turn. 0 is not at all.
using Spins = std::array<int, gear_count>;

/// Clockwise, the last tooth comes to the top.
inline Gear turned_by(const Gear& gear, int spin) {
  Gear turned;
  for (unsigned tooth = 0; tooth < tooth_count; ++tooth)
    turned[(tooth + tooth_count + spin) % tooth_count] = gear[tooth];
  return turned;
}

struct Rules {
  /// The teeth that touch, counted from 0 at the top.
  int right_tooth = 2;
  int left_tooth = 6;
  /// They are compared before any gear turns, be it the commanded one or one that is driven.
  bool commanded_turns_first = false;
  bool driven_turns_first = false;

  /// Different poles drive the next gear the opposite way, and equal poles end the chain.
  bool (*drives)(int pole, int other) = [](int pole, int other) { return pole != other; };
  int (*next_spin)(int spin, int commanded) = [](int spin, int) { return -spin; };
  bool still_gear_ends_chain = true;
  /// How many gears it may reach, to the left and to the right.
  std::array<int, 2> reach{gear_count, gear_count};

  /// Each command starts with every gear at rest.
  bool spins_are_cleared = true;
  Gear (*turned)(const Gear&, int spin) = turned_by;

  std::array<int, gear_count> points{1, 2, 4, 8};
  int scoring_pole = 1;
};

/// Two touching teeth that were compared.
struct Contact {
  int left_pole = 0;
  int right_pole = 0;
  bool was_compared = false;
};

/// Which gears a command turns, and why.
struct Chain {
  Spins spins{};
  std::array<Contact, gear_count - 1> contacts{};  ///< By the gear on the left.
};

/// `side` is -1 for the left and 1 for the right.
inline void pass_on(const Gears& gears, Command command, int side, const Rules& rules,
                    Chain& chain) {
  int spin = command.spin;
  int from = command.gear;
  for (int reach = rules.reach[side > 0 ? 1 : 0]; reach > 0; --reach, from += side) {
    const int to = from + side;
    if (to < 0 || to >= gear_count) return;
    const bool is_early =
        from == command.gear ? rules.commanded_turns_first : rules.driven_turns_first;
    const Gear& driver =
        is_early && chain.spins[from] != 0 ? rules.turned(gears[from], spin) : gears[from];
    const Contact contact{(side > 0 ? driver : gears[to])[rules.right_tooth],
                          (side > 0 ? gears[to] : driver)[rules.left_tooth], true};
    chain.contacts[std::min(from, to)] = contact;
    spin = rules.next_spin(spin, command.spin);
    if (rules.drives(contact.left_pole, contact.right_pole)) {
      chain.spins[to] = spin;
    } else if (rules.still_gear_ends_chain) {
      return;
    }
  }
}

inline int score_of(const Gears& gears, const Rules& rules) {
  int score = 0;
  for (int gear = 0; gear < gear_count; ++gear) {
    if (gears[gear].front() == rules.scoring_pole) score += rules.points[gear];
  }
  return score;
}

/// A command takes two: the gears that turn are settled, and then they turn.
struct Step {
  Gears gears;
  Chain chain;
};

inline Output simulate(const Machine& machine, const Rules& rules, Trace<Step>& trace) {
  Step now{machine.gears, {}};
  trace.step([&] { return now; });
  for (const Command command : machine.commands) {
    now.chain = {rules.spins_are_cleared ? Spins{} : now.chain.spins};
    now.chain.spins[command.gear] = command.spin;
    for (const int side : {-1, 1}) pass_on(now.gears, command, side, rules, now.chain);
    trace.step([&] { return now; });
    for (int gear = 0; gear < gear_count; ++gear) {
      const int spin = now.chain.spins[gear];
      if (spin != 0) now.gears[gear] = rules.turned(now.gears[gear], spin);
    }
    trace.step([&] { return now; });
  }
  return score_of(now.gears, rules);
}

using Play = PlayOf<Machine, Rules, Step>;

}  // namespace bestplay::gears
