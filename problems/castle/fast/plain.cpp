// The textbook method: play the game once for every placement, and keep the best.
#include <algorithm>
#include <functional>
#include <queue>
#include <tuple>
#include <utility>

#include "castle/fast/ceiling.hpp"
#include "castle/fast/solvers.hpp"
#include "castle/rules.hpp"
#include "kit/rules/choices.hpp"

namespace bestplay::castle {
namespace {

using Candidate = std::tuple<int, int, int>;  // Distance, then column; the row tags along.
using Candidates = std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>>;

/// No other can still win, and a heap of millions would be slow to grow and to free.
void keep_only_top(Candidates& heap) {
  if (heap.empty()) return;
  const Candidate top = heap.top();
  heap = {};
  heap.push(top);
}

/// Nothing, too, when the budget runs out first.
std::optional<Cell> target_by_heap(const Board& enemies, int wall, int archer, int range,
                                   const SearchBudget& budget) {
  Candidates heap;
  int seen = 0;
  for (const auto [row, column] : Cells(wall, enemies.columns())) {
    if (++seen % 65536 == 0) {
      if (budget.spent()) return std::nullopt;
      keep_only_top(heap);
    }
    const int away = manhattan({wall - row, column - archer});
    if (enemies.enemy(row, column) && away <= range) heap.emplace(away, column, row);
  }
  if (heap.empty()) return std::nullopt;
  const auto [away, column, row] = heap.top();
  return Cell{row, column};
}

/// Nothing when the budget runs out first.
std::optional<int> score_by_heap(const Game& game, const Plan& archers,
                                 const SearchBudget& budget) {
  static const Rules rules;
  bool is_late = false;
  const Aim aim = [&](const Board& enemies, int wall, int archer) {
    if (is_late) return std::optional<Cell>();
    const std::optional<Cell> target = target_by_heap(enemies, wall, archer, game.range, budget);
    is_late = budget.spent();
    return target;
  };
  Board enemies = game.board;
  Trace<Turn> trace;
  const int removed = play_out({enemies, archers, aim, rules}, size_of(game), trace);
  return is_late ? std::nullopt : std::optional(removed);
}

Solution stopped_early(const Game& game, Solution best) {
  best.score = score(game, best.archers);
  best.upper_bound = score_ceiling(game);
  best.optimal = best.score == best.upper_bound;
  return best;
}

}  // namespace

Solution solve_plain(const Game& game, const SearchBudget& budget) {
  std::vector<int> archers = first_combination(game.archers);
  Solution best{.archers = archers};
  for (bool more = true; more; more = next_combination(archers, game.board.columns())) {
    const std::optional<int> removed = score_by_heap(game, archers, budget);
    if (!removed) return stopped_early(game, best);
    if (*removed > best.score) best = {*removed, true, *removed, archers};
    if (best.score == game.board.count_enemies()) break;  // There is no one else to remove.
  }
  return best;
}

}  // namespace bestplay::castle
