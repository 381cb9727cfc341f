#pragma once

#include <optional>
#include <span>
#include <string>

#include "judge/trial_runner.hpp"
#include "judge/warning.hpp"

// The stage for C and C++: a bad access, an unset value or other undefined behaviour, with its
// line.
namespace bestplay {

/// A fault, and the input and the kind of run that show it.
struct ShownFault {
  MemoryFault fault;
  std::string input;
  Way way;
};

struct MemorySearch {
  std::optional<ShownFault> gravest{};
  bool left_inputs_out = false;
  std::optional<WarningKind> skipped{};  ///< Tells which tool could not run the program.
};

/// Runs the sanitizers on the input of `failure`, if there is one, and then on the user's inputs
/// and the suite, unless `only_the_failure`. Valgrind gets a few of them.
MemorySearch look_for_memory_fault(const TrialRunner& trials, const std::optional<Trial>& failure,
                                   bool only_the_failure);

struct ShrunkFault {
  ShownFault shown;
  bool is_minimal = false;
};

/// Keeps the fault's kind and line. The problem must be able to shrink.
ShrunkFault shrink_fault(const Subject& subject, ShownFault shown);

/// Whether the sanitized build reports any on these inputs, within a second.
bool has_undefined_behaviour(const Subject& subject, std::span<const std::string> inputs);

}  // namespace bestplay
