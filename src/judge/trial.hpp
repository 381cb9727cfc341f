#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "kit/any_problem.hpp"
#include "os/run.hpp"

namespace bestplay {

enum class Verdict : std::uint8_t {
  accepted,
  wrong_answer,
  time_limit,
  memory_limit,
  output_limit,
  runtime_error,
  undefined_behaviour,  ///< Right answers, from a bad access or from a value that was never set.
  incomplete,           ///< Stopped before the given tests and the suite had all run.
  compile_error,
  differs,  ///< It fails on an input that is valid only if some guesses are right.
};

/// The ids that scripts see, by `Verdict`.
inline constexpr auto verdict_ids = std::to_array<std::string_view>(
    {"accepted", "wrong_answer", "time_limit", "memory_limit", "output_limit", "runtime_error",
     "undefined_behaviour", "incomplete", "compile_error", "differs"});

inline std::string_view id_of(Verdict verdict) {
  return verdict_ids.at(static_cast<std::size_t>(verdict));
}

/// Where the answer stands among the numbers that a program prints.
enum class AnswerPosition : std::uint8_t { last, last_alone, first };

/// Whether an input is too large to show, and too slow to try in passing.
inline bool is_huge(const std::string& input) {
  return input.size() > 12'000;
}

/// One run on one input, and its verdict.
struct Trial {
  std::string input;
  Output expected;
  Run run{};
  Verdict verdict = Verdict::accepted;
  /// What the problem made of the output, if the program ran to its end.
  Ruling ruling{};
  /// If the program ran to its end: `expected` for a right output, a number that it printed where
  /// one number is wanted, and otherwise all its tokens.
  std::optional<Output> answer{};
  std::array<std::optional<long long>, 3> numbers{};  ///< By `AnswerPosition`.

  [[nodiscard]] bool has_wrong_answer() const { return answer && *answer != expected; }
  [[nodiscard]] bool passed_a_limit() const {
    return verdict == Verdict::time_limit || verdict == Verdict::memory_limit ||
           verdict == Verdict::output_limit;
  }
  /// Whether it is wrong only for what it printed besides the answer.
  [[nodiscard]] bool is_only_noisy() const {
    return verdict == Verdict::wrong_answer && answer == expected;
  }
  /// Enough of what it printed to hold against the answer.
  [[nodiscard]] std::string start_of_output() const {
    return run.output.head.substr(0, std::max(Capture::most, 3 * expected.text().size()));
  }
  /// A copy that is cheap to keep.
  [[nodiscard]] Trial without_streams() const {
    return {input,  expected, {.usage = run.usage, .crash = run.crash}, verdict, ruling,
            answer, numbers};
  }
};

inline bool fails(const Trial& trial) {
  return trial.verdict != Verdict::accepted;
}

/// Sets the verdict, the ruling and the answer of a trial that has only its run.
void grade(Trial& trial, const AnyProblem& problem, AnswerPosition position = AnswerPosition::last);

}  // namespace bestplay
