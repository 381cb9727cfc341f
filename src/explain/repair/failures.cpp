#include "explain/repair/failures.hpp"

#include <algorithm>

#include "judge/unseen_inputs.hpp"

namespace bestplay {
namespace {

constexpr long long fewest_failures = 3;

long long failures_seen(const TrialRunner& trials) {
  return std::ranges::count_if(trials.seen(),
                               [](const auto& entry) { return fails(entry.second); });
}

/// The given tests and the suite, and then by turns a neighbour of the failure and a random input.
NextInput where_failures_may_be(Judging& judging) {
  std::vector<std::string> given;
  for (const GivenInput& own : judging.request.given_inputs) {
    if (own.within_contest) given.push_back(own.input);
  }
  given.insert(given.end(), judging.suite.begin(), judging.suite.end());
  std::erase_if(given, [&](const auto& input) { return judging.trials.seen().contains(input); });
  return [&judging, given, next = std::size_t{0}]() mutable -> std::optional<std::string> {
    constexpr std::size_t most_made = 1000;
    if (next++ < given.size()) return given[next - 1];
    if (next > given.size() + most_made) return std::nullopt;
    const std::string& failure = judging.report.counterexample.value().input;
    return next % 2 == 0 ? judging.problem.nearby(failure, judging.random)
                         : judging.problem.random_input(judging.random);
  };
}

}  // namespace

bool find_enough_failures(Judging& judging, Deadline deadline) {
  TrialRunner& trials = judging.trials;
  // A modelled problem tests each edit on a failure's neighbours, and on a suite made to refute it.
  if (judging.problem.modelled() != nullptr || judging.always_hangs) return true;
  const auto has_enough = [&] { return failures_seen(trials) >= fewest_failures; };
  if (has_enough()) return true;
  UnseenInputs unseen(judging.problem);
  for (const auto& [input, trial] : trials.seen()) unseen.add(input);
  const auto is_the_last = [&](const Trial& trial) { return fails(trial) && has_enough(); };
  if (trials.find(unseen.among(where_failures_may_be(judging)), is_the_last, deadline)) return true;
  judging.report.warnings.push_back(
      {WarningKind::too_few_failures, {counted(failures_seen(trials), "input")}});
  return false;
}

}  // namespace bestplay
