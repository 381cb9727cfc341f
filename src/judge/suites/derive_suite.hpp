#pragma once

#include <functional>
#include <string>

#include "judge/budget.hpp"
#include "kit/suite.hpp"

namespace bestplay {

/// The text of suite.txt, the same on every machine. `on_progress` gets the inputs searched and the
/// mistakes still open.
std::string derive_suite(const Problem& problem, const Budget& budget,
                         const std::function<void(long long, std::size_t)>& on_progress);

}  // namespace bestplay
