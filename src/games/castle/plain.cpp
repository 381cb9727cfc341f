// The textbook method: play the game once for every placement, and keep the best.
#include <algorithm>
#include <functional>
#include <queue>
#include <tuple>
#include <utility>

#include "games/castle/ceiling.hpp"
#include "games/castle/placements.hpp"
#include "games/castle/rules.hpp"
#include "games/castle/solvers.hpp"

namespace bestplay::castle {
namespace {

std::optional<Cell> target_by_heap(const State& state, int archer, int range) {
  using Candidate = std::tuple<int, int, int>;  // Distance, then column; the row tags along.
  std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> heap;
  for (int row = 0; row < state.wall; ++row) {
    for (int column = 0; column < state.enemies.columns(); ++column) {
      const int away = distance(state, archer, {row, column});
      if (state.enemies.enemy(row, column) && away <= range) heap.emplace(away, column, row);
    }
  }
  if (heap.empty()) return std::nullopt;
  const auto [away, column, row] = heap.top();
  return Cell{row, column};
}

/// Nothing when the budget runs out first.
std::optional<int> play_out(const Game& game, std::span<const int> archers, const Budget& budget) {
  State state = opening(game);
  while (!is_over(state)) {
    Targets targets;
    for (const int archer : archers) {
      if (budget.spent()) return std::nullopt;
      targets.push_back(target_by_heap(state, archer, game.range));
    }
    state = step(std::move(state), targets);
  }
  return state.score;
}

Solution stopped_early(const Game& game, Solution best) {
  best.score = score(game, best.archers);
  best.upper_bound = score_ceiling(game);
  best.optimal = best.score == best.upper_bound;
  return best;
}

}  // namespace

Solution solve_plain(const Game& game, const Budget& budget) {
  std::vector<int> archers = leftmost_placement(game.archers);
  Solution best{.archers = archers};
  for (bool more = true; more; more = next_placement(archers, game.board.columns())) {
    const std::optional<int> removed = play_out(game, archers, budget);
    if (!removed) return stopped_early(game, best);
    if (*removed > best.score) best = {*removed, true, *removed, archers};
    if (best.score == game.board.count_enemies()) break;  // There is no one else to remove.
  }
  return best;
}

}  // namespace bestplay::castle
