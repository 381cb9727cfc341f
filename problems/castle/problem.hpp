#pragma once

#include "castle/rules.hpp"
#include "kit/definition.hpp"

namespace bestplay::castle {

/// The families of loops and comparisons with a wrong bound.
void add_bound_slips(MistakeList<Rules>& all);

/// The contest's problem, which the build generates. fast/larger_games.cpp adds the tuned solvers
/// and --archers.
// NOLINTNEXTLINE(readability-redundant-declaration): a unity build may have defined it already.
Definition<Play> definition();

}  // namespace bestplay::castle
