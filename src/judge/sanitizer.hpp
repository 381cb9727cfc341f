#pragma once

#include <span>
#include <string>

#include "judge/budget.hpp"
#include "judge/runner.hpp"

namespace bestplay {

/// A fault, and the input and the kind of run that show it.
struct ShownFault {
  MemoryFault fault;
  std::string input;
  Way way;
};

/// Whether the sanitized build reports any on these inputs, within a second.
bool has_undefined_behaviour(const AnyProblem& problem, Runner& runner, const Budget& budget,
                             std::span<const std::string> inputs);

}  // namespace bestplay
