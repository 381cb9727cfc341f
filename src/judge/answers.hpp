#pragma once

#include <optional>

#include "judge/trial_runner.hpp"

// What a wrong program answers across many inputs, which is the evidence for any explanation.
namespace bestplay {

/// Runs the suite, smallest first, as far as the program gets in a little CPU time. A busy machine
/// does not stretch that, and so cannot keep back an answer that would refute a mistake. Returns
/// whether it was done by the deadline.
bool gather_answers(TrialRunner& trials, Deadline deadline);

/// Counts of different inputs.
struct AnswerTally {
  int answered = 0;
  int wrong = 0;
  int too_high = 0;
  int too_low = 0;
  int too_good = 0;  ///< Better than the best that the rules allow.
  /// What the program answered, if that was the same where the right answers differ.
  std::optional<Output> only_answer{};
};

AnswerTally tally_of(const TrialRunner& trials);

}  // namespace bestplay
