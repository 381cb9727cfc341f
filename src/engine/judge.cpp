#include "engine/judge.hpp"

#include <algorithm>

#include "engine/judging.hpp"
#include "engine/shrink.hpp"

namespace bestplay::engine {
namespace {

/// The report so far, with the compiler's verdict if it refused the program.
Report built(const AnyProblem& problem, Runner& runner, const JudgeRequest& request, Build& build) {
  About stated = problem.about();
  stated.seconds = request.seconds.value_or(stated.seconds);
  stated.megabytes = request.megabytes.value_or(stated.megabytes);
  if (request.seconds) stated.seconds_for.clear();
  Report report{.seed = request.seed,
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
  }
  return report;
}

void judge_in(Judging judging) {
  std::optional<Trial> failure = judging.find_failure();
  if (failure) judging.explain(std::move(*failure));
  constexpr long long many_tests = 100;
  judging.report.has_few_tests =
      judging.problem.modelled() == nullptr &&
      (!judging.problem.has_generator() || judging.report.tests_run < many_tests);
  judging.report.slowest_seconds = judging.examiner.slowest_seconds();
  judging.report.peak_bytes = judging.examiner.peak_bytes();
  if (judging.build.is_native && !judging.always_hangs) judging.look_for_undefined_behaviour();
  std::ranges::copy(judging.runner.warnings_from_runs(),
                    std::back_inserter(judging.report.warnings));
  judging.find_the_line();
}

}  // namespace

bool fails(const Trial& trial) {
  return trial.verdict != Verdict::accepted;
}

void require_sound(const AnyProblem& problem, const Trial& failure) {
  problem.vouch_for(failure.input);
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
      examiner(judged, its_runner, its_budget, into.limits, way) {
  examiner.on_run([this](long long runs) { show_progress(runs); });
}

void Judging::begin(Text step, std::function<double(long long)> fraction) {
  step_ = std::move(step);
  fraction_ = std::move(fraction);
  show_progress(examiner.runs());
}

void Judging::show_progress(long long runs) const {
  if (!request.on_progress) return;
  request.on_progress(text("{} ({} runs)", "{} ({}회 실행)", step_, runs),
                      fraction_ ? std::optional(fraction_(runs)) : std::nullopt);
}

void Judging::note_if_cut_short(Stage stage) {
  if (examiner.ran_out_of_time()) report.cut_short.insert(stage);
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
    judging.examiner.choose_place_of_answer();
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
  Trial trial = Examiner(problem, runner, budget, limits, Way::fresh).run_fresh(input);
  if (fails(trial)) require_sound(problem, trial);
  outcome.output = trial.run.output.head + trial.run.output.trailing_space;
  outcome.errors = runner.in_users_terms(trial.run.errors.head + trial.run.errors.trailing_space);
  report.verdict = trial.verdict;
  report.slowest_seconds = trial.run.usage.cpu_seconds;
  report.peak_bytes = trial.run.usage.peak_bytes;
  report.counterexample = std::move(trial);
  std::ranges::copy(runner.warnings_from_runs(), std::back_inserter(report.warnings));
  return outcome;
}

}  // namespace bestplay::engine
