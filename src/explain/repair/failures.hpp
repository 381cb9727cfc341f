#pragma once

#include "judge/trial_runner.hpp"

namespace bestplay {

/// An edit that mends one failing input may do so by chance, and passing inputs cannot tell.
inline constexpr long long fewest_failures = 3;

/// Looks for failing inputs until it has seen `fewest_failures` or the deadline comes, and returns
/// how many it has seen.
long long gather_failures(TrialRunner& trials, Random& random, const std::string& failure,
                          Deadline deadline);

}  // namespace bestplay
