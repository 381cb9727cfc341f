#pragma once

#include "judge/trial_runner.hpp"

namespace bestplay {

/// Fewer values first, then smaller ones.
bool is_smaller(const std::string& first, const std::string& second);

/// Takes inputs until one shows what is being looked for, and returns that one.
using FirstThatShows = std::function<std::optional<std::string>(const NextInput&)>;

struct Shrunk {
  std::string input;
  bool minimal;  ///< No simpler input shows it. False if `first_that_shows` gave up early.
};

/// `is_late` is for a problem whose steps take long to come by.
Shrunk shrink(const AnyProblem& problem, std::string input, const FirstThatShows& first_that_shows,
              const std::function<bool()>& is_late = {});

/// The same for a test that takes no time to speak of.
std::string shrink_while(const AnyProblem& problem, std::string input,
                         const std::function<bool(const std::string&)>& shows);

/// The simplest input that can be had without running a program.
std::string smallest_input_of(const Subject& subject);

/// Whether the program runs out of time even on that input.
inline bool always_hangs(const Subject& subject, const Trial& failure) {
  return failure.verdict == Verdict::time_limit && failure.input == smallest_input_of(subject);
}

}  // namespace bestplay
