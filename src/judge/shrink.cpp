#include "judge/shrink.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace bestplay::judge {

bool fails_alike(const Trial& one, const Trial& other) {
  return one.verdict == other.verdict && one.has_wrong_number() == other.has_wrong_number();
}

Shrunk shrink(Examiner& examiner, Trial failure, Deadline deadline) {
  const auto still_fails = [&](const Trial& trial) { return fails_alike(trial, failure); };
  const auto known_to_differ = [&](const Case& input) {
    const auto seen = examiner.seen().find(input);
    return seen != examiner.seen().end() && !still_fails(seen->second);
  };
  std::size_t position = 0;
  while (true) {
    const std::vector<Case> simpler = examiner.exercise().simpler(failure.input);
    // Going on from the last success, and not from the top, spares the steps that just failed.
    std::vector<Case> untried;
    std::set<Case> listed;
    for (std::size_t count = 0; count < simpler.size(); ++count) {
      const Case& input = simpler[(position + count) % simpler.size()];
      if (!known_to_differ(input) && listed.insert(input).second) untried.push_back(input);
    }
    std::optional<Trial> smaller = examiner.find(untried, still_fails, deadline);
    if (!smaller) return {failure, std::ranges::all_of(untried, known_to_differ)};
    position = std::ranges::find(simpler, smaller->input) - simpler.begin();
    failure = std::move(*smaller);
  }
}

}  // namespace bestplay::judge
