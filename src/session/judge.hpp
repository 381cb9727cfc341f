#pragma once

#include <functional>

#include "judge/budget.hpp"
#include "judge/runner.hpp"

namespace bestplay {

/// An input that the user brought.
struct GivenInput {
  std::string name;
  std::string input;
  /// A failure outside the contest's limits is a warning, never the verdict.
  bool within_contest = true;
};

/// For the search for the line, where the user names no time. A suite of fresh Java runs can take
/// all of the first, hence the overtime.
inline constexpr double usual_repair_seconds = 20;
inline constexpr double usual_repair_overtime = 40;

struct JudgeRequest {
  std::vector<GivenInput> given_inputs{};
  std::vector<Warning> warnings{};  ///< About those inputs, to go into the report.
  std::uint64_t seed = 1;
  double search_seconds = 5;   ///< For random inputs, on the clock of `Budget::spent`.
  double repair_seconds = 0;   ///< For the search for the line.
  double repair_overtime = 0;  ///< For an edit that is being tested when those are over.
  /// In place of the problem's stated limits. A language's allowance is added to them.
  std::optional<double> seconds{};
  std::optional<int> megabytes{};
  /// The examples and the user's inputs, with no search, shrinking or diagnosis.
  bool only_examples = false;
  bool may_run_warm = true;
  /// Told of the final counterexample, before it is explained.
  std::function<void(const Report&)> on_counterexample{};
  /// Told of the report as it stands before the search for the line.
  std::function<void(const Report&)> on_explained{};
  /// Told of the report as it stands when an exception, such as Ctrl-C's, ends the judging.
  std::function<void(const Report&)> on_stopped{};
  /// Told what is going on, and how far along that is.
  std::function<void(const Text&, std::optional<double>)> on_progress{};
};

/// Tries the user's inputs, the whole suite, the sanitizers, and then random inputs; shrinks and
/// explains a failure. Throws `Error` when the program cannot be judged at all.
Report judge(const AnyProblem& problem, Runner& runner, const Budget& budget,
             const JudgeRequest& request);

/// The search for the line by itself, for a report with a counterexample that was made without it.
/// Building the program again counts in `repair_seconds`.
Report with_line(const AnyProblem& problem, Runner& runner, const Budget& budget,
                 JudgeRequest request, Report report);

/// The report's counterexample is the run, whatever its verdict.
struct OneRun {
  Report report;
  std::string output{};
  std::string errors{};
};

OneRun run_once(const AnyProblem& problem, Runner& runner, const Budget& budget,
                const JudgeRequest& request, const std::string& input);

}  // namespace bestplay
