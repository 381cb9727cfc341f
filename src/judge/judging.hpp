#pragma once

#include "judge/sanitizer.hpp"
#include "judge/trial_runner.hpp"
#include "session/judge.hpp"

namespace bestplay {

/// Thrown when a fresh run contradicts a warm one. Judging then starts again without the worker.
struct WorkerMisled {};

bool fails(const Trial& trial);

/// Throws `Error` if the failure may be the fault of the problem's own programs.
void require_sound(const AnyProblem& problem, const Trial& failure);

/// What the stages of judging one built program share.
class Judging {
 public:
  Judging(const AnyProblem& judged, Runner& its_runner, const Budget& its_budget,
          const JudgeRequest& asked, const Build& built, Way way, Report& into);

  /// The stages, a file for each group.
  std::optional<Trial> run_given_tests_and_suite();
  std::optional<Trial> search_random_inputs();
  std::optional<Trial> find_failure_near(const std::string& input);

  /// The failure must be sound.
  void explain(Trial failure);

  std::optional<ShownFault> look_for_memory_fault();
  ShownFault shrunk_fault(ShownFault shown);
  void warn_of(const ShownFault& shown);

  void find_the_line();

  /// Runs the suite, or its smaller inputs.
  void gather_evidence(Deadline deadline);

  /// For the line of progress.
  void begin(Text step, std::function<double(long long runs)> fraction = {});

  const AnyProblem& problem;
  Runner& runner;
  const Budget& budget;
  const JudgeRequest& request;
  const Build& build;
  Report& report;
  std::vector<std::string> suite;
  Random random;
  TrialRunner trials;
  /// Every known mistake fails the suite, so a program that passed it has made none of them.
  bool passed_suite = false;
  /// Fresh runs of inputs that had run warm, which are no further tests.
  long long repeated_runs = 0;
  /// It timed out on the smallest input of all.
  bool always_hangs = false;

  [[nodiscard]] const std::string& smallest_input();

 private:
  void show_progress(long long runs) const;

  Text step_;
  std::function<double(long long)> fraction_;
  std::string smallest_input_;
};

}  // namespace bestplay
