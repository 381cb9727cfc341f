#include "session/judge.hpp"

#include <algorithm>

#include "judge/judging.hpp"
#include "judge/shrink.hpp"

namespace bestplay {
namespace {

/// The report so far, with the compiler's verdict if it refused the program.
Report built(const AnyProblem& problem, Runner& runner, const JudgeRequest& request, Build& build) {
  About stated = problem.about();
  stated.seconds = request.seconds.value_or(stated.seconds);
  stated.megabytes = request.megabytes.value_or(stated.megabytes);
  if (request.seconds) stated.seconds_for.clear();
  Report report{.verdict = Verdict::incomplete,
                .seed = request.seed,
                .limits = runner.limits_for(stated),
                .only_examples = request.only_examples};
  if (problem.modelled() == nullptr) {
    // A checker needs all of an output, however much longer than the answer it is.
    report.limits.kept_bytes = report.limits.output_bytes = largest_own_file;
  }
  if (request.on_progress) request.on_progress({"compiling", "컴파일하는 중"}, std::nullopt);
  build = runner.build(report.limits);
  report.warnings = build.warnings;
  report.warnings.insert(report.warnings.end(), request.warnings.begin(), request.warnings.end());
  if (build.complaint) {
    report.verdict = Verdict::compile_error;
    report.compiler_message = *build.complaint;
    report.compile_errors = build.errors;
  }
  return report;
}

void note_usage(Judging& judging) {
  Report& report = judging.report;
  report.has_users_tests = judging.problem.modelled() == nullptr;
  report.slowest_seconds = judging.trials.slowest_seconds();
  report.peak_bytes = judging.trials.peak_bytes();
}

/// Keeps the report true at every moment, since the user may stop the check.
void take_failure(Judging& judging, Trial failure) {
  Report& report = judging.report;
  report.verdict = Verdict::incomplete;
  report.counterexample.reset();
  require_sound(judging.problem, failure);
  // A failure in a worker is not yet one.
  if (!failure.run.was_warm) {
    report.verdict = failure.verdict;
    report.counterexample = failure;
    report.minimal = false;
  }
  judging.explain(std::move(failure));
}

/// Makes the fault the verdict, unless the program fails outright on its input.
std::optional<Trial> take_memory_fault(Judging& judging, const ShownFault& shown) {
  Report& report = judging.report;
  Trial trial = judging.trials.run_fresh(shown.input);
  ++judging.repeated_runs;
  if (fails(trial)) return trial;
  require_sound(judging.problem, trial);
  report.verdict = trial.verdict = Verdict::undefined_behaviour;
  report.uses_unset_value = shown.fault.kind == MemoryFault::Kind::unset_value;
  report.counterexample = std::move(trial);
  judging.warn_of(shown);
  return std::nullopt;
}

/// A wrong answer says more than a fault that did no harm, so one is looked for first.
std::optional<Trial> follow_memory_fault(Judging& judging, ShownFault& shown) {
  judging.report.minimal = false;
  std::optional<Trial> failure = take_memory_fault(judging, shown);
  if (!failure) failure = judging.search_random_inputs();
  if (!failure) failure = judging.find_failure_near(shown.input);
  if (failure) return failure;
  shown = judging.shrunk_fault(std::move(shown));
  failure = take_memory_fault(judging, shown);
  if (!failure && judging.request.on_counterexample)
    judging.request.on_counterexample(judging.report);
  return failure;
}

void run_stages(Judging& judging) {
  Report& report = judging.report;
  std::optional<Trial> failure = judging.run_given_tests_and_suite();
  std::optional<ShownFault> shown = failure ? std::nullopt : judging.look_for_memory_fault();
  const bool has_memory_fault = shown && shown->fault.is_a_failure();
  if (has_memory_fault) {
    failure = follow_memory_fault(judging, *shown);
  } else if (!failure) {
    report.verdict = Verdict::accepted;
    failure = judging.search_random_inputs();
  }
  if (failure) take_failure(judging, *failure);
  note_usage(judging);
  if (failure && !has_memory_fault) shown = judging.look_for_memory_fault();
  if (shown) judging.warn_of(*shown);
  std::ranges::copy(judging.runner.warnings_from_runs(), std::back_inserter(report.warnings));
  judging.find_the_line();
}

/// Leaves out of a stopped check's report whatever was not established.
void close_early(Judging& judging) {
  Report& report = judging.report;
  if (!report.counterexample) report.tests_run = judging.trials.runs() - judging.repeated_runs;
  if (report.verdict == Verdict::incomplete) {
    report.cut_short.insert(Stage::suite);
    report.given_failure.reset();
  }
  if (report.wants_diagnosis() && report.answered == 0) {
    report.cut_short.insert(Stage::diagnosis);
    report.stopped_before_diagnosis = true;
  }
  note_usage(judging);
}

void judge_in(Judging judging) {
  try {
    run_stages(judging);
  } catch (const WorkerMisled&) {
    throw;
  } catch (...) {
    close_early(judging);
    if (judging.request.on_stopped) judging.request.on_stopped(judging.report);
    throw;
  }
}

}  // namespace

bool fails(const Trial& trial) {
  return trial.verdict != Verdict::accepted;
}

void require_sound(const AnyProblem& problem, const Trial& failure) {
  problem.require_trustworthy(failure.input);
  if (failure.ruling && failure.ruling->kind == Ruling::Kind::checker_broke)
    fail(failure.ruling->why);
}

Judging::Judging(const AnyProblem& judged, Runner& its_runner, const Budget& its_budget,
                 const JudgeRequest& asked, const Build& built, Way way, Report& into)
    : problem(judged),
      runner(its_runner),
      budget(its_budget),
      request(asked),
      build(built),
      report(into),
      suite(asked.only_examples ? judged.about().examples : judged.suite_inputs()),
      random(asked.seed),
      trials(judged, its_runner, its_budget, into.limits, way) {
  trials.on_run([this](const Trial&) { show_progress(trials.runs()); });
}

void Judging::begin(Text step, std::function<double(long long)> fraction) {
  step_ = std::move(step);
  fraction_ = std::move(fraction);
  show_progress(trials.runs());
}

void Judging::show_progress(long long runs) const {
  if (!request.on_progress) return;
  request.on_progress(text("{} ({} runs)", "{} ({}회 실행)", step_, runs),
                      fraction_ ? std::optional(fraction_(runs)) : std::nullopt);
}

const std::string& Judging::smallest_input() {
  if (smallest_input_.empty()) {
    smallest_input_ = std::ranges::min(suite, is_smaller);
    // Without a schema, each step would cost a run of the validator.
    if (problem.modelled() != nullptr)
      smallest_input_ = shrink_while(problem, smallest_input_, [](const auto&) { return true; });
  }
  return smallest_input_;
}

Report judge(const AnyProblem& problem, Runner& runner, const Budget& budget,
             const JudgeRequest& request) {
  Build build;
  Report report = built(problem, runner, request, build);
  if (build.complaint) return report;
  const Report opening = report;
  const bool warm = build.has_worker && request.may_run_warm && !request.only_examples;
  try {
    judge_in({problem, runner, budget, request, build, warm ? Way::warm : Way::fresh, report});
  } catch (const WorkerMisled&) {
    report = opening;
    judge_in({problem, runner, budget, request, build, Way::fresh, report});
  }
  return report;
}

Report with_line(const AnyProblem& problem, Runner& runner, const Budget& budget,
                 JudgeRequest request, Report report) {
  const Deadline deadline = budget.after(request.repair_seconds);
  const Build build = runner.build(report.limits);
  if (build.complaint) return report;
  const bool warm = build.has_worker && request.may_run_warm;
  Judging judging(problem, runner, budget, request, build, warm ? Way::warm : Way::fresh, report);
  // Edits are screened on inputs that the program is known to pass or fail.
  if (!report.counterexample.value().passed_a_limit()) {
    judging.gather_evidence(budget.after(request.repair_seconds / 8));
    judging.trials.choose_place_of_answer();
  }
  request.repair_seconds = deadline - budget.now();
  if (request.repair_seconds <= 0) return report;
  report.suspects.clear();
  report.cut_short.erase(Stage::repair);
  judging.find_the_line();
  return report;
}

OneRun run_once(const AnyProblem& problem, Runner& runner, const Budget& budget,
                const JudgeRequest& request, const std::string& input) {
  Build build;
  OneRun outcome{built(problem, runner, request, build)};
  if (build.complaint) return outcome;
  Report& report = outcome.report;
  Limits limits = report.limits;
  limits.kept_bytes = limits.output_bytes;
  Trial trial = TrialRunner(problem, runner, budget, limits, Way::fresh).run_fresh(input);
  if (fails(trial)) require_sound(problem, trial);
  outcome.output = trial.run.output.head + trial.run.output.trailing_space;
  outcome.errors = trial.run.errors.head + trial.run.errors.trailing_space;
  report.verdict = trial.verdict;
  report.slowest_seconds = trial.run.usage.cpu_seconds;
  report.peak_bytes = trial.run.usage.peak_bytes;
  report.counterexample = std::move(trial);
  std::ranges::copy(runner.warnings_from_runs(), std::back_inserter(report.warnings));
  return outcome;
}

}  // namespace bestplay
