#pragma once

#include <unordered_set>

#include "judge/trial_runner.hpp"

namespace bestplay {

/// A user's generator may have few inputs to give, and a test that is run twice is one test.
class UnseenInputs {
 public:
  /// With a schema it lets all pass: there a repeat is rare, and costs less than this.
  explicit UnseenInputs(const AnyProblem& problem) : is_off_(problem.has_schema()) {}

  /// Returns whether it is new.
  bool add(const std::string& input) {
    return is_off_ || seen_.insert(std::hash<std::string>()(input)).second;
  }

  /// Ends when `inputs` does, or gives nothing new for long. This object must outlive it.
  NextInput among(NextInput inputs) {
    return [this, inputs = std::move(inputs)]() -> std::optional<std::string> {
      constexpr int most_repeats = 100;
      for (int repeats = 0; repeats < most_repeats; ++repeats) {
        std::optional<std::string> input = inputs();
        if (!input || add(*input)) return input;
      }
      return std::nullopt;
    };
  }

 private:
  bool is_off_;
  std::unordered_set<std::size_t> seen_;
};

}  // namespace bestplay
