#pragma once

#include "kit/rules/trace.hpp"
#include "surveillance/input.hpp"

namespace bestplay::surveillance {

/// The same answer and plan as `search` by the true rules, on bitboards.
Best find_fast(const Office& office);

}  // namespace bestplay::surveillance
