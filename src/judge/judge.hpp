#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/program.hpp"
#include "judge/report.hpp"

namespace bestplay::judge {

/// An input that the user brought.
struct OwnInput {
  std::string name;
  Case input;
  /// A failure outside the contest's limits is a warning, never the verdict.
  bool within_contest = true;
};

struct Plan {
  std::vector<OwnInput> own_inputs{};
  std::vector<Warning> warnings{};  ///< About those inputs, to go into the report.
  std::uint64_t seed = 1;
  double search_seconds = 5;
  /// In place of the problem's stated limits. A language's allowance is added to them.
  std::optional<double> seconds{};
  std::optional<int> megabytes{};
  /// Told what is going on, and how far along that is. May be called from any thread.
  std::function<void(const Text&, std::optional<double>)> on_progress{};
};

/// Tries the user's inputs, the suite, and then random inputs; shrinks and explains a failure.
/// Uses all of `runners`. Throws `Error` when the program cannot be judged at all.
Report judge(const Exercise& exercise, const Submission& submission, const Plan& plan,
             std::span<Runner> runners);

}  // namespace bestplay::judge
