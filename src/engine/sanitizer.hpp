#pragma once

#include <span>

#include "engine/budget.hpp"
#include "engine/runner.hpp"

namespace bestplay::engine {

/// Whether the sanitizers report anything of a built program on one of the inputs.
bool has_undefined_behaviour(const AnyProblem& problem, Runner& runner, const Budget& budget,
                             const Build& build, std::span<const std::string> inputs);

}  // namespace bestplay::engine
