// The first stage: the user's inputs, the suite, random inputs, and the heaviest of them afresh.
#include <algorithm>

#include "base/printable.hpp"
#include "engine/judging.hpp"
#include "engine/unseen_inputs.hpp"

namespace bestplay::engine {
namespace {

constexpr double seconds_for_the_suite = 60;
constexpr double seconds_past_noise = 5;

bool has_other_answer(const Trial& trial) {
  return trial.answer != trial.expected;
}

/// Returns those that count.
std::vector<std::string> try_inputs_beyond_limits(Judging& judging) {
  std::vector<std::string> within;
  for (const OwnInput& own : judging.request.own_inputs) {
    if (own.within_contest) {
      within.push_back(own.input);
      continue;
    }
    const Trial trial =
        Examiner(judging.problem, judging.runner, judging.budget, judging.report.limits, Way::fresh)
            .run_fresh(own.input);
    if (!fails(trial)) continue;
    judging.report.warnings.push_back(
        {"fails-outside-limits",
         text("The program fails on {} (the answer is {}). That input is outside the contest's "
              "limits, so it does not count.",
              "{}에서는 틀립니다(정답은 {}). 원래 문제의 제한을 벗어난 입력이라 판정에는 넣지 "
              "않았습니다.",
              printable(own.name), trial.expected.in_a_sentence())});
  }
  return within;
}

/// A program that prints several numbers may have its answer first, or above a line of timing.
void find_place_of_answer(Judging& judging, Trial& failure) {
  constexpr std::size_t enough = 16;
  const auto& numbers = failure.numbers;
  if (std::ranges::count(numbers, numbers.front()) == std::ssize(numbers)) return;
  judging.examiner.observe(std::span(judging.suite).first(std::min(enough, judging.suite.size())),
                           judging.budget.after(seconds_past_noise));
  judging.examiner.choose_place_of_answer();
  failure.answer = numbers[static_cast<int>(judging.examiner.place_of_answer())];
}

/// Debug prints fail every test, and the learner still wants to know if the answers are right.
Trial look_past_noise(Judging& judging, Trial noisy) {
  Examiner& examiner = judging.examiner;
  const long long runs_before = examiner.runs();
  std::optional<Trial> worse =
      examiner.find(judging.suite, has_other_answer, judging.budget.after(seconds_past_noise));
  if (worse) return std::move(*worse);
  judging.note_if_cut_short(Stage::suite);
  if (judging.problem.answer_form().is_one_number) {
    judging.report.warnings.push_back(
        {"last-number-right", text("The value is right on all {} tried; only the form of the "
                                   "output is wrong. Mend that, and check again.",
                                   "넣어 본 입력 {}개에서 값은 모두 맞고 출력 형식만 틀립니다. "
                                   "형식을 고친 뒤 다시 채점하세요.",
                                   counted(examiner.runs() - runs_before, "input"))});
  }
  return noisy;
}

std::optional<Trial> try_random_inputs(Judging& judging) {
  const double seconds = judging.request.search_seconds;
  const Deadline end = judging.budget.after(seconds);
  judging.begin({"trying random inputs", "무작위 입력을 넣어 보는 중"},
                [&budget = judging.budget, end, seconds](long long) {
                  return 1 - (end - budget.now()) / std::max(seconds, 1e-3);
                });
  judging.examiner.remember_passes(false);
  UnseenInputs unseen(judging.problem);
  for (const std::string& input : judging.suite) unseen.add(input);
  std::optional<Trial> failure = judging.examiner.find(
      unseen.among([&] { return judging.problem.random_input(judging.random); }), fails, end);
  judging.examiner.remember_passes(true);
  return failure;
}

/// Time and memory are what a fresh process takes.
std::optional<Trial> try_heaviest_afresh(Judging& judging) {
  std::vector<std::string> inputs = judging.examiner.heaviest_warm();
  if (inputs.empty() && judging.passed_suite) return std::nullopt;
  judging.begin({"timing the heaviest inputs", "가장 무거운 입력으로 시간을 재는 중"});
  inputs.push_back(std::ranges::max(judging.suite, {}, &std::string::size));
  std::optional<Trial> failure = judging.examiner.find_fresh(inputs, fails);
  // After a whole suite, each of these inputs has passed before.
  if (failure && judging.passed_suite && !failure->passed_a_limit()) throw WorkerMisled{};
  return failure;
}

}  // namespace

std::optional<Trial> Judging::find_failure() {
  const std::vector<std::string> own = try_inputs_beyond_limits(*this);
  begin({"running the suite", "테스트를 돌리는 중"},
        [count = own.size() + suite.size()](long long runs) {
          return static_cast<double>(runs) / static_cast<double>(count);
        });
  std::optional<Trial> failure = examiner.find_fresh(own, fails);
  if (!failure && !request.only_examples)
    examiner.try_on_timeout([this] { return smallest_input(); });
  if (!failure) failure = examiner.find(suite, fails, budget.after(seconds_for_the_suite));
  examiner.try_on_timeout({});
  if (!failure) note_if_cut_short(Stage::suite);
  passed_suite = !failure && !examiner.ran_out_of_time();
  if (passed_suite && !request.only_examples && problem.has_generator())
    failure = try_random_inputs(*this);
  report.tests_run = examiner.runs();
  if (!failure) return try_heaviest_afresh(*this);
  find_place_of_answer(*this, *failure);
  const auto mine = std::ranges::find(request.own_inputs, failure->input, &OwnInput::input);
  if (mine != request.own_inputs.end()) report.own_failure = {mine->name, *failure};
  if (!failure->is_only_noisy() || request.only_examples) return failure;
  return look_past_noise(*this, std::move(*failure));
}

}  // namespace bestplay::engine
