#pragma once

#include <algorithm>
#include <vector>

#include "input.hpp"
#include "kit/rules/trace.hpp"

// A plan holds the level and the left pole of each new rung.
namespace bestplay::ladder_rigging {

/// The places of the new rungs, in reading order.
using Sites = std::vector<Cell>;

struct Rules {
  /// A walker crosses the rung on either side, and then goes down.
  int (*cross)(const Ladder&, int level, int pole) = [](const Ladder& ladder, int level, int pole) {
    if (has_rung(ladder, level, pole)) return pole + 1;
    return has_rung(ladder, level, pole - 1) ? pole - 1 : pole;
  };

  /// A new rung may go between any two poles on any level, if it touches no other.
  Cell (*bounds)(const Ladder&) = [](const Ladder& ladder) {
    return Cell{ladder.rows(), ladder.columns() - 1};
  };
  bool (*has_room)(const Ladder&, Cell site) = is_clear;
  bool (*may_follow)(Cell site, Cell next) = [](Cell, Cell) { return true; };
  /// Only following the walkers tells whether a ladder is rigged.
  bool (*is_ruled_out)(const Ladder&) = [](const Ladder&) { return false; };
  /// How many walkers the search believes to be astray. One rung must change it by at most two.
  int (*believed_astray)(const Ladder&, int astray) = [](const Ladder&, int astray) {
    return astray;
  };

  /// The fewest of 0 to 3 rungs.
  int fewest_rungs = 0;
  int most_rungs = most_added;
  bool tries_fewer_first = true;
  long long if_impossible = -1;
};

inline int end_of(int pole, const Ladder& ladder, const Rules& rules) {
  for (int level = 0; level < ladder.rows(); ++level) pole = rules.cross(ladder, level, pole);
  return pole;
}

inline int walkers_astray(const Ladder& ladder, const Rules& rules) {
  int astray = 0;
  for (int pole = 0; pole < ladder.columns(); ++pole) {
    if (end_of(pole, ladder, rules) != pole) ++astray;
  }
  return astray;
}

/// Backtracking over the places for new rungs.
struct Rigging {
  Ladder ladder;
  const Rules& rules;
  Sites added{};

  [[nodiscard]] bool may_add(Cell site) const {
    const Cell bounds = rules.bounds(ladder);
    const bool is_inside =
        ladder.contains(site) && site.row < bounds.row && site.column < bounds.column;
    const bool is_next =
        added.empty() || (added.back() < site && rules.may_follow(added.back(), site));
    return is_inside && is_next && rules.has_room(ladder, site);
  }

  [[nodiscard]] bool is_considered() const {
    const auto count = std::ssize(added);
    return count >= rules.fewest_rungs && count <= rules.most_rungs && !rules.is_ruled_out(ladder);
  }

  void add(Cell site) {
    ladder[site] = Rung::added;
    added.push_back(site);
  }

  void take_back() {
    ladder[added.back()] = Rung::none;
    added.pop_back();
  }

  /// Whether up to `left` more rungs can do it. If so, they stay.
  bool succeeds_within(int left) {
    const int astray = rules.believed_astray(ladder, walkers_astray(ladder, rules));
    if (astray == 0 && is_considered()) return true;
    // A rung makes two walkers trade ends, and leaves the others alone.
    if (left == 0 || astray > 2 * left) return false;
    for (const Cell site : ladder.cells()) {
      if (!may_add(site)) continue;
      add(site);
      if (succeeds_within(left - 1)) return true;
      take_back();
    }
    return false;
  }
};

inline Plan plan_of(const Sites& sites) {
  Plan plan;
  for (const Cell site : sites) plan.insert(plan.end(), {site.row, site.column});
  return plan;
}

inline Sites sites_of(const Plan& plan) {
  Sites sites;
  for (std::size_t at = 0; at + 1 < plan.size(); at += 2) sites.push_back({plan[at], plan[at + 1]});
  std::ranges::sort(sites);
  return sites;
}

inline Best search(const Ladder& ladder, const Rules& rules, StepBudget& /*it always ends*/) {
  Rigging rigging{ladder, rules};
  for (int most = rules.tries_fewer_first ? 0 : rules.most_rungs; most <= rules.most_rungs;
       ++most) {
    if (rigging.succeeds_within(most)) return {std::ssize(rigging.added), plan_of(rigging.added)};
  }
  return {rules.if_impossible};
}

inline bool is_tried(const Ladder& ladder, const Plan& plan, const Rules& rules) {
  Rigging rigging{ladder, rules};
  for (const Cell site : sites_of(plan)) {
    if (!rigging.may_add(site)) return false;
    rigging.add(site);
  }
  return plan.size() % 2 == 0 && rigging.is_considered();
}

struct Step {
  enum class Kind : std::uint8_t { opening, adding, walking, verdict };

  Kind kind;
  Ladder ladder;
  long long score;
  int walked = 0;  ///< How many walkers have gone down, from the left.
};

/// A turn for each new rung, one for each walker, and a last one for the verdict.
inline long long play(const Ladder& given, const Plan& plan, const Rules& rules,
                      Trace<Step>& trace) {
  Step now{Step::Kind::opening, given, 0};
  const auto record = [&](Step::Kind kind) {
    now.kind = kind;
    trace.step([&] { return now; });
  };
  record(Step::Kind::opening);
  for (const Cell site : sites_of(plan)) {
    now.ladder[site] = Rung::added;
    ++now.score;
    record(Step::Kind::adding);
  }
  while (now.walked < given.columns()) {
    ++now.walked;
    record(Step::Kind::walking);
  }
  const int astray = rules.believed_astray(now.ladder, walkers_astray(now.ladder, rules));
  if (astray > 0 || !is_tried(given, plan, rules)) {
    now.score = rules.if_impossible;
  }
  record(Step::Kind::verdict);
  return now.score;
}

using Play = PlayOf<Ladder, Rules, Step>;

}  // namespace bestplay::ladder_rigging
