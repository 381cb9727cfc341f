#include <utility>

#include "games/castle/rules.hpp"
#include "games/castle/solvers.hpp"

namespace bestplay::castle {

Solution solve(const Game& game, const Options& options) {
  validate(game);
  if (options.method == Method::fast && fits_contest_solver(game)) {
    return solve_contest(game, chosen_vector_path());
  }
  Budget budget(options);
  if (options.method == Method::plain) return solve_plain(game, budget);
  return solve_large(game, chosen_vector_path(), budget);
}

int score(const Game& game, std::span<const int> archers) {
  validate(game);
  validate_placement(game, archers);
  State state = opening(game);
  while (!is_over(state)) {
    const Targets targets = aim(state, archers, game.range);
    state = step(std::move(state), targets);
  }
  return state.score;
}

}  // namespace bestplay::castle
