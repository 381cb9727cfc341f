#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "judge/warning.hpp"
#include "kit/problem.hpp"
#include "os/run.hpp"

// What the judge finds out about a program.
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
};

std::string_view id_of(Verdict verdict);
Text name_of(Verdict verdict);

/// Where the answer stands among the numbers that a program prints.
enum class AnswerPosition : std::uint8_t { last, last_alone, first };

/// The steps of judging that have a deadline.
enum class Stage : std::uint8_t { suite, shrinking, diagnosis, sanitizers, repair };

std::string_view id_of(Stage stage);

/// Too large to show, and too slow to try in passing.
inline bool is_huge(const std::string& input) {
  return input.size() > 12'000;
}

/// One run on one input.
struct Trial {
  std::string input;
  Output expected;
  Verdict verdict = Verdict::accepted;
  /// If the program ran to its end: a number that it printed where one number is wanted,
  /// and otherwise all its tokens.
  std::optional<Output> answer{};
  std::array<std::optional<long long>, 3> numbers{};  ///< By `AnswerPosition`.
  /// What tells one crash from another: the signal or the exit status, and the exception's name.
  std::string crash{};
  Run run{};
  /// Of a problem that rules on outputs itself. Then `answer` is `expected` if it is right.
  std::optional<Ruling> ruling{};

  [[nodiscard]] bool has_wrong_answer() const { return answer && *answer != expected; }
  [[nodiscard]] bool passed_a_limit() const {
    return verdict == Verdict::time_limit || verdict == Verdict::memory_limit ||
           verdict == Verdict::output_limit;
  }
  /// Wrong only for what it printed besides the answer.
  [[nodiscard]] bool is_only_noisy() const {
    return verdict == Verdict::wrong_answer && answer == expected;
  }
};

struct CompileError {
  std::string file{};  ///< Without its folder. Empty where no line of the user's is to blame.
  int line = 0;        ///< From 1, as is the column. 0 is not known.
  int column = 0;
  std::string message{};  ///< The compiler's reason.
  std::string code{};     ///< The text of that line, if it is in the main file.
};

enum class Evidence : std::uint8_t { repair, crash, sanitizer, hang };

std::string_view id_of(Evidence evidence);

struct Fix {
  std::string diff;
  long long tests_passed = 0;
  std::string source{};  ///< The whole program, edited.
};

/// A place to look at in the user's file.
struct Suspect {
  int line = 0;
  int end_line = 0;
  Text reason;
  Evidence evidence = Evidence::repair;
  std::vector<std::string> code{};  ///< Its lines.
  /// Two suspects with the same fix are two faults; with different ones, rivals.
  std::optional<Fix> fix{};
};

struct GivenFailure {
  std::string name;
  Trial trial;
};

struct Report {
  Verdict verdict = Verdict::accepted;
  long long tests_run = 0;  ///< Up to the first failure.
  std::uint64_t seed = 0;
  Limits limits{};
  bool only_examples = false;
  /// A user's problem, whose generator may never give some kind of input, however many it gives.
  bool has_users_tests = false;
  std::set<Stage> cut_short{};
  std::optional<Trial> counterexample{};
  /// The user's own input that it was shrunk from.
  std::optional<GivenFailure> given_failure{};
  /// Whether no smaller step fails.
  bool minimal = true;
  /// False when the counterexample got different answers on different runs.
  bool is_repeatable = true;
  /// What the verdict `undefined_behaviour` is for, if not a bad access.
  bool uses_unset_value = false;
  bool stopped_before_diagnosis = false;
  /// Each predicts every answer seen. Simplest first.
  std::vector<Mistakes> diagnosis{};
  /// How many different inputs got an answer, and a wrong one: too high, too low, or better than
  /// the best.
  int answered = 0;
  int wrong = 0;
  int too_high = 0;
  int too_low = 0;
  int too_good = 0;
  /// What it answered, if that was the same on every input.
  std::optional<Output> only_answer{};
  double slowest_seconds = 0;
  std::size_t peak_bytes = 0;
  std::string compiler_message{};
  std::vector<CompileError> compile_errors{};
  std::vector<Warning> warnings{};
  std::vector<Suspect> suspects{};  ///< The likeliest first.
  long long edits_tried = 0;
  /// The search's time ran out while it tested an edit that had passed so far.
  bool has_untested_edit = false;

  [[nodiscard]] bool wants_diagnosis() const {
    return counterexample && counterexample->has_wrong_answer() && is_repeatable &&
           !only_examples && !stopped_before_diagnosis;
  }
};

}  // namespace bestplay
