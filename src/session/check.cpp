#include "session/check.hpp"

#include <algorithm>
#include <utility>

#include "base/printable.hpp"
#include "explain/cost/cost.hpp"
#include "judge/find_failure.hpp"
#include "judge/shrink.hpp"
#include "kit/described/numbered_cases.hpp"
#include "os/interrupt.hpp"
#include "session/form.hpp"
#include "session/stages.hpp"

namespace bestplay {
namespace {

/// Tells the listener each finding once, and in order.
class Publisher {
 public:
  Publisher(const AnyProblem& problem, const Budget& budget, const Audience& audience,
            const Listener& listener)
      : problem_(problem), budget_(budget), audience_(audience), listener_(listener) {}

  /// Runs may come a thousand a second, so one activity is told only now and then.
  void status(const Status& status) {
    constexpr double seconds_between = 0.1;
    if (!listener_ || (status.activity == activity_ && budget_.now() < next_status_)) return;
    activity_ = status.activity;
    next_status_ = budget_.after(seconds_between);
    listener_(progress_finding(status));
  }
  void verdict(const Report& report) {
    if (is_first_for(has_told_verdict_))
      listener_(verdict_finding(judged_in(report), report, audience_));
  }
  void rule(const Report& report) {
    verdict(report);
    if (is_first_for(has_told_rule_)) listener_(rule_finding(judged_in(report), report));
  }
  void lines(const Report& report) {
    rule(report);
    if (is_first_for(has_told_lines_)) listener_(lines_finding(report, audience_));
  }
  void the_rest(const Report& report) {
    if (!listener_) return;
    lines(report);
    const DoneFinding done = done_finding(judged_in(report), report, audience_);
    listener_(done.behaviour);
    listener_(done);
  }

 private:
  [[nodiscard]] const AnyProblem& judged_in(const Report& report) const {
    return in_form(problem_, report.form);
  }
  bool is_first_for(bool& has_told) { return listener_ && !std::exchange(has_told, true); }

  const AnyProblem& problem_;
  const Budget& budget_;
  const Audience& audience_;
  const Listener& listener_;
  std::optional<Activity> activity_;
  Deadline next_status_ = 0;
  bool has_told_verdict_ = false;
  bool has_told_rule_ = false;
  bool has_told_lines_ = false;
};

Report opening_report(const AnyProblem& problem, const Runner& runner,
                      const CheckRequest& request) {
  Report report{.seed = request.seed,
                .limits = runner.limits_for(request.limits_of(problem.about())),
                .only_examples = request.only_examples,
                .warnings = request.warnings};
  report.form = problem.interface().form;
  // A checker needs all of a free text, however much longer than the answer it is.
  if (!problem.answer_form().is_whole_numbers)
    report.limits.kept_bytes = report.limits.output_bytes = largest_own_file;
  return report;
}

/// Enters the compiler's warnings in the report, and its verdict if it refuses the program.
Build build_for_report(Runner& runner, Report& report) {
  Build build = runner.build(report.limits);
  report.warnings.insert(report.warnings.begin(), build.warnings.begin(), build.warnings.end());
  if (build.complaint) {
    report.verdict = Verdict::compile_error;
    report.compiler_message = *build.complaint;
    report.compile_errors = build.errors;
  }
  return build;
}

Subject with_tests(Subject subject, const CheckRequest& request, Publisher& publisher) {
  for (const GivenInput& given : request.given_inputs) {
    if (given.within_contest) subject.given.push_back(given.input);
  }
  const AnyProblem& problem = subject.problem;
  subject.suite = request.only_examples ? problem.about().examples : problem.suite_inputs();
  subject.only_examples = request.only_examples;
  subject.may_run_warm = request.may_run_warm && !request.only_examples;
  subject.on_status = [&publisher](const Status& status) { publisher.status(status); };
  return subject;
}

/// Thrown where the site would run this Python program in time, so that the check starts again.
struct NeedsPyPy {};

/// Codetree gives Python the time and memory that Baekjoon gives PyPy, and accepts programs that
/// only PyPy runs fast enough. CPython comes first, since it starts and takes edits faster.
void require_the_sites_python(const Subject& subject, const CheckRequest& request,
                              const Report& report, Stages& stages) {
  const About& about = subject.problem.about();
  if (about.source != Site::codetree || subject.build.toolchain != "python" ||
      (report.verdict != Verdict::time_limit && report.verdict != Verdict::memory_limit))
    return;
  const Trial& failure = report.counterexample.value();
  try {
    const std::unique_ptr<Runner> pypy = subject.runner.runner_in("pypy", std::nullopt);
    const Limits limits = pypy->limits_for(request.limits_of(about));
    if (ends_within_limits(*pypy, pypy->build(limits), failure.input, limits)) throw NeedsPyPy{};
  } catch (const Error& error) {
    // No interpreter mends a loop that never ends.
    stages.watch_program();
    if (always_hangs(subject, failure) || (report.cost && report.cost->endless_loop)) return;
    fail(
        text("The program passes a limit under CPython, but Codetree's limits are for PyPy, so "
             "there is no verdict without that. {} The input: {}",
             "CPython으로는 제한을 넘지만, 코드트리의 제한은 PyPy 기준이라 PyPy 없이는 판정할 수 "
             "없습니다. {} 입력: {}",
             text_of(error), printable(subject.problem.one_line(failure.input), 300)));
  }
}

void run_stages(const Subject& subject, const CheckRequest& request, Way way, Report& report,
                Publisher& publisher) {
  Stages stages(subject, request, way, report);
  try {
    stages.find_verdict();
    require_the_sites_python(subject, request, report, stages);
    publisher.verdict(report);
    stages.find_rule();
    publisher.rule(report);
    stages.watch_program();
    stages.find_lines(request.repair_seconds);
    publisher.lines(report);
    stages.compare_inputs();
  } catch (const Interrupted&) {
    stages.close_early();
    throw;
  }
}

}  // namespace

About CheckRequest::limits_of(About stated) const {
  stated.seconds = seconds.value_or(stated.seconds);
  stated.megabytes = megabytes.value_or(stated.megabytes);
  if (seconds) stated.seconds_for.clear();
  return stated;
}

Report check(const AnyProblem& problem, Runner& runner, const Budget& budget,
             const CheckRequest& request, const Listener& listener) {
  Publisher publisher(problem, budget, request.audience, listener);
  Report report = opening_report(problem, runner, request);
  try {
    publisher.status({Activity::compiling});
    const Build build = build_for_report(runner, report);
    if (!build.complaint) {
      const CheckRequest in_its_form =
          settle_form({problem, runner, budget, build, report.limits}, request, report);
      const Subject subject =
          with_tests({in_form(problem, report.form), runner, budget, build, report.limits},
                     in_its_form, publisher);
      const Report opening = report;
      try {
        run_stages(subject, in_its_form, subject.quickest_way(), report, publisher);
      } catch (const WorkerMisled&) {
        report = opening;
        run_stages(subject, in_its_form, Way::fresh, report, publisher);
      }
    }
  } catch (const NeedsPyPy&) {
    CheckRequest under_pypy = request;
    under_pypy.warnings.push_back({WarningKind::judged_under_pypy});
    return check(problem, *runner.runner_in("pypy", std::nullopt), budget, under_pypy, listener);
  } catch (const Interrupted&) {
    publisher.the_rest(report);
    throw;
  }
  publisher.the_rest(report);
  return report;
}

Report with_lines(const AnyProblem& problem, Runner& runner, const Budget& budget,
                  const CheckRequest& request, Report report, const Listener& listener) {
  constexpr double share_for_probes = 1.0 / 8;
  const Deadline deadline = budget.after(request.repair_seconds);
  const Build build = runner.build(report.limits);
  if (build.complaint) return report;
  Publisher publisher(problem, budget, request.audience, listener);
  const CheckRequest in_its_form = request_in_form(problem, report.form, request);
  const Subject subject =
      with_tests({in_form(problem, report.form), runner, budget, build, report.limits}, in_its_form,
                 publisher);
  Stages stages(subject, in_its_form, subject.quickest_way(), report);
  stages.gather_probes(budget.after(share_for_probes * request.repair_seconds));
  stages.find_lines(deadline - budget.now());
  return report;
}

RunFinding run_once(const AnyProblem& named, Runner& runner, const Budget& budget,
                    const CheckRequest& asked) {
  Report report = opening_report(named, runner, asked);
  const Build build = build_for_report(runner, report);
  if (build.complaint) return run_finding(named, report, asked.audience);

  const CheckRequest request =
      settle_form({named, runner, budget, build, report.limits}, asked, report);
  const AnyProblem& problem = in_form(named, report.form);
  Limits limits = report.limits;
  limits.kept_bytes = limits.output_bytes;
  const std::string& input = request.given_inputs.empty() ? problem.about().examples.front()
                                                          : request.given_inputs.front().input;
  if (!request.given_inputs.empty() && !request.given_inputs.front().within_contest)
    report.warnings.push_back({WarningKind::outside_limits});
  Trial trial = TrialRunner({problem, runner, budget, build, limits}, Way::fresh).run_fresh(input);
  if (fails(trial)) require_sound(problem, trial);
  report.verdict = trial.verdict;
  report.slowest_seconds = trial.run.usage.cpu_seconds;
  report.peak_bytes = trial.run.usage.peak_bytes;
  report.counterexample = std::move(trial);
  std::ranges::move(runner.warnings_from_runs(), std::back_inserter(report.warnings));
  return run_finding(problem, report, request.audience);
}

RunFinding judge_output(const AnyProblem& problem, const std::string& input,
                        const std::string& output) {
  Trial trial{input, problem.answer(input), {{Ending::exited}, capture_of(output)}};
  grade(trial, problem);
  if (fails(trial)) require_sound(problem, trial);
  return run_finding(problem, {.verdict = trial.verdict, .counterexample = std::move(trial)}, {});
}

}  // namespace bestplay
