#include "explain/repair/failures.hpp"

#include <algorithm>

#include "judge/unseen_inputs.hpp"

namespace bestplay {
namespace {

long long failures_seen(const TrialRunner& trials) {
  return std::ranges::count_if(trials.seen(),
                               [](const auto& entry) { return fails(entry.second); });
}

/// The given tests and the suite, and then by turns a neighbour of the failure and a random input.
NextInput where_failures_may_be(const TrialRunner& trials, Random& random,
                                const std::string& failure) {
  const Subject& subject = trials.subject();
  std::vector<std::string> given = subject.given;
  given.insert(given.end(), subject.suite.begin(), subject.suite.end());
  std::erase_if(given, [&](const auto& input) { return trials.seen().contains(input); });
  return [&, given, next = std::size_t{0}]() mutable -> std::optional<std::string> {
    constexpr std::size_t most_made = 1000;
    if (next++ < given.size()) return given[next - 1];
    if (next > given.size() + most_made) return std::nullopt;
    return next % 2 == 0 ? subject.problem.nearby(failure, random)
                         : subject.problem.random_input(random);
  };
}

}  // namespace

long long gather_failures(TrialRunner& trials, Random& random, const std::string& failure,
                          Deadline deadline) {
  const auto has_enough = [&] { return failures_seen(trials) >= fewest_failures; };
  if (has_enough()) return failures_seen(trials);
  UnseenInputs unseen(trials.subject().problem);
  for (const auto& [input, trial] : trials.seen()) unseen.add(input);
  const auto is_the_last = [&](const Trial& trial) { return fails(trial) && has_enough(); };
  trials.find(unseen.among(where_failures_may_be(trials, random, failure)), is_the_last,
              {.deadline = deadline});
  return failures_seen(trials);
}

}  // namespace bestplay
