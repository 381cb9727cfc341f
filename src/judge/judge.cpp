#include "judge/judge.hpp"

#include <algorithm>
#include <future>
#include <set>
#include <utility>

#include "core/unicode.hpp"
#include "judge/diagnose.hpp"
#include "judge/sanitizer.hpp"
#include "judge/shrink.hpp"

namespace bestplay::judge {
namespace {

/// The most seconds that each step after a failure may take.
struct Patience {
  double evidence;
  double shrinking;
  double diagnosis;
};
constexpr Patience for_native{1, 2, 2};
constexpr Patience for_others{7, 12, 8};
constexpr double seconds_with_sanitizers = 1.5;

bool fails(const Trial& trial) {
  return trial.verdict != Verdict::accepted;
}

class Inquiry {
 public:
  Inquiry(const Exercise& exercise, const Plan& plan, const Program& program,
          std::span<Runner> runners, Report& report)
      : exercise_(exercise),
        plan_(plan),
        program_(program),
        runners_(runners),
        report_(report),
        suite_(suite_of(exercise).inputs()),
        random_(plan.seed),
        examiner_(exercise, program.launch(), report.limits, runners,
                  [this](long long runs) { show_progress(runs); }) {}

  void run() {
    std::optional<Trial> failure = first_failure();
    report_.tests_run = examiner_.runs();
    if (failure) explain(std::move(*failure));
    report_.slowest_seconds = examiner_.slowest_seconds();
    report_.peak_bytes = examiner_.peak_bytes();
  }

  void run_with_sanitizers(const Launch& checked) {
    begin({"looking for bad memory accesses", "잘못된 메모리 접근을 찾는 중"});
    show_progress(examiner_.runs());
    std::vector<Case> inputs;
    if (report_.counterexample) inputs.push_back(report_.counterexample->input);
    // Shapes that break arrays come first, since time may not allow all.
    for (const Landmark& landmark : exercise_.landmarks()) inputs.push_back(landmark.input);
    inputs.insert(inputs.end(), suite_.begin(), suite_.end());
    // A named mistake explains everything, and its report should not wait for the rest.
    if (!report_.diagnosis.empty()) inputs.resize(1);
    if (auto found = find_undefined_behaviour(exercise_, program_, checked, runners_, inputs,
                                              after(seconds_with_sanitizers))) {
      report_.warnings.insert(report_.warnings.begin(), std::move(*found));
    }
  }

 private:
  void begin(Text step, std::function<double(long long)> fraction = {}) {
    step_ = std::move(step);
    fraction_ = std::move(fraction);
  }

  void show_progress(long long runs) const {
    if (!plan_.on_progress) return;
    plan_.on_progress(text("{} ({} runs)", "{} ({}회 실행)", step_, runs),
                      fraction_ ? std::optional(fraction_(runs)) : std::nullopt);
  }

  /// The user's inputs that count, and then the suite.
  std::vector<Case> fixed_inputs() {
    std::vector<Case> inputs;
    for (const OwnInput& own : plan_.own_inputs) {
      if (own.within_contest) {
        inputs.push_back(own.input);
      } else if (const auto trial = Examiner(exercise_, program_.launch(), report_.limits, runners_)
                                        .find(std::span(&own.input, 1), fails)) {
        report_.warnings.push_back(
            {"fails-outside-limits",
             text("The program fails on {} (the answer is {}). That input is outside the contest's "
                  "limits, so it does not count.",
                  "{}에서는 틀립니다(정답은 {}). 원래 문제의 제한을 벗어난 입력이라 판정에는 넣지 "
                  "않았습니다.",
                  printable(own.name), trial->expected)});
      }
    }
    inputs.insert(inputs.end(), suite_.begin(), suite_.end());
    return inputs;
  }

  std::optional<Trial> first_failure() {
    const std::vector<Case> inputs = fixed_inputs();
    begin({"running the suite", "테스트를 돌리는 중"}, [count = inputs.size()](long long runs) {
      return static_cast<double>(runs) / static_cast<double>(count);
    });
    std::optional<Trial> failure = examiner_.find(inputs, fails);
    if (!failure) return search();
    if (failure->is_only_noisy()) {
      return look_past_noise(std::span(std::ranges::find(inputs, failure->input) + 1, inputs.end()))
          .value_or(*failure);
    }
    return failure;
  }

  /// Debug prints fail every test, and the learner still wants to know if the answers are right.
  std::optional<Trial> look_past_noise(std::span<const Case> inputs) {
    std::optional<Trial> worse =
        examiner_.find(inputs, [](const Trial& trial) { return trial.answer != trial.expected; });
    if (!worse) {
      report_.warnings.push_back(
          {"last-number-right",
           text(
               "The last number printed is right on all {} inputs of the suite. Take out the other "
               "output, and check again.",
               "마지막에 출력한 수는 테스트 {}개에서 모두 맞습니다. 나머지 출력을 지우고 다시 "
               "채점하세요.",
               suite_.size())});
    }
    return worse;
  }

  std::optional<Trial> search() {
    const Deadline end = after(plan_.search_seconds);
    begin({"trying random inputs", "무작위 입력을 넣어 보는 중"}, [this, end](long long) {
      return 1 - std::chrono::duration<double>(end - Clock::now()).count() / plan_.search_seconds;
    });
    passed_suite_ = true;
    examiner_.remember_passes(false);
    std::optional<Trial> failure =
        examiner_.find([&] { return any_shape(exercise_, random_); }, fails, end);
    examiner_.remember_passes(true);
    return failure;
  }

  /// Runs the rest of the suite for the diagnosis. A smaller failure in it is the better start,
  /// unless the failure is on the user's own input.
  Trial gather_evidence(Trial failure, Deadline deadline) {
    begin({"gathering evidence", "근거를 모으는 중"});
    std::vector<Case> inputs = suite_;
    std::ranges::sort(inputs, is_smaller);
    std::erase_if(inputs, [&](const Case& input) { return !is_smaller(input, failure.input); });
    if (std::ranges::count(plan_.own_inputs, failure.input, &OwnInput::input) == 0) {
      const auto alike = [&](const Trial& trial) { return fails_alike(trial, failure); };
      failure = examiner_.find(inputs, alike, deadline).value_or(failure);
    }
    if (failure.has_wrong_number()) examiner_.observe(suite_, deadline);
    return failure;
  }

  void explain(Trial failure) {
    const bool quick = program_.is_native() && examiner_.slowest_seconds() < 0.05;
    const Patience patience = quick ? for_native : for_others;
    // Each failing run of a program that passes a limit takes seconds; it goes straight to
    // shrinking.
    if (failure.verdict == Verdict::wrong_answer || failure.verdict == Verdict::runtime_error) {
      failure = gather_evidence(std::move(failure), after(patience.evidence));
    }
    begin({"shrinking the counterexample", "반례를 줄이는 중"});
    auto [smallest, minimal] = shrink(examiner_, std::move(failure), after(patience.shrinking));
    report_.verdict = smallest.verdict;
    report_.minimal = minimal;
    const bool repeats = smallest.verdict != Verdict::wrong_answer || is_repeatable(smallest);
    // Every known mistake fails the suite, so one who passed it has made none of them.
    // And a program that always prints 0 fits every mistake that leaves no game to play.
    if (smallest.has_wrong_number() && repeats && !passed_suite_ && !only_answer()) {
      begin({"naming the mistake", "실수를 찾는 중"});
      report_.diagnosis = diagnose(examiner_, random_, after(patience.diagnosis));
    }
    count_answers();
    if (smallest.has_wrong_number() &&
        smallest.run.output.head != std::to_string(*smallest.answer)) {
      report_.warnings.push_back({"extra-output",
                                  {"The program prints more than the answer, which a judge also "
                                   "counts as wrong. Its last number was taken as its answer.",
                                   "답 말고 다른 것도 출력합니다. 채점기는 이것도 오답으로 봅니다. "
                                   "여기서는 마지막 수를 답으로 보았습니다."}});
    }
    smallest.run.errors = {program_.in_users_terms(smallest.run.errors.head),
                           program_.in_users_terms(smallest.run.errors.tail)};
    report_.counterexample = std::move(smallest);
  }

  bool is_repeatable(const Trial& trial) {
    const auto differs = [&](const Trial& again) { return again.answer != trial.answer; };
    if (!examiner_.find(std::span(&trial.input, 1), differs)) return true;
    report_.warnings.push_back({"not-repeatable",
                                {"The same input gave different answers. Look for a variable that "
                                 "is read before it is set.",
                                 "같은 입력에 다른 답이 나옵니다. 초기화하지 않은 변수가 있는지 "
                                 "보세요."}});
    return false;
  }

  [[nodiscard]] std::optional<long long> only_answer() const {
    std::set<long long> answers;
    std::set<int> expected;
    for (const auto& [input, trial] : examiner_.seen()) {
      if (!trial.answer) continue;
      answers.insert(*trial.answer);
      expected.insert(trial.expected);
    }
    return answers.size() == 1 && expected.size() > 1 ? std::optional(*answers.begin())
                                                      : std::nullopt;
  }

  void count_answers() {
    report_.only_answer = only_answer();
    for (const auto& [input, trial] : examiner_.seen()) {
      if (!trial.answer) continue;
      ++report_.answered;
      report_.too_high += *trial.answer > trial.expected ? 1 : 0;
      report_.too_low += *trial.answer < trial.expected ? 1 : 0;
    }
  }

  const Exercise& exercise_;
  const Plan& plan_;
  const Program& program_;
  std::span<Runner> runners_;
  Report& report_;
  std::vector<Case> suite_;
  Random random_;
  Examiner examiner_;
  Text step_;
  std::function<double(long long)> fraction_;
  bool passed_suite_ = false;
};

}  // namespace

Report judge(const Exercise& exercise, const Submission& submission, const Plan& plan,
             std::span<Runner> runners) {
  const Statement statement = exercise.statement();
  Report report{
      .seed = plan.seed,
      .limits = limits_for(plan.seconds.value_or(statement.seconds),
                           plan.megabytes.value_or(statement.megabytes), submission.toolchain)};
  Program program(submission, report.limits);
  if (plan.on_progress) plan.on_progress({"compiling", "컴파일하는 중"}, std::nullopt);
  auto checked = std::async(runners.size() > 1 ? std::launch::async : std::launch::deferred, [&] {
    return program.is_native() ? program.build_with_sanitizers(runners.back()) : std::nullopt;
  });
  const std::optional<std::string> complaint = program.build(runners.front());
  report.warnings = program.warnings();
  report.warnings.insert(report.warnings.end(), plan.warnings.begin(), plan.warnings.end());
  if (complaint) {
    report.verdict = Verdict::compile_error;
    report.compiler_message = *complaint;
    return report;
  }
  const std::optional<Launch> with_sanitizers = checked.get();
  Inquiry inquiry(exercise, plan, program, runners, report);
  inquiry.run();
  if (with_sanitizers) inquiry.run_with_sanitizers(*with_sanitizers);
  return report;
}

}  // namespace bestplay::judge
