// The stage after a failure: shrink it, confirm it afresh, and name the mistake.
#include <algorithm>
#include <set>

#include "judge/diagnose.hpp"
#include "judge/judging.hpp"
#include "judge/shrink.hpp"

namespace bestplay {
namespace {

/// The most seconds that each step may take.
struct Patience {
  double evidence;
  double shrinking;
  double diagnosis;  ///< Far more than it usually takes, since one that is cut short names nothing.
};
constexpr Patience for_native{1, 2, 15};
constexpr Patience for_others{7, 12, 25};

bool fails_alike(const Trial& one, const Trial& other) {
  return one.verdict == other.verdict && one.crash == other.crash &&
         one.ruling.value_or(Ruling{}).kind == other.ruling.value_or(Ruling{}).kind &&
         one.has_wrong_answer() == other.has_wrong_answer();
}

std::vector<std::string> smallest_first(std::vector<std::string> inputs) {
  std::ranges::sort(inputs, is_smaller);
  return inputs;
}

/// A smaller failure in the suite is a better start for shrinking.
Trial smallest_in_suite(Judging& judging, const Trial& failure, Deadline deadline) {
  std::vector<std::string> inputs = smallest_first(judging.suite);
  std::erase_if(inputs,
                [&](const std::string& input) { return !is_smaller(input, failure.input); });
  const auto alike = [&](const Trial& trial) { return fails_alike(trial, failure); };
  return judging.trials.find(inputs, alike, deadline).value_or(failure);
}

/// A user's generator may give a smaller failure by chance, for less than shrinking costs.
Trial smallest_generated(Judging& judging, Trial failure) {
  constexpr int most_in_vain = 400;
  constexpr std::size_t soon_shrunk = 200;
  const AnyProblem& problem = judging.problem;
  const Deadline deadline = judging.budget.after(problem.can_shrink() ? 1 : 3);
  int in_vain = 0;
  const auto next_smaller = [&]() -> std::optional<std::string> {
    while (++in_vain < most_in_vain && judging.budget.now() < deadline) {
      std::string input = problem.random_input(judging.random);
      if (is_smaller(input, failure.input)) return input;
    }
    return std::nullopt;
  };
  const auto alike = [&](const Trial& trial) { return fails_alike(trial, failure); };
  while (!problem.can_shrink() || failure.input.size() > soon_shrunk) {
    std::optional<Trial> smaller = judging.trials.find(next_smaller, alike, deadline);
    if (!smaller) break;
    failure = std::move(*smaller);
    in_vain = 0;
  }
  return failure;
}

/// Every step is confirmed on the program itself.
Trial shrunk(Judging& judging, Trial failure, Deadline deadline) {
  if (!judging.problem.can_shrink()) {
    judging.report.minimal = false;
    judging.report.warnings.push_back({WarningKind::not_shrunk});
    return failure;
  }
  TrialRunner& trials = judging.trials;
  const auto still_fails = [&](const Trial& trial) { return fails_alike(trial, failure); };
  const auto known_to_differ = [&](const std::string& input) {
    const auto seen = trials.seen().find(input);
    return seen != trials.seen().end() && !still_fails(seen->second);
  };
  const auto first_that_fails = [&](const NextInput& next) -> std::optional<std::string> {
    const auto next_untried = [&] {
      std::optional<std::string> input = next();
      while (input && known_to_differ(*input)) input = next();
      return input;
    };
    std::optional<Trial> smaller = trials.find(next_untried, still_fails, deadline);
    if (!smaller) return std::nullopt;
    failure = std::move(*smaller);
    return failure.input;
  };
  bool ran_out = false;
  const auto is_late = [&] { return ran_out = judging.budget.now() >= deadline; };
  judging.report.minimal =
      shrink(judging.problem, failure.input, first_that_fails, is_late).minimal;
  if (!judging.report.minimal && (ran_out || trials.ran_out_of_time()))
    judging.report.cut_short.insert(Stage::shrinking);
  return failure;
}

std::optional<Output> only_answer_of(const TrialRunner& trials) {
  std::optional<Output> answer;
  std::set<std::string> expected;
  for (const auto& [input, trial] : trials.seen()) {
    if (!trial.answer) continue;
    if (answer && answer != trial.answer) return std::nullopt;
    answer = trial.answer;
    expected.insert(trial.expected.text());
  }
  return expected.size() > 1 ? answer : std::nullopt;
}

/// Replaces a warm failure with the same one afresh, and returns whether it always comes out so.
bool confirm(Judging& judging, Trial& failure, double started) {
  constexpr int repeats = 6;
  const auto differs = [&](const Trial& again) {
    return !fails_alike(again, failure) || again.answer != failure.answer;
  };
  if (failure.run.was_warm) {
    Trial afresh = judging.trials.run_fresh(failure.input);
    if (differs(afresh)) throw WorkerMisled{};
    failure = std::move(afresh);
  }
  if (failure.verdict != Verdict::wrong_answer) return true;
  // A generator seeded with the time gives one odd answer to every input, until the next second.
  const std::optional<Output> only = only_answer_of(judging.trials);
  const bool may_follow_the_clock = only && std::abs(only->number().value_or(0)) > 1;
  int runs = 0;
  const auto again = [&] {
    const bool more =
        runs++ < repeats || (may_follow_the_clock && judging.budget.now() < started + 1.1);
    return more ? std::optional(failure.input) : std::nullopt;
  };
  const std::optional<Trial> other = judging.trials.find(again, differs, judging.budget.after(3));
  if (other && other->run.was_warm) throw WorkerMisled{};
  return !other;
}

/// Runs the suite, smallest first, as far as the program gets in a little CPU time. A busy machine
/// does not stretch that, and so cannot keep back an answer that would refute a suspect. Returns
/// whether it was done by the deadline.
bool run_suite_for_diagnosis(Judging& judging, Deadline deadline) {
  constexpr std::size_t fewest = 30;
  constexpr std::size_t at_once = 10;
  TrialRunner& trials = judging.trials;
  std::vector<std::string> inputs = smallest_first(judging.suite);
  std::erase_if(inputs, [](const std::string& input) { return input.size() > megabyte; });
  double seconds_left = judging.build.is_native ? 2 : 0.5;
  for (std::size_t done = 0; done < inputs.size() && (done < fewest || seconds_left > 0);) {
    const auto some = std::span(inputs).subspan(done, std::min(at_once, inputs.size() - done));
    trials.observe(some, deadline);
    if (trials.ran_out_of_time()) return false;
    for (const std::string& input : some) {
      const auto seen = trials.seen().find(input);
      if (seen != trials.seen().end()) seconds_left -= seen->second.run.usage.cpu_seconds;
    }
    done += some.size();
  }
  return true;
}

/// Of a problem with no model, all that can be told is how often the program is wrong.
void name_the_mistake(Judging& judging, const Patience& patience) {
  if (judging.problem.modelled() == nullptr) {
    judging.begin({"trying more inputs", "입력을 더 넣어 보는 중"});
    judging.gather_evidence(judging.budget.after(patience.evidence));
    return;
  }
  judging.begin({"naming the mistake", "실수를 찾는 중"});
  const Deadline deadline = judging.budget.after(patience.diagnosis);
  Diagnosed found{.was_cut_short = !run_suite_for_diagnosis(judging, deadline)};
  // A program that always prints 0 fits every mistake that leaves no game to play.
  if (!found.was_cut_short && !judging.passed_suite && !only_answer_of(judging.trials))
    found = diagnose(judging.trials, judging.random, deadline);
  judging.report.diagnosis = found.named;
  if (found.was_cut_short) judging.report.cut_short.insert(Stage::diagnosis);
}

void count_answers(const TrialRunner& trials, Report& report) {
  const AnswerForm form = trials.problem().answer_form();
  report.only_answer = only_answer_of(trials);
  for (const auto& [input, trial] : trials.seen()) {
    report.answered += trial.answer ? 1 : 0;
    report.wrong += trial.has_wrong_answer() ? 1 : 0;
    if (!trial.has_wrong_answer() || !form.is_one_number) continue;
    const long long given = trial.answer->number().value();
    const long long right = trial.expected.number().value();
    ++(given > right ? report.too_high : report.too_low);
    report.too_good += is_better(form.goal, given, right) ? 1 : 0;
  }
}

void add_warnings(const Judging& judging, Report& report) {
  const Trial& failure = report.counterexample.value();
  if (!report.is_repeatable) report.warnings.push_back({WarningKind::not_repeatable});
  if (failure.has_wrong_answer() && judging.problem.answer_form().is_one_number &&
      failure.run.output.head != failure.answer->trimmed()) {
    report.warnings.push_back({WarningKind::extra_output, {verbatim(failure.answer->trimmed())}});
  }
}

}  // namespace

/// All of the suite if that takes a moment. Of a slower program the small inputs tell as much for
/// less.
void Judging::gather_evidence(Deadline deadline) {
  constexpr std::size_t fewest = 30;
  std::vector<std::string> inputs = smallest_first(suite);
  std::erase_if(inputs, [](const std::string& input) { return input.size() > megabyte; });
  const Deadline soon = budget.after(build.is_native ? for_native.evidence : 0.2);
  trials.observe(std::span(inputs).first(std::min(fewest, inputs.size())), deadline);
  trials.observe(inputs, soon);
}

void Judging::explain(Trial failure) {
  const double started = budget.now();
  const bool is_modelled = problem.modelled() != nullptr;
  const bool quick = is_modelled && build.is_native && trials.slowest_seconds() < 0.05;
  const Patience patience = quick ? for_native : for_others;
  if (failure.passed_a_limit()) trials.stop_running_warm();
  always_hangs = failure.verdict == Verdict::time_limit && failure.input == smallest_input();
  if (!request.only_examples) {
    begin({"shrinking the counterexample", "반례를 줄이는 중"});
    // Each failing run of a program that passes a limit takes seconds. And the user's own input is
    // the start that they expect.
    if (!failure.passed_a_limit() && !report.given_failure) {
      failure = smallest_in_suite(*this, failure, budget.after(patience.evidence));
      if (!is_modelled && problem.has_generator())
        failure = smallest_generated(*this, std::move(failure));
    }
    failure = shrunk(*this, std::move(failure), budget.after(patience.shrinking));
    require_sound(problem, failure);
  }
  report.is_repeatable = confirm(*this, failure, started);
  report.minimal = report.minimal && report.is_repeatable && !request.only_examples;
  report.verdict = failure.verdict;
  report.counterexample = std::move(failure);
  if (report.given_failure && report.given_failure->trial.input == report.counterexample->input)
    report.given_failure.reset();
  if (request.on_counterexample) request.on_counterexample(report);

  if (report.wants_diagnosis()) name_the_mistake(*this, patience);
  count_answers(trials, report);
  add_warnings(*this, report);
}

}  // namespace bestplay
