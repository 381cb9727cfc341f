#include "explain/cost/cost.hpp"

#include <algorithm>

#include "explain/cost/growth.hpp"
#include "explain/if_possible.hpp"
#include "judge/find_failure.hpp"
#include "judge/shrink.hpp"

namespace bestplay {
namespace {

Run run_once_on(Runner& runner, const std::string& input, const Limits& limits) {
  runner.start({.input = input, .limits = limits});
  return runner.wait().run;
}

void add_answers(const TrialRunner& earlier, const Trial& failure, Cost& cost) {
  const Subject& subject = earlier.subject();
  std::vector<std::string> inputs = subject.suite;
  std::erase_if(inputs, [&](const std::string& input) {
    return earlier.seen().contains(input) || is_smaller(failure.input, input);
  });
  std::ranges::sort(inputs, is_smaller);
  TrialRunner later(subject.in_a_hurry(), subject.quickest_way());
  later.find(inputs, fails, {.most_seconds = 1});
  for (const auto* seen : {&earlier.seen(), &later.seen()}) {
    for (const auto& [input, trial] : *seen) {
      cost.right_answers += trial.answer == trial.expected ? 1 : 0;
      if (trial.has_wrong_answer() && !is_huge(input) &&
          (!cost.wrong_answer || is_smaller(input, cost.wrong_answer->input)))
        cost.wrong_answer = trial;
    }
  }
}

void add_lines(const Subject& subject, const Trial& failure, Cost& cost) {
  const Editable& source = subject.build.editable.value();
  const SyntaxTree tree(*source.grammar, source.text);
  const ProfiledProgram program(tree);
  const bool of_memory = failure.verdict == Verdict::memory_limit;
  Limits limits = subject.limits;
  limits.cpu_seconds = subject.build.is_native ? 1 : 2;
  limits.kept_bytes = limits.output_bytes;
  const std::unique_ptr<Runner> runner = subject.runner.runner_for(program.source());
  if (runner->build(limits).complaint) return;
  const Run run = run_once_on(*runner, failure.input, limits);
  const std::vector<Profile> profiles = program.profiles_in(run.errors.head);
  if (profiles.empty() || (run.crash && !of_memory)) return;
  // On a huge input, a loop may have any number of rounds to do.
  if (run.usage.ending != Ending::exited && !is_huge(failure.input))
    cost.endless_loop = endless_loop_in(program, profiles);
  // A program that waits, or prints without end, has no line that is too costly.
  const Ending ending = failure.run.usage.ending;
  if (ending != Ending::idle_limit && ending != Ending::output_limit)
    cost.lines = costly_lines(program, profiles.back(), of_memory);
}

/// In the program's own language where there is one, and otherwise in C++.
std::unique_ptr<Runner> built_model_solution(const Subject& subject) {
  const std::string_view own = subject.build.toolchain;
  const std::string_view toolchain = is_among(own, {"java", "python", "pypy"}) ? own : "cpp";
  const std::string_view source = subject.problem.model_solution(own == "pypy" ? "python" : own);
  if (source.empty() || !is_among(own, {"c", toolchain})) return nullptr;
  std::unique_ptr<Runner> runner = subject.runner.runner_in(toolchain, std::string(source));
  return runner->build(subject.limits).complaint ? nullptr : std::move(runner);
}

void add_growth(const Subject& subject, const Trial& failure, Cost& cost) {
  constexpr double most_seconds = 2;
  const std::unique_ptr<Runner> model = built_model_solution(subject);
  cost.has_model_solution = model != nullptr;
  Limits brief = subject.limits;
  brief.cpu_seconds = std::min(brief.cpu_seconds, most_seconds);
  bool is_too_slow = false;
  for (SizedInput& one : inputs_growing_to(subject.problem, failure.input)) {
    const bool is_the_failure = one.input == failure.input;
    if (is_too_slow && !is_the_failure) continue;
    const Usage own =
        is_the_failure ? failure.run.usage : run_once_on(subject.runner, one.input, brief).usage;
    is_too_slow = !own.succeeded();
    if (is_too_slow && !is_the_failure) continue;
    GrowthRow& row = cost.growth.emplace_back(GrowthRow{std::move(one.sizes), own});
    if (model == nullptr) {
      row.right = subject.problem.use_by_reference(one.input);
    } else if (const Usage use = run_once_on(*model, one.input, subject.limits).usage;
               use.succeeded()) {
      row.right = {use.cpu_seconds, use.peak_bytes};
    }
  }
}

bool passes_under_pypy(const Subject& subject, const Trial& failure, const About& stated) {
  constexpr double most_seconds = 15;
  const std::unique_ptr<Runner> runner = subject.runner.runner_in("pypy", std::nullopt);
  runner->give_up_after(most_seconds);
  const Limits limits = runner->limits_for(stated);
  const Build build = runner->build(limits);
  // One timeout is enough to say nothing, and the judge would try it twice.
  if (!ends_within_limits(*runner, build, failure.input, limits)) return false;
  Subject under_pypy{subject.problem, *runner,       subject.budget, build,
                     limits,          subject.given, subject.suite};
  under_pypy.given.push_back(failure.input);
  TrialRunner trials(under_pypy, under_pypy.quickest_way());
  return !run_given_inputs_and_suite(trials);
}

/// A loop whose time rises with the input is only long. Where it never ends, it does not matter
/// which of its lines takes longest.
void settle_whether_it_ends(const Trial& failure, Cost& cost) {
  constexpr double long_seconds = 0.1;
  const auto is_long = [&](const GrowthRow& row) {
    return row.own.succeeded() &&
           row.own.cpu_seconds > long_seconds + 3 * (row.right ? row.right->seconds : 0);
  };
  const auto has_no_cause = [](const CostlyLine& line) {
    return line.cause == CostlyLine::Cause::none ||
           line.cause == CostlyLine::Cause::asks_for_the_work;
  };
  if (std::ranges::any_of(cost.growth, is_long)) cost.endless_loop.reset();
  if (!cost.endless_loop) return;
  cost.growth.clear();
  if (failure.verdict != Verdict::memory_limit) std::erase_if(cost.lines, has_no_cause);
}

}  // namespace

bool ends_within_limits(Runner& runner, const Build& build, const std::string& input,
                        const Limits& limits) {
  return !build.complaint && run_once_on(runner, input, limits).usage.succeeded();
}

Cost cost_of(const TrialRunner& trials, const Trial& failure, const About& stated) {
  const Subject& subject = trials.subject();
  Cost cost;
  const std::optional<Editable>& source = subject.build.editable;
  if (source && source->can_be_searched() && source->grammar->profiler.exists())
    if_possible([&] { add_lines(subject, failure, cost); });
  if (!always_hangs(subject, failure) && failure.verdict != Verdict::output_limit) {
    if_possible([&] { add_answers(trials, failure, cost); });
    if_possible([&] { add_growth(subject, failure, cost); });
  }
  settle_whether_it_ends(failure, cost);
  // For Codetree's problems, PyPy has been tried before the verdict.
  if (subject.build.toolchain == "python" && stated.source != Site::codetree &&
      failure.verdict == Verdict::time_limit && !cost.wrong_answer && !cost.growth.empty())
    cost.passes_under_pypy =
        if_possible([&] { return passes_under_pypy(subject, failure, stated); });
  return cost;
}

}  // namespace bestplay
