#pragma once

#include "kit/rules/trace.hpp"
#include "laboratory/input.hpp"

namespace bestplay::laboratory {

/// The same answer and plan as `search` by the true rules, on bitboards.
Best find_fast(const Map& map);

}  // namespace bestplay::laboratory
