#pragma once

#include <bestplay/castle.hpp>

#include "core/budget.hpp"
#include "games/castle/lanes.hpp"

// The methods that `solve` picks from. Each takes a game that `validate` accepts.
namespace bestplay::castle {

Solution solve_plain(const Game& game, const Budget& budget);

/// Whether `solve_contest` takes this game: three archers, and N, M and D at most the contest's.
bool fits_contest_solver(const Game& game);
Solution solve_contest(const Game& game, VectorPath path);

Solution solve_large(const Game& game, VectorPath path, Budget& budget);

}  // namespace bestplay::castle
