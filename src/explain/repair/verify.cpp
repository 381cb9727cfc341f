#include "explain/repair/verify.hpp"

#include <algorithm>
#include <set>

#include "judge/sanitizer.hpp"
#include "judge/unseen_inputs.hpp"

namespace bestplay {
namespace {

/// New inputs, at least `fewest` and then until `enough`. Every third is a step from a failure,
/// where an edit that mends only by chance is likeliest to show it.
NextInput new_inputs(const Subject& subject, Random& random, std::span<const std::string> failures,
                     int fewest, Deadline enough) {
  constexpr int most = 1000;
  return [=, &subject, &random, given = 0]() mutable -> std::optional<std::string> {
    ++given;
    if (given > most || (given > fewest && subject.budget.now() > enough)) return std::nullopt;
    const std::string& failure = failures[given / 3 % failures.size()];
    return given % 3 == 0 && !is_huge(failure) ? subject.problem.nearby(failure, random)
                                               : subject.problem.random_input(random);
  };
}

std::vector<std::string> required_inputs(const Subject& subject,
                                         std::span<const std::string> failures) {
  constexpr std::size_t most_failures = 6;
  std::vector<std::string> inputs(failures.begin(), failures.end());
  inputs.resize(std::min(inputs.size(), most_failures));
  inputs.insert(inputs.end(), subject.given.begin(), subject.given.end());
  inputs.insert(inputs.end(), subject.suite.begin(), subject.suite.end());
  std::set<std::string> taken;
  std::erase_if(inputs, [&](const std::string& input) { return !taken.insert(input).second; });
  return inputs;
}

}  // namespace

Verification verify(const Subject& subject, Random& random, const std::string& source,
                    std::span<const std::string> failures, bool must_be_clean, Deadline deadline) {
  constexpr int fewest_new = 20;
  constexpr double seconds_for_new = 1;
  const Budget& budget = subject.budget;
  if (budget.now() >= deadline) return {.ran_out_of_time = true};
  const std::unique_ptr<Runner> runner = subject.runner.runner_for(source);
  const Build build = runner->build(subject.limits);
  if (build.complaint) return {};
  const Subject edited{subject.problem, *runner, budget, build, subject.limits};
  // A larger array can hide the overflow of its neighbour.
  if (must_be_clean && (!build.has_sanitizers || has_undefined_behaviour(edited, failures)))
    return {};

  Verification outcome;
  long long passed = 0;
  const auto passes = [&](Way way, const auto& inputs) {
    TrialRunner trials(edited, way);
    SearchResult result = trials.find(inputs, fails, {.deadline = deadline, .keeps_passes = false});
    outcome.failure = std::move(result.trial);
    outcome.ran_out_of_time = result.ran_out_of_time;
    passed += trials.tests_run();
    return !outcome.failure && !outcome.ran_out_of_time;
  };
  const std::vector<std::string> required = required_inputs(subject, failures);
  UnseenInputs unseen(subject.problem);
  for (const std::string& input : required) unseen.add(input);
  const auto passes_new = [&](Way way, int fewest, Deadline enough) {
    return passes(way, unseen.among(new_inputs(subject, random, failures, fewest, enough)));
  };
  // A worker tries many inputs in the time of a few fresh runs, and so finds most flaws sooner.
  if (build.has_worker && subject.may_run_warm &&
      !passes_new(Way::warm, 0, budget.after(seconds_for_new / 2)))
    return outcome;
  if (!passes(Way::fresh, std::span(required))) return outcome;
  const Deadline enough =
      std::min(deadline - 0.1, budget.after(build.has_worker ? 0 : seconds_for_new));
  if (passes_new(Way::fresh, fewest_new, enough)) outcome.tests_passed = passed;
  return outcome;
}

}  // namespace bestplay
