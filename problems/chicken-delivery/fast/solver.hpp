#pragma once

#include "chicken-delivery/input.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::chicken_delivery {

/// The same answer and plan as `search` by the true rules.
Best find_fast(const City& city);

}  // namespace bestplay::chicken_delivery
