#pragma once

#include "core/variations.hpp"
#include "games/castle/variant.hpp"

namespace bestplay::castle {

const Variations<Variant>& variations();

/// The families of loops and comparisons with a wrong bound.
void add_bound_slips(Variations<Variant>& all);

}  // namespace bestplay::castle
