#include "explain/repair/verify.hpp"

#include <algorithm>
#include <set>

#include "judge/doubt.hpp"
#include "judge/sanitizer.hpp"
#include "judge/unseen_inputs.hpp"

namespace bestplay {
namespace {

/// Every third is a step from a failure, where an edit that mends only by chance is likeliest to
/// show it. With a schema the host has tried hundreds already, so few are enough.
NextInput new_inputs(const Subject& subject, Random& random,
                     std::span<const std::string> failures) {
  constexpr int fewest = 20;
  constexpr int most = 1000;
  const double enough = subject.budget.spent() + (subject.problem.has_schema() ? 0 : 2);
  return [=, &subject, &random, given = 0]() mutable -> std::optional<std::string> {
    ++given;
    if (given > most || (given > fewest && subject.budget.spent() >= enough)) return std::nullopt;
    const std::string& failure = failures[given / 3 % failures.size()];
    return given % 3 == 0 && !is_huge(failure) ? subject.problem.nearby(failure, random)
                                               : subject.problem.random_input(random);
  };
}

/// The small ones come first, since they refute an edit soonest.
std::vector<std::string> required_inputs(const Subject& subject) {
  std::set<std::string> all(subject.given.begin(), subject.given.end());
  all.insert(subject.suite.begin(), subject.suite.end());
  std::vector<std::string> inputs(all.begin(), all.end());
  std::ranges::stable_sort(inputs, {}, &std::string::size);
  return inputs;
}

/// Nothing for an edit that does not compile, or of which a browser cannot tell.
std::optional<Build> build_of(Runner& runner, const Limits& limits) {
  try {
    Build build = runner.build(limits);
    return build.complaint ? std::nullopt : std::optional(std::move(build));
  } catch (const CannotJudge&) {
    return std::nullopt;
  }
}

}  // namespace

bool fails_on(const Subject& subject, const std::string& source, const std::string& input) {
  const std::unique_ptr<Runner> runner = subject.runner.runner_for(source);
  const std::optional<Build> build = build_of(*runner, subject.limits);
  return !build ||
         fails(TrialRunner({subject.problem, *runner, subject.budget, *build, subject.limits},
                           Way::fresh)
                   .run_fresh(input));
}

Verification verify(const Subject& subject, Random& random, const std::string& source,
                    std::span<const std::string> failures, bool must_be_clean) {
  constexpr std::size_t most_heavy_inputs = 2;
  const std::unique_ptr<Runner> runner = subject.runner.runner_for(source);
  const std::optional<Build> build = build_of(*runner, subject.limits);
  if (!build) return {};
  const Subject edited{subject.problem, *runner, subject.budget, *build, subject.limits};
  // A larger array can hide the overflow of its neighbour.
  if (must_be_clean && (!build->has_sanitizers || has_undefined_behaviour(edited, failures)))
    return {};

  TrialRunner trials(edited, subject.quickest_way());
  Verification outcome;
  const auto passes = [&](const auto& inputs, const SearchRules& rules) {
    outcome.failure = trials.find(inputs, fails, rules).trial;
    return !outcome.failure;
  };
  const std::vector<std::string> required = required_inputs(subject);
  UnseenInputs unseen(subject.problem);
  for (const std::string& input : required) unseen.add(input);
  if (!passes(failures.first(1), {.is_repeat = true})) return outcome;
  if (!passes(std::span(required), {.keeps_passes = false})) {
    outcome.passed_most = 2 * trials.tests_run() > std::ssize(required);
    return outcome;
  }
  if (!passes(unseen.among(new_inputs(subject, random, failures)), {.keeps_passes = false}))
    return outcome;
  std::vector<std::string> afresh = trials.take_heaviest_warm();
  afresh.resize(std::min(afresh.size(), most_heavy_inputs));
  afresh.insert(afresh.end(), failures.begin(), failures.end());
  if (passes(std::span<const std::string>(afresh), {.is_fresh = true, .is_repeat = true}))
    outcome.tests_passed = trials.tests_run();
  return outcome;
}

}  // namespace bestplay
