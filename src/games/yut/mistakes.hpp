#pragma once

#include "core/variations.hpp"
#include "games/yut/variant.hpp"

namespace bestplay::yut {

const Variations<Variant>& variations();

/// The families of single slips in the board's table.
void add_table_slips(Variations<Variant>& all);

}  // namespace bestplay::yut
