#pragma once

#include <bestplay/castle.hpp>

#include "castle/fast/lanes.hpp"
#include "kit/search_budget.hpp"

// What `solve` picks from. Each method takes a game that `validate` accepts.
namespace bestplay::castle {

/// Throws `Error` for a game outside the library's limits.
void validate(const Game& game);

/// Throws `Error` unless `archers` is a legal placement.
void validate_placement(const Game& game, std::span<const int> archers);

Solution solve_plain(const Game& game, const SearchBudget& budget);

/// Whether `solve_contest` takes this game: three archers, and N, M and D at most the contest's.
bool fits_contest_solver(const Game& game);
Solution solve_contest(const Game& game, VectorPath path);

Solution solve_large(const Game& game, VectorPath path, SearchBudget& budget);

}  // namespace bestplay::castle
