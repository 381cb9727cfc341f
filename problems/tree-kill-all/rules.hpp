#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/observer.hpp"
#include "kit/rules/offset.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::tree_kill_all {

enum class Phase : std::uint8_t { start, growth, breeding, spraying };

struct Land {
  Trees trees;
  Grid<int> herbicide;  ///< For how many more breedings it keeps trees out of each cell.

  [[nodiscard]] bool is_free(Cell cell) const {
    return trees.contains(cell) && trees[cell] == 0 && herbicide[cell] == 0;
  }
};

/// A cell to spray, and the trees that the herbicide would kill from there.
struct Target {
  Cell centre{};
  int worth = 0;
};

/// Whether a diagonal ends at a cell that holds this.
using Stops = bool (*)(int held);

inline bool has_no_trees(int held) {
  return held <= 0;
}

/// Visits the cells that the four diagonals come to, with those at which they end.
template <Stops stops, class Visit>
void follow_diagonals(const Trees& trees, Cell centre, int reach, const Visit& visit) {
  for (const Offset way : diagonals) {
    Cell cell = centre + way;
    for (int left = reach; left > 0 && trees.contains(cell); --left, cell = cell + way) {
      visit(cell);
      if (stops(trees[cell])) break;
    }
  }
}

template <Stops stops>
int trees_in_reach(const Trees& trees, Cell centre, int reach) {
  int sum = trees[centre];
  follow_diagonals<stops>(trees, centre, reach,
                          [&](Cell cell) { sum += std::max(trees[cell], 0); });
  return sum;
}

template <Stops stops>
std::vector<Cell> cells_in_reach(const Trees& trees, Cell centre, int reach) {
  std::vector<Cell> cells;
  follow_diagonals<stops>(trees, centre, reach, [&](Cell cell) { cells.push_back(cell); });
  return cells;
}

inline int free_cells_beside(const Land& land, Cell cell) {
  int count = 0;
  for (const Heading way : headings) count += land.is_free(cell + way) ? 1 : 0;
  return count;
}

struct Rules;
inline void breed_at_once(Land& land, const Rules& rules);

struct Rules {
  void (*breed)(Land&, const Rules&) = breed_at_once;
  /// A cell's number of trees is divided among the free cells beside it.
  int (*shares_of)(const Land&, Cell) = free_cells_beside;

  /// The target is the first of the cells with trees from which the most would die.
  bool (*may_be_centre)(int held) = [](int held) { return held > 0; };
  int (*worth_of)(const Trees&, Cell centre, int reach) = trees_in_reach<has_no_trees>;
  bool (*beats)(int worth, int best) = [](int worth, int best) { return worth > best; };
  /// A year with no trees adds nothing to the total, whether or not it is the first such.
  int (*killed_when_bare)(const Trees&, bool is_first) = [](const Trees&, bool) { return 0; };

  int (*reach_of)(const Forest&) = [](const Forest& forest) { return forest.reach; };
  std::vector<Cell> (*spread)(const Trees&, Cell centre, int reach) = cells_in_reach<has_no_trees>;
  /// Trees die, and a wall stays.
  int (*left_of)(int held) = [](int held) { return std::min(held, 0); };
  /// As many die as were counted, so either number may be added to the total.
  int (*tally)(int counted, int dead) = [](int counted, int) { return counted; };

  /// The centre and every cell that the diagonals come to get a fresh dose, which lasts c years.
  int (*dose_of)(const Forest&) = [](const Forest& forest) { return forest.lasts; };
  int (*dose_at_centre)(int dose) = [](int dose) { return dose; };
  bool (*gets_dose)(int held, int herbicide) = [](int, int) { return true; };
  int (*a_year_older)(int herbicide) = [](int herbicide) { return herbicide - 1; };
};

/// Growth never changes which cells have trees, so it needs no second board.
inline void grow(Trees& trees) {
  for (const Cell cell : trees.cells()) {
    if (trees[cell] <= 0) continue;
    for (const Heading way : headings) {
      if (trees.contains(cell + way) && trees[cell + way] > 0) ++trees[cell];
    }
  }
}

inline void breed_from(Cell cell, const Land& land, const Rules& rules, Trees& after) {
  if (land.trees[cell] <= 0) return;
  const int shares = rules.shares_of(land, cell);
  if (shares == 0) return;
  for (const Heading way : headings) {
    if (land.is_free(cell + way)) after[cell + way] += land.trees[cell] / shares;
  }
}

inline void breed_at_once(Land& land, const Rules& rules) {
  Trees after = land.trees;
  for (const Cell cell : after.cells()) breed_from(cell, land, rules, after);
  land.trees = std::move(after);
}

inline std::optional<Target> target_of(const Trees& trees, int reach, const Rules& rules) {
  Target best;
  for (const Cell cell : trees.cells()) {
    if (!rules.may_be_centre(trees[cell])) continue;
    const int worth = rules.worth_of(trees, cell, reach);
    if (rules.beats(worth, best.worth)) best = {cell, worth};
  }
  return best.worth > 0 ? std::optional(best) : std::nullopt;
}

/// Returns how many trees die.
inline int spray(Land& land, Cell centre, const std::vector<Cell>& reached, int dose,
                 const Rules& rules) {
  int dead = std::exchange(land.trees[centre], 0);
  land.herbicide[centre] = rules.dose_at_centre(dose);
  for (const Cell cell : reached) {
    dead += std::max(land.trees[cell], 0);
    if (rules.gets_dose(land.trees[cell], land.herbicide[cell])) land.herbicide[cell] = dose;
    land.trees[cell] = rules.left_of(land.trees[cell]);
  }
  return dead;
}

struct Step {
  int year;
  Phase phase;
  Land land;
  long long killed;  ///< So far.
  std::optional<Target> target{};
  std::vector<Cell> reached{};
};

inline Output simulate(const Forest& forest, const Rules& rules, Trace<Step>& trace) {
  Land land{forest.trees, {forest.trees.rows(), forest.trees.columns()}};
  long long killed = 0;
  bool was_bare = false;
  trace.step([&] { return Step{0, Phase::start, land, killed}; });
  for (int year = 1; year <= forest.years; ++year) {
    grow(land.trees);
    trace.step([&] { return Step{year, Phase::growth, land, killed}; });
    rules.breed(land, rules);
    trace.step([&] { return Step{year, Phase::breeding, land, killed}; });

    for (int& left : land.herbicide.values()) left = left > 0 ? rules.a_year_older(left) : 0;
    const std::optional<Target> target = target_of(land.trees, rules.reach_of(forest), rules);
    std::vector<Cell> reached;
    if (target) {
      reached = rules.spread(land.trees, target->centre, rules.reach_of(forest));
      const int dead = spray(land, target->centre, reached, rules.dose_of(forest), rules);
      killed += rules.tally(target->worth, dead);
    } else {
      killed += rules.killed_when_bare(land.trees, !was_bare);
    }
    was_bare = !target;
    trace.step([&] { return Step{year, Phase::spraying, land, killed, target, reached}; });
  }
  return killed;
}

using Play = PlayOf<Forest, Rules, Step>;

/// How many cells are as good to spray as the target, with the target itself.
inline int equals_of(const Target& target, const Trees& trees, const Play& play) {
  const int reach = play.rules.reach_of(play.input);
  int count = 0;
  for (const Cell cell : trees.cells()) {
    if (!play.rules.may_be_centre(trees[cell])) continue;
    count += play.rules.worth_of(trees, cell, reach) == target.worth ? 1 : 0;
  }
  return count;
}

inline bool breeds_beside_herbicide(const Land& land) {
  for (const Cell cell : land.trees.cells()) {
    if (land.trees[cell] <= 0 || free_cells_beside(land, cell) == 0) continue;
    for (const Heading way : headings) {
      const Cell next = cell + way;
      if (land.trees.contains(next) && land.trees[next] == 0 && !land.is_free(next)) return true;
    }
  }
  return false;
}

inline void name_events(const Play& play, int turn, Observer& seen) {
  if (turn == 0) return;
  const Step& step = play.steps[turn];
  const Land& before = play.steps[turn - 1].land;
  bool at_wall = false;
  bool at_empty = false;
  bool again = false;
  for (const Cell cell : step.reached) {
    at_wall |= before.trees[cell] == wall;
    at_empty |= before.trees[cell] == 0;
    again |= before.trees[cell] == 0 && before.herbicide[cell] > 0;
  }
  seen.event({"the herbicide comes to a wall", "제초제가 벽을 만나는"}, at_wall);
  seen.event({"the herbicide comes to an empty cell", "제초제가 빈칸을 만나는"}, at_empty);
  seen.event({"a cell that has herbicide is sprayed again", "제초제가 남은 칸에 또 뿌려지는"},
             again);
  seen.event({"several cells are equally good to spray", "제초제를 뿌릴 최선의 칸이 여럿인"},
             step.target && equals_of(*step.target, before.trees, play) > 1);
  seen.event({"a year has no trees to spray", "없앨 나무가 하나도 없는 해가 있는"},
             step.phase == Phase::spraying && !step.target);
  seen.event({"trees breed from a cell beside herbicide", "제초제 옆 칸의 나무가 번식하는"},
             step.phase == Phase::breeding && breeds_beside_herbicide(before));
}

inline void observe(const Play& play, int turn, Observer& seen) {
  constexpr std::array<Name, 4> phases{{start_phase,
                                        {"the trees grow", "나무의 성장"},
                                        {"the trees breed", "나무의 번식"},
                                        {"herbicide is sprayed", "제초제 살포"}}};
  const Step& step = play.steps[turn];
  seen.phase(phases[static_cast<int>(step.phase)]);
  seen.grid({"the number of trees", "나무의 수"}, step.land.trees);
  // Not a grid, since right programs keep c, c + 1 or a year in theirs.
  std::vector<Cell> poisoned;
  for (const Cell cell : step.land.trees.cells()) {
    if (step.land.trees[cell] == 0 && !step.land.is_free(cell)) poisoned.push_back(cell);
  }
  seen.cells({"the list of cells with herbicide", "제초제가 있는 칸"}, poisoned);
  seen.cells({"the sprayed cell", "제초제를 뿌린 칸"},
             step.target ? std::vector{step.target->centre} : std::vector<Cell>{});
  seen.number({"the number of trees killed", "없앤 나무의 수"}, step.killed);
  seen.number({"the year", "햇수"}, step.year);
  name_events(play, turn, seen);
}

}  // namespace bestplay::tree_kill_all
