#include "judge/answers.hpp"

#include <algorithm>
#include <set>

#include "judge/shrink.hpp"
#include "kit/problem.hpp"

namespace bestplay {
namespace {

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

}  // namespace

bool gather_answers(TrialRunner& trials, Deadline deadline) {
  constexpr std::size_t fewest = 30;
  constexpr std::size_t at_once = 10;
  std::vector<std::string> inputs = trials.subject().suite;
  std::erase_if(inputs, [](const std::string& input) { return input.size() > megabyte; });
  std::ranges::sort(inputs, is_smaller);
  // A native program gets through a whole suite in its time. Of a slower one, the small inputs tell
  // as much for less.
  double seconds_left = trials.subject().build.is_native ? 2 : 0.5;
  for (std::size_t done = 0; done < inputs.size() && (done < fewest || seconds_left > 0);) {
    const auto some = std::span(inputs).subspan(done, std::min(at_once, inputs.size() - done));
    if (!trials.run_unseen(some, {.deadline = deadline})) return false;
    for (const std::string& input : some) {
      const auto seen = trials.seen().find(input);
      if (seen != trials.seen().end()) seconds_left -= seen->second.run.usage.cpu_seconds;
    }
    done += some.size();
  }
  return true;
}

AnswerTally tally_of(const TrialRunner& trials) {
  const AnswerForm form = trials.subject().problem.answer_form();
  AnswerTally tally{.only_answer = only_answer_of(trials)};
  for (const auto& [input, trial] : trials.seen()) {
    tally.answered += trial.answer ? 1 : 0;
    tally.wrong += trial.has_wrong_answer() ? 1 : 0;
    if (!trial.has_wrong_answer() || !form.is_one_number) continue;
    const long long given = trial.answer->number().value();
    const long long right = trial.expected.number().value();
    ++(given > right ? tally.too_high : tally.too_low);
    tally.too_good += is_better(form.goal, given, right) ? 1 : 0;
  }
  return tally;
}

}  // namespace bestplay
