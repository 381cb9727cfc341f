#pragma once

#include "kit/rules/trace.hpp"
#include "ladder-rigging/input.hpp"

namespace bestplay::ladder_rigging {

/// The same answer and plan as `search` by the true rules, with one walk down the ladder.
Best find_fast(const Ladder& ladder);

}  // namespace bestplay::ladder_rigging
