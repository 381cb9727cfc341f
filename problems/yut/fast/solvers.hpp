#pragma once

#include <bestplay/yut.hpp>

#include "kit/search_budget.hpp"

// What `solve` picks from. Each method takes a game that `validate` accepts.
namespace bestplay::yut {

/// Throws `Error` for a game outside the library's limits.
void validate(const Game& game);

/// The moves of a whole plan. Throws `Error` naming the turn and the rule that it breaks.
std::vector<Move> legal_moves(const Game& game, std::span<const int> plan);

Solution solve_plain(const Game& game, const SearchBudget& budget);

/// Whether `solve_contest` takes this game: the contest's board, pieces and die, at most ten rolls.
bool fits_contest_solver(const Game& game);
Solution solve_contest(const Game& game);

Solution solve_large(const Game& game, SearchBudget& budget);

}  // namespace bestplay::yut
