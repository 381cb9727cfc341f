#pragma once

#include <optional>
#include <string>

#include "report/problem/replay.hpp"

// The one way to play an input turn by turn.
namespace bestplay {

struct PlayRequest {
  Options options{};
  std::optional<Plan> plan{};             ///< In place of a best plan.
  std::optional<std::string> mistakes{};  ///< "a" or "a+b", to play beside the true rules.
  /// The workbench names a mistake only as a hint, and has buttons for other turns.
  bool is_for_workbench = false;
};

/// From words such as "1,3,5". Nothing without words. Throws `Error` if they are no plan.
std::optional<Plan> plan_in(const std::optional<std::string>& words, const AnyProblem& problem);

/// Throws `Error` for a plan that the rules forbid, or a mistake that is not known.
Replay play(const AnyProblem& problem, const Input& input, const PlayRequest& request);

}  // namespace bestplay
