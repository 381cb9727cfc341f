#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/budget.hpp"
#include "judge/runner.hpp"
#include "report/findings.hpp"

// The one way to check or run a program. A front end makes a request, gives a listener, and renders
// what it is told:
//
//   check(problem, runner, budget, {.audience = {"my.cpp"}}, [](const Finding& finding) { ... });
//
// runner/local_session.hpp has the same calls for a source file on this machine.
namespace bestplay {

/// An input that the user brought.
struct GivenInput {
  std::string name;
  std::string input;
  /// A failure outside the contest's limits is a warning, never the verdict.
  bool within_contest = true;
  bool has_cases =
      false;  ///< For one of our problems: it starts with T, and is only for `Form::cases`.
};

/// The defaults here are those of every front end.
struct CheckRequest {
  Audience audience{};
  std::vector<GivenInput> given_inputs{};
  std::vector<Warning> warnings{};  ///< About those inputs or the problem, to go into the report.
  std::uint64_t seed = 1;
  double search_seconds = 5;   ///< For random inputs, on the clock of `Budget::spent`.
  double repair_seconds = 40;  ///< The most that the search for the line may take.
  /// In place of the problem's stated limits. A language's allowance is added to them.
  std::optional<double> seconds{};
  std::optional<int> megabytes{};
  /// The examples and the user's inputs, with no search, shrinking or diagnosis.
  bool only_examples = false;
  bool may_run_warm = true;
  /// For one of our problems. Without it, the program itself shows whether it takes T cases.
  std::optional<Form> form{};

  /// The problem's limits as this request has them.
  [[nodiscard]] About limits_of(About stated) const;
};

/// Tries the user's inputs, the whole suite, the sanitizers, and then random inputs; shrinks and
/// explains a failure. Throws `Error` when the program cannot be judged at all. After
/// `Interrupted`, it tells what is known so far, and throws that on.
Report check(const AnyProblem& problem, Runner& runner, const Budget& budget,
             const CheckRequest& request, const Listener& listener = {});

/// The search for the line by itself, for a report with a counterexample that was made without it.
/// Building the program again counts in `repair_seconds`. The listener is told only of progress.
Report with_lines(const AnyProblem& problem, Runner& runner, const Budget& budget,
                  const CheckRequest& request, Report report, const Listener& listener = {});

/// Runs the program once, on the request's first given input or else on the first example.
RunFinding run_once(const AnyProblem& named, Runner& runner, const Budget& budget,
                    const CheckRequest& asked);

/// Judges what a program printed for that input when the user ran it elsewhere.
RunFinding judge_output(const AnyProblem& problem, const std::string& input,
                        const std::string& output);

}  // namespace bestplay
