#include "explain/repair/verify.hpp"

#include <algorithm>
#include <set>

#include "judge/sanitizer.hpp"
#include "judge/unseen_inputs.hpp"

namespace bestplay {
namespace {

/// New inputs, at least `fewest` and then until `enough`. Every third is a step from a failure,
/// where an edit that mends only by chance is likeliest to show it.
NextInput new_inputs(Judging& judging, std::span<const std::string> failures, int fewest,
                     Deadline enough) {
  constexpr int most = 1000;
  return [=, &judging, given = 0]() mutable -> std::optional<std::string> {
    ++given;
    if (given > most || (given > fewest && judging.budget.now() > enough)) return std::nullopt;
    const std::string& failure = failures[given / 3 % failures.size()];
    return given % 3 == 0 && !is_huge(failure) ? judging.problem.nearby(failure, judging.random)
                                               : judging.problem.random_input(judging.random);
  };
}

std::vector<std::string> required_inputs(const Judging& judging,
                                         std::span<const std::string> failures) {
  constexpr std::size_t most_failures = 6;
  std::vector<std::string> inputs(failures.begin(), failures.end());
  inputs.resize(std::min(inputs.size(), most_failures));
  for (const GivenInput& own : judging.request.given_inputs) {
    if (own.within_contest) inputs.push_back(own.input);
  }
  inputs.insert(inputs.end(), judging.suite.begin(), judging.suite.end());
  std::set<std::string> taken;
  std::erase_if(inputs, [&](const std::string& input) { return !taken.insert(input).second; });
  return inputs;
}

}  // namespace

Verification verify(Judging& judging, const std::string& source,
                    std::span<const std::string> failures, bool must_be_clean, Deadline deadline) {
  constexpr int fewest_new = 20;
  constexpr double seconds_for_new = 1;
  const Budget& budget = judging.budget;
  const Limits& limits = judging.report.limits;
  if (budget.now() >= deadline) return {.ran_out_of_time = true};
  const std::unique_ptr<Runner> runner = judging.runner.runner_for(source);
  const Build build = runner->build(limits);
  if (build.complaint) return {};
  // A larger array can hide the overflow of its neighbour.
  if (must_be_clean && (!build.has_sanitizers ||
                        has_undefined_behaviour(judging.problem, *runner, budget, failures)))
    return {};

  Verification outcome;
  long long passed = 0;
  const auto passes = [&](Way way, const auto& inputs) {
    TrialRunner trials(judging.problem, *runner, budget, limits, way);
    trials.remember_passes(false);
    outcome.failure = trials.find(inputs, fails, deadline);
    outcome.ran_out_of_time = !outcome.failure && trials.ran_out_of_time();
    passed += trials.runs();
    return !outcome.failure && !outcome.ran_out_of_time;
  };
  const std::vector<std::string> required = required_inputs(judging, failures);
  UnseenInputs unseen(judging.problem);
  for (const std::string& input : required) unseen.add(input);
  const auto passes_new = [&](Way way, int fewest, Deadline enough) {
    return passes(way, unseen.among(new_inputs(judging, failures, fewest, enough)));
  };
  // A worker tries many inputs in the time of a few fresh runs, and so finds most flaws sooner.
  if (build.has_worker && judging.request.may_run_warm &&
      !passes_new(Way::warm, 0, budget.after(seconds_for_new / 2)))
    return outcome;
  if (!passes(Way::fresh, std::span(required))) return outcome;
  const Deadline enough =
      std::min(deadline - 0.1, budget.after(build.has_worker ? 0 : seconds_for_new));
  if (passes_new(Way::fresh, fewest_new, enough)) outcome.tests_passed = passed;
  return outcome;
}

}  // namespace bestplay
