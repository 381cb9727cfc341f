#pragma once

#include "kit/definition.hpp"
#include "yut/contest_board.hpp"
#include "yut/rules.hpp"

namespace bestplay::yut {

/// The families of single slips in the board's table.
void add_table_slips(MistakeList<Rules>& all);

/// The contest's problem, which the build generates. fast/larger_games.cpp adds the tuned solvers
/// and the options.
// NOLINTNEXTLINE(readability-redundant-declaration): a unity build may have defined it already.
Definition<Play> definition();

}  // namespace bestplay::yut
