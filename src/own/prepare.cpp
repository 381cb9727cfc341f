// From a layout to a problem that is ready, and sound as far as can be told.
#include <algorithm>

#include "base/printable.hpp"
#include "own/problem.hpp"
#include "own/seeds.hpp"
#include "own/time_limit.hpp"
#include "runner/machine_budget.hpp"
#include "runner/sandbox.hpp"

namespace bestplay::own {

OwnProblem::OwnProblem(Layout layout)
    : layout_(std::move(layout)),
      about_{.title = layout_.title,
             .level = 0,
             .tags = {},
             .seconds = layout_.seconds,
             .megabytes = layout_.megabytes,
             .examples = {},
             .has_allowances = layout_.has_allowances} {}

void OwnProblem::build_helpers(const About& stated) {
  struct Wanted {
    ProgramKind role;
    const Program& program;
    std::unique_ptr<Helper>& place;
  };
  std::vector<std::unique_ptr<Helper>> validators(layout_.validators.size());
  std::unique_ptr<Helper> checker;
  generators_.resize(layout_.generators.size());
  makers_.resize(layout_.tests.size());
  std::vector<Wanted> wanted;
  if (!layout_.references.empty())
    wanted.push_back({ProgramKind::reference, layout_.references.front(), reference_});
  if (layout_.checker) wanted.push_back({ProgramKind::checker, *layout_.checker, checker});
  for (std::size_t index = 0; index < validators.size(); ++index)
    wanted.push_back({ProgramKind::validator, layout_.validators[index], validators[index]});
  for (std::size_t index = 0; index < generators_.size(); ++index)
    wanted.push_back({ProgramKind::generator, layout_.generators[index], generators_[index]});
  for (std::size_t index = 0; index < makers_.size(); ++index) {
    if (const std::optional<Program>& maker = layout_.tests[index].maker)
      wanted.push_back({ProgramKind::generator, *maker, makers_[index]});
  }
  MachineBudget().for_each(wanted.size(), [&](std::size_t index) {
    wanted[index].place = std::make_unique<Helper>(wanted[index].role, wanted[index].program,
                                                   stated, layout_.is_sandboxed);
  });
  referee_ = std::make_unique<Validators>(layout_, std::move(validators), std::move(checker));
}

/// An input is run once, and its output must then satisfy every test that has it.
void OwnProblem::add_repeat(Facts& known, const Facts& again) const {
  if (!again.answer_file || !again.answer) return;
  const std::size_t group = again.admission ? again.admission->group.value_or(0) : 0;
  if (known.answer == again.answer && layout_.groups.size() == 1) return;
  if (known.answer_file && known.answer && !referee_->has_checker() &&
      !layout_.compares_as_kattis &&
      referee_->rule("", group, *again.answer, *known.answer).kind != Ruling::Kind::right) {
    fail("{} and {} are different answers to the same input",
         "{} 파일과 {} 파일은 입력이 같은데 정답이 다릅니다",
         printable(known.answer_file->string()), printable(again.answer_file->string()));
  }
  known.repeats.emplace_back(group, *again.answer);
}

void OwnProblem::add_to_suite(std::string input, Facts facts) {
  constexpr std::size_t most_bytes = 512 * megabyte;
  Facts& known = facts_of(input);
  if (known.is_in_suite) return add_repeat(known, facts);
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
  const std::string name = printable(layout_.shown(test.input).string());
  Facts facts{.origin = text("from {}", "{}", name)};
  if (test.answer) {
    facts.answer = text_of_test(*test.answer);
    facts.answer_file = layout_.shown(*test.answer);
  }
  // A package vouches for its own tests, each under its own group's flags.
  if (layout_.compares_as_kattis) facts.admission = Validators::Admission{test.group};
  std::string input;
  if (maker == nullptr) {
    input = text_of_test(test.input);
  } else {
    const Run run = maker->run_fresh({}, "");
    if (!run.usage.succeeded())
      fail(maker->blame(text("failed ({})", "실행에 실패했습니다({})", maker->account_of(run))));
    input = as_a_test(printed_by(run));
  }
  // It may be meant, and it may be what a failed download left.
  if (!layout_.compares_as_kattis && (input.empty() || (facts.answer == "" && !layout_.checker))) {
    layout_.warnings.push_back(
        {WarningKind::empty_test_file,
         {verbatim(input.empty() ? name : printable(facts.answer_file.value().string()))}});
  }
  if (test.is_example) about_.examples.push_back(input);
  add_to_suite(std::move(input), std::move(facts));
}

/// How many there are depends on their sizes alone, and never on the time that they take.
void OwnProblem::add_generated_tests() {
  constexpr std::size_t most = 40;
  constexpr std::size_t most_bytes = 16 * megabyte;
  const std::size_t count = generators_.size();
  for (const std::unique_ptr<Helper>& generator : generators_) {
    const std::vector<std::string> inputs = repeatable_inputs(
        *generator, static_cast<int>((most + count - 1) / count), most_bytes / count);
    if (count == 1 && inputs.size() > 1 &&
        std::ranges::count(inputs, inputs.front()) == std::ssize(inputs)) {
      layout_.warnings.push_back({WarningKind::seed_ignored, {generator->name()}});
    }
    for (int seed = 0; const std::string& input : inputs) {
      note_origin(input, *generator, ++seed);
      require_valid(input);
      if (!facts_of(input).is_in_suite) add_to_suite(input, facts_of(input));
    }
  }
}

void OwnProblem::add_given_inputs(const std::vector<GivenInput>& given, CheckRequest& request) {
  for (const GivenInput& one : given) {
    std::string input;
    try {
      input = read(one.input);
    } catch (const Error& error) {
      fail("{}: {}", "{}: {}", one.name == "-" ? "stdin" : printable(one.name), text_of(error));
    }
    if (layout_.has_inputs()) {
      request.given_inputs.push_back({one.name, input});
    } else if (!facts_of(input).is_in_suite) {
      about_.examples.push_back(input);
      add_to_suite(input, facts_of(input));
    }
  }
}

/// A validator that refuses everything would make any failing input look as small as can be.
void OwnProblem::hold_validators_to_the_package() {
  const std::string& test = suite_.front();
  const std::optional<Text> refusal = referee_->drop_validators_that_refuse(test, group_of(test));
  if (!refusal) return;
  layout_.warnings.push_back({WarningKind::validators_left_out, {described(test), *refusal}});
}

void OwnProblem::require_reference_to_heed_inputs() const {
  constexpr std::size_t enough_to_differ = 5;
  const Output first = answer(suite_.front());
  const std::vector<Path>& data = reference_->belongings().data;
  const bool may_read_a_sample = !data.empty() && suite_.size() >= enough_to_differ;
  if ((!first.text().empty() && !may_read_a_sample) ||
      std::ranges::any_of(suite_, [&](const std::string& input) { return answer(input) != first; }))
    return;
  fail(reference_->blame(
      first.text().empty()
          ? Text{"prints nothing, on every input", "어떤 입력에도 아무것도 출력하지 않습니다"}
          : text("prints the same on every input; it may be reading {} in place of standard input",
                 "어떤 입력에도 같은 답을 출력합니다. 표준 입력 대신 {} 파일을 읽는 것 같습니다",
                 printable(data.front().filename().string()))));
}

/// On the first few, since a brute force may be too slow for the rest.
void OwnProblem::hold_reference_to_answers() {
  constexpr double most_cpu_seconds = 0.5;
  double spent = 0;
  for (const std::string& input : suite_) {
    const std::optional<Path> file = facts_of(input).answer_file;
    if (!file || is_huge(input)) continue;
    const Run run = reference_->run_fresh({}, input, 1);
    if (run.usage.ending == Ending::cpu_limit || run.usage.ending == Ending::memory_limit) return;
    if (!run.usage.succeeded()) {
      fail(reference_->blame(text("failed on {} ({})", "{}에서 실패했습니다({})", described(input),
                                  reference_->account_of(run))));
    }
    const Ruling ruling = rule(input, printed_by(run));
    if (ruling.kind == Ruling::Kind::checker_broke) fail(ruling.why);
    if (ruling.kind == Ruling::Kind::wrong && referee_->is_only_for_checker(answer_of(input))) {
      fail(reference_->blame(
          text("is refused on {}, so it or the checker is wrong ({})",
               "{}에서 오답 판정을 받습니다. 정답 코드나 체커가 잘못되었습니다({})",
               described(input), ruling.why)));
    }
    if (ruling.kind == Ruling::Kind::wrong) {
      fail(reference_->blame(text("gives {}, and {} has {}; one of the two is wrong",
                                  "출력은 {0}인데 {1} 파일에는 {2}입니다. 둘 중 하나가 틀렸습니다",
                                  Output::lines_of(run.output.head).in_a_sentence(),
                                  printable(file->string()), answer(input).in_a_sentence())));
    }
    spent += run.usage.cpu_seconds;
    if (spent > most_cpu_seconds) return;
  }
}

void OwnProblem::prepare(CheckRequest& request, const Listener& listener,
                         const std::vector<GivenInput>& given) {
  const auto begin = [&](Activity activity) {
    if (listener) listener(progress_finding({activity}));
  };
  begin(Activity::building_problem);
  for (const Path& path : layout_.given_paths) sandbox::conceal(path);
  build_helpers(request.limits_of(about_));
  begin(Activity::making_tests);
  if (layout_.has_no_input) add_to_suite("", {.admission = Validators::Admission{0}});
  for (std::size_t index = 0; index < makers_.size(); ++index)
    add_fixed_test(layout_.tests[index], makers_[index].get());
  makers_.clear();
  add_generated_tests();
  if (!layout_.has_inputs()) add_given_inputs(given, request);
  std::ranges::stable_sort(suite_, {}, [this](const std::string& input) {
    return std::pair(std::ranges::count(about_.examples, input) == 0, input.size());
  });
  if (about_.examples.empty()) about_.examples = {suite_.front()};
  require_valid(suite_.front());
  if (layout_.compares_as_kattis) hold_validators_to_the_package();
  require_answer_accepted(suite_.front());
  if (reference_) hold_reference_to_answers();
  if (reference_) require_reference_to_heed_inputs();
  if (layout_.has_inputs()) add_given_inputs(given, request);
  std::ranges::copy(layout_.warnings, std::back_inserter(request.warnings));
  if (!layout_.time_rule || request.seconds) return;
  if (!reference_) {
    request.warnings.push_back(
        {WarningKind::time_limit_assumed, {verbatim(fmt::format("{:g}", about_.seconds))}});
    return;
  }
  begin(Activity::timing_references);
  about_.seconds = derived_seconds(layout_, about_, *reference_, suite_);
}

}  // namespace bestplay::own
