#pragma once

#include "judge/trial_runner.hpp"

// From a failure to a counterexample: the smallest input that fails in the same way, confirmed in a
// fresh process.
namespace bestplay {

/// The most seconds that each step after a failure may take.
struct TimeAllowed {
  double evidence;
  double shrinking;
  double diagnosis;  ///< Far more than it usually takes, since one that is cut short names nothing.
};

/// Less for a program whose runs are quick.
TimeAllowed time_allowed_for(const TrialRunner& trials);

/// Throws `Error` if the failure may be the fault of the problem's own programs.
void require_sound(const AnyProblem& problem, const Trial& failure);

/// A smaller failure from the suite, or from a user's generator, is a better start for shrinking.
Trial smaller_start(TrialRunner& trials, Random& random, Trial failure, double seconds);

struct ShrunkFailure {
  Trial failure;
  bool is_minimal = false;  ///< No simpler input fails in the same way.
  bool ran_out_of_time = false;
};

/// Every step is confirmed on the program itself. The problem must be able to shrink.
ShrunkFailure shrink_failure(TrialRunner& trials, Trial failure, Deadline deadline);

struct ConfirmedFailure {
  Trial failure;
  bool is_repeatable = true;  ///< The program gives the same answer on every run.
};

/// Throws `WorkerMisled` if a fresh run differs from a warm one. `first_seen` is when the program
/// first failed.
ConfirmedFailure confirm_failure(TrialRunner& trials, Trial failure, double first_seen);

}  // namespace bestplay
