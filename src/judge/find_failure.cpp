// The first stage: the user's inputs, the suite, random inputs, and the heaviest of them afresh.
#include <algorithm>

#include "base/printable.hpp"
#include "judge/judging.hpp"
#include "judge/unseen_inputs.hpp"

namespace bestplay {
namespace {

/// A quick program meets this bound long before its time is spent, and so gets the same inputs on
/// every machine.
constexpr double random_inputs_a_second = 400;
constexpr double seconds_past_noise = 8;

bool has_other_answer(const Trial& trial) {
  return trial.answer != trial.expected;
}

/// Returns those that count.
std::vector<std::string> try_inputs_beyond_limits(Judging& judging) {
  std::vector<std::string> within;
  for (const GivenInput& own : judging.request.given_inputs) {
    if (own.within_contest) {
      within.push_back(own.input);
      continue;
    }
    const Trial trial = TrialRunner(judging.problem, judging.runner, judging.budget,
                                    judging.report.limits, Way::fresh)
                            .run_fresh(own.input);
    if (!fails(trial)) continue;
    judging.report.warnings.push_back(
        {WarningKind::fails_outside_limits,
         {verbatim(printable(own.name)), trial.expected.in_a_sentence()}});
  }
  return within;
}

/// A program that prints several numbers may have its answer first, or above a line of timing.
void find_place_of_answer(Judging& judging, Trial& failure) {
  constexpr std::size_t enough = 16;
  const auto& numbers = failure.numbers;
  if (std::ranges::count(numbers, numbers.front()) == std::ssize(numbers)) return;
  judging.trials.find_spending(
      seconds_past_noise, std::span(judging.suite).first(std::min(enough, judging.suite.size())),
      [](const Trial&) { return false; });
  judging.trials.choose_place_of_answer();
  failure.answer = numbers[static_cast<int>(judging.trials.place_of_answer())];
}

/// Debug prints fail every test, and the learner still wants to know if the answers are right.
Trial look_past_noise(Judging& judging, Trial noisy) {
  TrialRunner& trials = judging.trials;
  const long long runs_before = trials.runs();
  std::optional<Trial> worse =
      trials.find_spending(seconds_past_noise, judging.suite, has_other_answer);
  if (worse) return std::move(*worse);
  if (trials.ran_out_of_time()) judging.report.cut_short.insert(Stage::suite);
  if (judging.problem.answer_form().is_one_number) {
    judging.report.warnings.push_back(
        {WarningKind::last_number_right, {counted(trials.runs() - runs_before, "input")}});
  }
  return noisy;
}

/// Runs inputs from `make` until they have cost `seconds`, which load on the machine does not
/// change.
std::optional<Trial> try_new_inputs(Judging& judging, double seconds, const NextInput& make) {
  const Budget& budget = judging.budget;
  const auto share_used = [&budget, seconds, start = budget.spent(),
                           runs_before = judging.trials.runs()](long long runs) {
    const double by_count = static_cast<double>(runs - runs_before) / random_inputs_a_second;
    return std::max(budget.spent() - start, by_count) / seconds;
  };
  judging.begin({"trying random inputs", "무작위 입력을 넣어 보는 중"}, share_used);
  judging.trials.remember_passes(false);
  UnseenInputs unseen(judging.problem);
  for (const std::string& input : judging.suite) unseen.add(input);
  const NextInput new_inputs = unseen.among(make);
  long long started = judging.trials.runs();
  std::optional<Trial> failure = judging.trials.find(
      [&] { return share_used(started++) < 1 ? new_inputs() : std::nullopt; }, fails);
  judging.trials.remember_passes(true);
  return failure;
}

/// Time and memory are what a fresh process takes. Each of the inputs has passed warm.
std::optional<Trial> try_afresh(Judging& judging, std::span<const std::string> inputs) {
  judging.begin({"timing the heaviest inputs", "가장 무거운 입력으로 시간을 재는 중"});
  const long long runs_before = judging.trials.runs();
  std::optional<Trial> failure = judging.trials.find_fresh(inputs, fails);
  judging.repeated_runs += judging.trials.runs() - runs_before;
  if (failure && !failure->passed_a_limit()) throw WorkerMisled{};
  return failure;
}

/// Makes a failure, if there is one, ready to be explained.
std::optional<Trial> settled(Judging& judging, std::optional<Trial> failure) {
  const JudgeRequest& request = judging.request;
  judging.report.tests_run = judging.trials.runs() - judging.repeated_runs;
  if (!failure) return failure;
  // The earlier verdict no longer holds, and this one is not yet confirmed.
  judging.report.verdict = Verdict::incomplete;
  judging.report.counterexample.reset();
  find_place_of_answer(judging, *failure);
  const auto mine = std::ranges::find(request.given_inputs, failure->input, &GivenInput::input);
  if (mine != request.given_inputs.end()) judging.report.given_failure = {mine->name, *failure};
  if (!failure->is_only_noisy() || request.only_examples) return failure;
  return look_past_noise(judging, std::move(*failure));
}

}  // namespace

std::optional<Trial> Judging::run_given_tests_and_suite() {
  const std::vector<std::string> own = try_inputs_beyond_limits(*this);
  begin({"running the suite", "테스트를 돌리는 중"},
        [count = own.size() + suite.size()](long long runs) {
          return static_cast<double>(runs) / static_cast<double>(count);
        });
  std::optional<Trial> failure = trials.find_fresh(own, fails);
  if (!failure && !request.only_examples)
    trials.try_on_timeout([this] { return smallest_input(); });
  if (!failure) failure = trials.find(suite, fails);
  trials.try_on_timeout({});
  passed_suite = !failure;
  std::vector<std::string> heaviest = trials.take_heaviest_warm();
  if (passed_suite && !heaviest.empty()) {
    heaviest.push_back(std::ranges::max(suite, {}, &std::string::size));
    failure = try_afresh(*this, heaviest);
  }
  return settled(*this, std::move(failure));
}

std::optional<Trial> Judging::search_random_inputs() {
  if (request.only_examples || !problem.has_generator() || request.search_seconds <= 0)
    return std::nullopt;
  std::optional<Trial> failure =
      try_new_inputs(*this, request.search_seconds, [&] { return problem.random_input(random); });
  if (!failure) failure = try_afresh(*this, trials.take_heaviest_warm());
  return settled(*this, std::move(failure));
}

/// A bad access that does no harm on one input often does on the next.
std::optional<Trial> Judging::find_failure_near(const std::string& input) {
  constexpr double seconds = 1;
  if (request.only_examples || !problem.can_shrink() || is_huge(input)) return std::nullopt;
  Random steps(request.seed);
  const auto two_steps_away = [&] { return problem.nearby(problem.nearby(input, steps), steps); };
  return settled(*this, try_new_inputs(*this, seconds, two_steps_away));
}

}  // namespace bestplay
