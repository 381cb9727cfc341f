#include "judge/find_failure.hpp"

#include <algorithm>

#include "judge/shrink.hpp"
#include "judge/unseen_inputs.hpp"

namespace bestplay {
namespace {

/// A quick program meets this bound long before its time is spent, and so gets the same inputs on
/// every machine.
constexpr double random_inputs_a_second = 400;
/// For a program that has already failed by printing too much, so this decides no verdict.
constexpr double seconds_past_debug_prints = 8;

std::optional<Trial> try_new_inputs(TrialRunner& trials, double seconds, const NextInput& make) {
  const Subject& subject = trials.subject();
  const auto share_used = [&budget = subject.budget, seconds, start = subject.budget.spent(),
                           runs_before = trials.tests_run()](long long runs) {
    const double by_count = static_cast<double>(runs - runs_before) / random_inputs_a_second;
    return std::max(budget.spent() - start, by_count) / seconds;
  };
  trials.announce(Activity::trying_random_inputs, share_used);
  UnseenInputs unseen(subject.problem);
  for (const std::string& input : subject.suite) unseen.add(input);
  const NextInput new_inputs = unseen.among(make);
  long long started = trials.tests_run();
  const auto while_allowed = [&] {
    return share_used(started++) < 1 ? new_inputs() : std::nullopt;
  };
  return trials.find(while_allowed, fails, {.keeps_passes = false}).trial;
}

/// Time and memory are what a fresh process takes. Each of the inputs has passed warm.
std::optional<Trial> try_afresh(TrialRunner& trials, std::span<const std::string> inputs) {
  if (inputs.empty()) return std::nullopt;
  trials.announce(Activity::timing_heaviest);
  std::optional<Trial> failure =
      trials.find(inputs, fails, {.is_fresh = true, .is_repeat = true}).trial;
  if (failure && !failure->passed_a_limit()) throw WorkerMisled{};
  return failure;
}

}  // namespace

std::optional<Trial> run_given_inputs_and_suite(TrialRunner& trials) {
  const Subject& subject = trials.subject();
  trials.announce(Activity::running_suite,
                  [count = subject.given.size() + subject.suite.size()](long long runs) {
                    return static_cast<double>(runs) / static_cast<double>(count);
                  });
  if (auto failure = trials.find(subject.given, fails, {.is_fresh = true}).trial) return failure;

  SearchRules rules;
  if (!subject.only_examples) rules.smallest_input = [&] { return smallest_input_of(subject); };
  if (auto failure = trials.find(subject.suite, fails, rules).trial) return failure;

  std::vector<std::string> heaviest = trials.take_heaviest_warm();
  if (!heaviest.empty())
    heaviest.push_back(std::ranges::max(subject.suite, {}, &std::string::size));
  return try_afresh(trials, heaviest);
}

std::optional<Trial> try_random_inputs(TrialRunner& trials, Random& random, double seconds) {
  const AnyProblem& problem = trials.subject().problem;
  if (trials.subject().only_examples || !problem.has_generator() || seconds <= 0)
    return std::nullopt;
  const auto make = [&] { return problem.random_input(random); };
  if (auto failure = try_new_inputs(trials, seconds, make)) return failure;
  return try_afresh(trials, trials.take_heaviest_warm());
}

std::optional<Trial> try_inputs_near(TrialRunner& trials, const std::string& input,
                                     std::uint64_t seed) {
  constexpr double seconds = 1;
  const AnyProblem& problem = trials.subject().problem;
  if (trials.subject().only_examples || !problem.can_shrink() || is_huge(input))
    return std::nullopt;
  Random steps(seed);
  const auto two_steps_away = [&] { return problem.nearby(problem.nearby(input, steps), steps); };
  return try_new_inputs(trials, seconds, two_steps_away);
}

Trial with_answer_located(TrialRunner& trials, Trial failure) {
  constexpr std::size_t enough = 16;
  const auto& numbers = failure.numbers;
  if (std::ranges::count(numbers, numbers.front()) == std::ssize(numbers)) return failure;
  const std::vector<std::string>& suite = trials.subject().suite;
  trials.run_unseen(std::span(suite).first(std::min(enough, suite.size())),
                    {.most_seconds = seconds_past_debug_prints});
  trials.choose_answer_position();
  failure.answer = numbers[static_cast<int>(trials.answer_position())];
  return failure;
}

SearchResult look_past_debug_prints(TrialRunner& trials) {
  const auto has_other_answer = [](const Trial& trial) { return trial.answer != trial.expected; };
  return trials.find(trials.subject().suite, has_other_answer,
                     {.most_seconds = seconds_past_debug_prints});
}

}  // namespace bestplay
