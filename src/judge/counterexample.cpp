#include "judge/counterexample.hpp"

#include <algorithm>
#include <cstdlib>

#include "judge/answers.hpp"
#include "judge/doubt.hpp"
#include "judge/find_failure.hpp"
#include "judge/shrink.hpp"

namespace bestplay {
namespace {

bool crashes_alike(const Trial& one, const Trial& other) {
  const Crash first = one.run.crash.value_or(Crash{});
  const Crash second = other.run.crash.value_or(Crash{});
  return one.verdict != Verdict::runtime_error ||
         (first.code == second.code && first.exception == second.exception);
}

bool fails_alike(const Trial& one, const Trial& other) {
  return one.verdict == other.verdict && crashes_alike(one, other) &&
         one.ruling.kind == other.ruling.kind &&
         one.has_wrong_answer() == other.has_wrong_answer() &&
         one.run.usage.doubt == other.run.usage.doubt;
}

/// A user's generator may give a smaller failure by chance, for less than shrinking costs.
Trial smallest_generated(TrialRunner& trials, Random& random, Trial failure) {
  constexpr int most_in_vain = 400;
  constexpr std::size_t soon_shrunk = 200;  // Bytes.
  const AnyProblem& problem = trials.subject().problem;
  const Budget& budget = trials.subject().budget;
  // Where the problem cannot shrink, this is the only way to a smaller input.
  const Deadline deadline = budget.after(problem.can_shrink() ? 1 : 3);
  int in_vain = 0;
  const auto next_smaller = [&]() -> std::optional<std::string> {
    while (++in_vain < most_in_vain && budget.now() < deadline) {
      std::string input = problem.random_input(random);
      if (is_smaller(input, failure.input)) return input;
    }
    return std::nullopt;
  };
  const auto alike = [&](const Trial& trial) { return fails_alike(trial, failure); };
  while (!problem.can_shrink() || failure.input.size() > soon_shrunk) {
    std::optional<Trial> smaller = trials.find(next_smaller, alike, {.deadline = deadline}).trial;
    if (!smaller) break;
    failure = std::move(*smaller);
    in_vain = 0;
  }
  return failure;
}

}  // namespace

TimeAllowed time_allowed_for(const TrialRunner& trials) {
  constexpr double quick_run_seconds = 0.05;
  const Subject& subject = trials.subject();
  const bool is_quick = subject.problem.has_schema() && subject.build.is_native &&
                        trials.slowest_seconds() < quick_run_seconds;
  return is_quick ? TimeAllowed{.evidence = 1, .shrinking = 2, .diagnosis = 15}
                  : TimeAllowed{.evidence = 7, .shrinking = 12, .diagnosis = 25};
}

void require_sound(const AnyProblem& problem, const Trial& failure) {
  require_no_doubt(failure.run);
  problem.require_trustworthy(failure.input);
  if (failure.ruling.kind == Ruling::Kind::checker_broke) fail(failure.ruling.why);
}

Trial smaller_start(TrialRunner& trials, Random& random, Trial failure, double seconds) {
  const Subject& subject = trials.subject();
  std::vector<std::string> inputs = subject.suite;
  // A failure that is sure must not give way to one that rests on guesses.
  const bool must_stay_sure =
      !subject.problem.guesses().empty() && !subject.problem.is_guessed(failure.input);
  std::erase_if(inputs, [&](const auto& input) {
    return !is_smaller(input, failure.input) ||
           (must_stay_sure && subject.problem.is_guessed(input));
  });
  std::ranges::sort(inputs, is_smaller);
  const auto alike = [&](const Trial& trial) { return fails_alike(trial, failure); };
  if (auto smaller = trials.find(inputs, alike, {.deadline = subject.budget.after(seconds)}).trial)
    failure = std::move(*smaller);
  if (must_stay_sure || subject.problem.has_schema() || !subject.problem.has_generator())
    return failure;
  return smallest_generated(trials, random, std::move(failure));
}

ShrunkFailure shrink_failure(TrialRunner& trials, Trial failure, Deadline deadline) {
  const Subject& subject = trials.subject();
  const auto still_fails = [&](const Trial& trial) { return fails_alike(trial, failure); };
  const auto is_known_to_differ = [&](const std::string& input) {
    const auto seen = trials.seen().find(input);
    return seen != trials.seen().end() && !still_fails(seen->second);
  };
  const auto first_that_fails = [&](const NextInput& next) -> std::optional<std::string> {
    const auto next_untried = [&] {
      std::optional<std::string> input = next();
      while (input && is_known_to_differ(*input)) input = next();
      return input;
    };
    auto smaller = trials.find(next_untried, still_fails, {.deadline = deadline}).trial;
    if (!smaller) return std::nullopt;
    failure = std::move(*smaller);
    return failure.input;
  };
  const auto is_late = [&] { return subject.budget.now() >= deadline; };
  const bool is_minimal = shrink(subject.problem, failure.input, first_that_fails, is_late).minimal;
  return {std::move(failure), is_minimal, !is_minimal && is_late()};
}

ConfirmedFailure confirm_failure(TrialRunner& trials, Trial failure, double first_seen) {
  constexpr int repeats = 6;
  constexpr double most_seconds = 3;
  const Budget& budget = trials.subject().budget;
  const auto differs = [&](const Trial& again) {
    return !fails_alike(again, failure) || again.answer != failure.answer;
  };
  if (failure.run.was_warm) {
    Trial afresh = trials.run_fresh(failure.input);
    if (differs(afresh)) throw WorkerMisled{};
    failure = std::move(afresh);
  }
  if (failure.verdict != Verdict::wrong_answer) return {std::move(failure)};

  // A generator seeded with the time gives one odd answer to every input, until the next second.
  const std::optional<Output> only = tally_of(trials).only_answer;
  const bool may_follow_the_clock = only && std::abs(only->number().value_or(0)) > 1;
  const Deadline next_second = first_seen + 1.1;
  int runs = 0;
  const auto again = [&] {
    const bool more = runs++ < repeats || (may_follow_the_clock && budget.now() < next_second);
    return more ? std::optional(failure.input) : std::nullopt;
  };
  const auto other = trials.find(again, differs, {.deadline = budget.after(most_seconds)}).trial;
  if (other && other->run.was_warm) throw WorkerMisled{};
  return {std::move(failure), !other};
}

}  // namespace bestplay
