#pragma once

#include <bestplay/yut.hpp>

#include "core/budget.hpp"

// The methods that `solve` picks from. Each takes a game that `validate` accepts.
namespace bestplay::yut {

Solution solve_plain(const Game& game, const Budget& budget);

/// Whether `solve_contest` takes this game: the contest's board, pieces and die, at most ten rolls.
bool fits_contest_solver(const Game& game);
Solution solve_contest(const Game& game);

Solution solve_large(const Game& game, Budget& budget);

}  // namespace bestplay::yut
