#pragma once

#include <vector>

#include "judge/trial_runner.hpp"

namespace bestplay {

struct Diagnosis {
  /// The mistakes, or else the pairs of them, that predict every answer seen. Simplest first.
  std::vector<Mistakes> named{};
  bool was_cut_short = false;
};

/// Runs the program on further inputs, to tell the mistakes that fit apart and to put each to the
/// test. Names none if the deadline cuts that short. The problem must have known mistakes.
Diagnosis diagnose(TrialRunner& trials, Random& random, Deadline deadline);

}  // namespace bestplay
