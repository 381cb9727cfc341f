// What "Accepted" rests on, with no process and no clock.
#include "os/interrupt.hpp"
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

  /// What is told when the runner throws `Interrupted`.
  DoneFinding stopped(FakeRunner& runner) {
    DoneFinding so_far;
    const auto listener = [&](const Finding& finding) {
      if (const auto* done = std::get_if<DoneFinding>(&finding)) so_far = *done;
    };
    EXPECT_THROW(check(problem, runner, budget, {}, listener), Interrupted);
    return so_far;
  }

  DoneFinding stopped_at(int last_run, const std::function<bestplay::Run(const Job&)>& program) {
    int runs = 0;
    FakeRunner runner(budget, [&](const Job& job) {
      if (++runs == last_run) throw Interrupted{};
      return program(job);
    });
    return stopped(runner);
  }
};

TEST_F(Acceptance, ASlowProgramStillMeetsTheLastTestOfTheSuite) {
  FakeRunner slow(budget, [&](const Job& job) {
    return job.input == suite.back() ? printing("-5") : right_on(job);
  });
  slow.seconds_a_run = 1.9;
  const Report report = check(problem, slow, budget, {});
  EXPECT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_EQ(report.tests_run, suite.size());
}

TEST_F(Acceptance, LoadAndCoresDoNotChangeWhichInputsAreTried) {
  const auto tests_run = [&](double seconds_a_run, double waiting, int cores) {
    FakeRunner runner(budget, [&](const Job& job) { return right_on(job); });
    runner.seconds_a_run = seconds_a_run;
    runner.seconds_waiting_a_run = waiting;
    runner.at_once = cores;
    const Report report = check(problem, runner, budget, {.search_seconds = 2});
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
  const VerdictFinding early = stopped_at(size, right).verdict;
  EXPECT_EQ(early.verdict, Verdict::incomplete);
  EXPECT_EQ(early.tests_run, size - 1);
  EXPECT_EQ(stopped_at(size + 5, right).verdict.verdict, Verdict::accepted);
}

TEST_F(Acceptance, ABadAccessOnAHeavyInputIsFoundAndSurvivesAStop) {
  FakeRunner runner(budget, [&](const Job& job) {
    const bool is_of_suite = std::ranges::count(suite, job.input) > 0;
    if (job.way == Way::fresh && !is_of_suite) throw Interrupted{};
    if (job.way != Way::sanitized || job.input != suite.back()) return right_on(job);
    if (job.limits.cpu_seconds < 2) return bestplay::Run{{Ending::cpu_limit}};
    const MemoryFault fault{MemoryFault::Kind::bad_access, "global-buffer-overflow", 7};
    return bestplay::Run{.usage = {Ending::exited, 1}, .memory_check = {fault}};
  });
  runner.built = {.is_native = true, .has_sanitizers = true};
  const DoneFinding so_far = stopped(runner);
  EXPECT_EQ(so_far.verdict.verdict, Verdict::undefined_behaviour);
  EXPECT_EQ(so_far.verdict.counterexample.value().input, suite.back());
  EXPECT_EQ(so_far.warnings.at(0).line, 7);
}

TEST_F(Acceptance, AStopKeepsAFailureAndClaimsNothingOfItsCause) {
  const DoneFinding done = stopped_at(2, [](const Job&) { return printing("-5"); });
  EXPECT_EQ(done.verdict.verdict, Verdict::wrong_answer);
  EXPECT_EQ(done.verdict.counterexample.value().input, suite.front());
  EXPECT_FALSE(done.verdict.counterexample.value().minimal);
  EXPECT_THAT(done.rule.remarks, testing::IsEmpty());
}

}  // namespace
}  // namespace bestplay
