#pragma once

#include <vector>

#include "judge/trial_runner.hpp"

namespace bestplay {

struct Diagnosed {
  std::vector<Mistakes> named{};
  bool was_cut_short = false;
};

/// The mistakes, or else the pairs of them, that predict every answer that the program has given,
/// simplest first. Runs it on further inputs, to tell them apart and to put each to the test.
/// Names none if the deadline cuts that short.
Diagnosed diagnose(TrialRunner& trials, Random& random, Deadline deadline);

}  // namespace bestplay
