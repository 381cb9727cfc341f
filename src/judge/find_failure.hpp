#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "judge/trial_runner.hpp"

// The stages that look for a failure. Each returns the first that it finds.
namespace bestplay {

/// Thrown when a fresh run contradicts a warm one. The check then starts again without the worker.
struct WorkerMisled {};

/// The user's inputs, and then the whole suite.
std::optional<Trial> run_given_inputs_and_suite(TrialRunner& trials);

/// Random inputs, until they have cost `seconds`, which load on the machine does not change.
std::optional<Trial> try_random_inputs(TrialRunner& trials, Random& random, double seconds);

/// A bad access that does no harm on one input often does on the next.
std::optional<Trial> try_inputs_near(TrialRunner& trials, const std::string& input,
                                     std::uint64_t seed);

/// A program that prints several numbers may have its answer first, or above a line of timing.
/// Returns the failure with the number that more runs show to be its answer.
Trial with_answer_located(TrialRunner& trials, Trial failure);

/// Debug prints fail every test, and the learner still wants to know if the answers are right. This
/// looks in the suite for a wrong one.
SearchResult look_past_debug_prints(TrialRunner& trials);

}  // namespace bestplay
