#pragma once

#include "kit/rules/trace.hpp"
#include "start-and-link/input.hpp"

namespace bestplay::start_and_link {

/// The same answer as `search` by the true rules, in O(N * 2^(N/2)).
Best find_fast(const Synergy& table);

}  // namespace bestplay::start_and_link
