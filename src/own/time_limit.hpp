#pragma once

#include "own/helper.hpp"

namespace bestplay::own {

/// Derives a time limit by the layout's rule, from its accepted submissions on the heaviest inputs.
/// Their CPU time is measured once and then cached. `reference` is the first of them, already
/// built.
double derived_seconds(const Layout& layout, const About& stated, Helper& reference,
                       const std::vector<std::string>& inputs);

}  // namespace bestplay::own
