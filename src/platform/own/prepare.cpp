// From a layout to a problem that is ready, and sound as far as can be told.
#include <algorithm>

#include "base/printable.hpp"
#include "base/sorting.hpp"
#include "platform/machine_budget.hpp"
#include "platform/own/problem.hpp"
#include "platform/own/time_limit.hpp"

namespace bestplay::own {

OwnProblem::OwnProblem(Layout layout)
    : layout_(std::move(layout)),
      about_{.title = layout_.title,
             .level = 0,
             .tags = {},
             .seconds = layout_.seconds,
             .megabytes = layout_.megabytes,
             .examples = {}} {}

void OwnProblem::build_helpers() {
  struct Wanted {
    Role role;
    const Program& program;
    std::unique_ptr<Helper>& place;
  };
  std::vector<std::unique_ptr<Helper>> validators(layout_.validators.size());
  std::unique_ptr<Helper> checker;
  generators_.resize(layout_.generators.size());
  makers_.resize(layout_.tests.size());
  std::vector<Wanted> wanted;
  if (!layout_.references.empty())
    wanted.push_back({Role::reference, layout_.references.front(), reference_});
  if (layout_.checker) wanted.push_back({Role::checker, *layout_.checker, checker});
  for (std::size_t index = 0; index < validators.size(); ++index)
    wanted.push_back({Role::validator, layout_.validators[index], validators[index]});
  for (std::size_t index = 0; index < generators_.size(); ++index)
    wanted.push_back({Role::generator, layout_.generators[index], generators_[index]});
  for (std::size_t index = 0; index < makers_.size(); ++index) {
    if (const std::optional<Program>& maker = layout_.tests[index].maker)
      wanted.push_back({Role::generator, *maker, makers_[index]});
  }
  MachineBudget().for_each(wanted.size(), [&](std::size_t index) {
    wanted[index].place =
        std::make_unique<Helper>(wanted[index].role, wanted[index].program, about_);
  });
  referee_ = std::make_unique<Referee>(layout_, std::move(validators), std::move(checker));
}

void OwnProblem::add_to_suite(std::string input, Facts facts) {
  constexpr std::size_t most_bytes = 512 * megabyte;
  Facts& known = facts_of(input);
  if (known.is_in_suite) return;
  suite_bytes_ += input.size() + (facts.answer ? facts.answer->size() : 0);
  if (suite_bytes_ > most_bytes) {
    fail("the tests are too large: over {} MB in all", "테스트가 너무 큽니다(모두 합쳐 {} MB 초과)",
         most_bytes / megabyte);
  }
  known = std::move(facts);
  known.is_in_suite = true;
  suite_.push_back(std::move(input));
}

void OwnProblem::add_fixed_test(const TestFile& test, Helper* maker) {
  Facts facts{.origin = text("from {}", "{}", printable(test.input.string())),
              .answer_file = test.answer};
  if (test.answer) facts.answer = text_of_test(*test.answer);
  // A package vouches for its own tests, each under its own group's flags.
  if (layout_.compares_as_kattis) facts.admission = Referee::Admission{test.group};
  std::string input;
  if (maker == nullptr) {
    input = text_of_test(test.input);
  } else {
    const Run run = maker->run_fresh({}, "");
    if (!run.usage.succeeded())
      fail(maker->blame(text("failed ({})", "실행에 실패했습니다({})", maker->account_of(run))));
    input = with_last_line_end(printed_by(run));
  }
  // It may be meant, and it may be what a failed download left.
  if (!layout_.compares_as_kattis && (input.empty() || facts.answer == "")) {
    layout_.warnings.push_back(
        {"empty-test-file",
         text("{} is empty. Make sure that it should be.",
              "{} 파일이 비어 있습니다. 의도한 것인지 확인하세요.",
              printable((input.empty() ? test.input : test.answer.value()).string()))});
  }
  if (test.is_example) about_.examples.push_back(input);
  add_to_suite(std::move(input), std::move(facts));
}

void OwnProblem::add_generated_tests() {
  constexpr int most = 40;
  constexpr std::size_t most_bytes = 16 * megabyte;
  const MachineBudget clock;
  const engine::Deadline enough = clock.after(3);
  const std::size_t bytes_before = suite_bytes_;
  const int count = static_cast<int>(generators_.size());
  for (int made = 0; count > 0 && made < std::max(most, count); ++made) {
    if (made >= count && (clock.now() > enough || suite_bytes_ - bytes_before > most_bytes)) break;
    std::string input = generate(*generators_[made % count], made / count + 1);
    require_valid(input);
    Facts facts = facts_of(input);
    add_to_suite(std::move(input), std::move(facts));
  }
}

/// On the first few, since a brute force may be too slow for the rest.
void OwnProblem::hold_reference_to_answers() {
  const MachineBudget clock;
  const engine::Deadline enough = clock.after(0.5);
  for (const std::string& input : suite_) {
    const std::optional<Path> file = facts_of(input).answer_file;
    if (!file || engine::is_huge(input)) continue;
    const Run run = reference_->run_fresh({}, input, 1);
    if (run.usage.ending == Ending::cpu_limit || run.usage.ending == Ending::memory_limit) return;
    if (!run.usage.succeeded()) {
      fail(reference_->blame(text("failed on {} ({})", "{}에서 실패했습니다({})", described(input),
                                  reference_->account_of(run))));
    }
    const Ruling ruling = ruling_on(input, printed_by(run));
    if (ruling.kind == Ruling::Kind::checker_broke) fail(ruling.why);
    if (ruling.kind == Ruling::Kind::wrong) {
      fail(reference_->blame(text("gives {}, and {} has {}; one of the two is wrong",
                                  "출력은 {0}인데 {1} 파일에는 {2}입니다. 둘 중 하나가 틀렸습니다",
                                  Output::lines_of(run.output.head).in_a_sentence(),
                                  printable(file->string()), answer(input).in_a_sentence())));
    }
    if (clock.now() > enough) return;
  }
}

void OwnProblem::prepare(engine::JudgeRequest& request) {
  const auto begin = [&](const Text& step) {
    if (request.on_progress) request.on_progress(step, std::nullopt);
  };
  begin({"building the problem's programs", "문제의 프로그램을 빌드하는 중"});
  build_helpers();
  begin({"making the tests", "테스트를 준비하는 중"});
  if (layout_.has_no_input) add_to_suite("", {.admission = Referee::Admission{0}});
  for (std::size_t index = 0; index < makers_.size(); ++index)
    add_fixed_test(layout_.tests[index], makers_[index].get());
  makers_.clear();
  add_generated_tests();
  sort_by(suite_, [this](const std::string& input) {
    return std::pair(std::ranges::count(about_.examples, input) == 0, input.size());
  });
  if (about_.examples.empty()) about_.examples = {suite_.front()};
  require_valid(suite_.front());
  referee_->require_accepted(suite_.front(), group_of(suite_.front()), answer_of(suite_.front()));
  if (reference_) hold_reference_to_answers();
  const auto has_no_answer = [this](const std::string& input) {
    return answer(input).text().empty();
  };
  if (reference_ && std::ranges::all_of(suite_, has_no_answer))
    fail(reference_->blame(
        {"prints nothing, on every input", "어떤 입력에도 아무것도 출력하지 않습니다"}));
  std::ranges::copy(layout_.warnings, std::back_inserter(request.warnings));
  if (!layout_.time_rule || request.seconds) return;
  if (!reference_) {
    request.warnings.push_back(
        {"time-limit-assumed",
         text(
             "The package has no accepted submission to derive a time limit from, so {:g} s was "
             "assumed. --time-limit sets it.",
             "시간 제한을 계산할 정답 코드가 패키지에 없어 {:g}초로 가정했습니다. --time-limit으로 "
             "바꿀 수 있습니다.",
             about_.seconds)});
    return;
  }
  begin({"timing the accepted submissions", "정답 코드의 실행 시간을 재는 중"});
  about_.seconds = derived_seconds(layout_, about_, *reference_, suite_);
}

}  // namespace bestplay::own
