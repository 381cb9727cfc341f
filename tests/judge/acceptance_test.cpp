// What "Accepted" rests on, with no process and no clock.
#include "support/fakes.hpp"
#include "support/problems.hpp"

namespace bestplay {
namespace {

class Acceptance : public testing::Test {
 protected:
  const Problem& problem = problem_meant("blank");
  const std::vector<std::string> suite = problem.suite_inputs();
  FakeBudget budget;

  bestplay::Run right_on(const Job& job) {
    return printing(problem.answer(std::string(job.input)).text());
  }

  /// The report that stands when the user stops the check at that run.
  Report stopped_at(int last_run, const std::function<bestplay::Run(const Job&)>& program) {
    struct Stop {};
    int runs = 0;
    FakeRunner runner(budget, [&](const Job& job) {
      if (++runs == last_run) throw Stop{};
      return program(job);
    });
    Report so_far;
    const JudgeRequest request{.on_stopped = [&](const Report& report) { so_far = report; }};
    EXPECT_THROW(judge(problem, runner, budget, request), Stop);
    return so_far;
  }
};

TEST_F(Acceptance, ASlowProgramStillMeetsTheLastTestOfTheSuite) {
  FakeRunner slow(budget, [&](const Job& job) {
    return job.input == suite.back() ? printing("-5") : right_on(job);
  });
  slow.seconds_a_run = 1.9;
  const Report report = judge(problem, slow, budget, {});
  EXPECT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_EQ(report.tests_run, suite.size());
}

TEST_F(Acceptance, LoadAndCoresDoNotChangeWhichInputsAreTried) {
  const auto tests_run = [&](double seconds_a_run, double waiting, int cores) {
    FakeRunner runner(budget, [&](const Job& job) { return right_on(job); });
    runner.seconds_a_run = seconds_a_run;
    runner.seconds_waiting_a_run = waiting;
    runner.at_once = cores;
    const Report report = judge(problem, runner, budget, {.search_seconds = 2});
    EXPECT_EQ(report.verdict, Verdict::accepted);
    return report.tests_run - std::ssize(suite);
  };
  EXPECT_EQ(tests_run(0.001, 0, 1), 800);
  EXPECT_EQ(tests_run(0.002, 5, 4), 800);
  EXPECT_EQ(tests_run(0.125, 0, 1), 16);
  EXPECT_EQ(tests_run(0.125, 4, 1), 16);
}

TEST_F(Acceptance, AStopIsIncompleteUntilTheSuiteHasRun) {
  const auto right = [&](const Job& job) { return right_on(job); };
  const int size = static_cast<int>(suite.size());
  const Report early = stopped_at(size, right);
  EXPECT_EQ(early.verdict, Verdict::incomplete);
  EXPECT_EQ(early.tests_run, size - 1);
  EXPECT_EQ(stopped_at(size + 5, right).verdict, Verdict::accepted);
}

TEST_F(Acceptance, ABadAccessOnAHeavyInputIsFoundAndSurvivesAStop) {
  struct Stop {};
  FakeRunner runner(budget, [&](const Job& job) {
    const bool is_of_suite = std::ranges::count(suite, job.input) > 0;
    if (job.way == Way::fresh && !is_of_suite) throw Stop{};
    if (job.way != Way::sanitized || job.input != suite.back()) return right_on(job);
    if (job.limits.cpu_seconds < 2) return bestplay::Run{{Ending::cpu_limit}};
    const MemoryFault fault{MemoryFault::Kind::bad_access, "global-buffer-overflow", 7};
    return bestplay::Run{.usage = {Ending::exited, 1}, .memory_check = {fault}};
  });
  runner.built = {.is_native = true, .has_sanitizers = true};
  Report so_far;
  const JudgeRequest request{.on_stopped = [&](const Report& report) { so_far = report; }};
  EXPECT_THROW(judge(problem, runner, budget, request), Stop);
  EXPECT_EQ(so_far.verdict, Verdict::undefined_behaviour);
  EXPECT_EQ(so_far.counterexample.value().input, suite.back());
  EXPECT_EQ(so_far.warnings.at(0).line, 7);
}

TEST_F(Acceptance, AStopKeepsAFailureAndClaimsNothingOfItsCause) {
  const Report report = stopped_at(2, [](const Job&) { return printing("-5"); });
  EXPECT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_EQ(report.counterexample.value().input, suite.front());
  EXPECT_FALSE(report.minimal);
  EXPECT_FALSE(report.wants_diagnosis());
}

}  // namespace
}  // namespace bestplay
