#include "own/referee.hpp"

#include <algorithm>

#include "base/printable.hpp"
#include "languages/crashes.hpp"

namespace bestplay::own {
namespace {

constexpr int kattis_accepts = 42;
constexpr int kattis_refuses = 43;

/// Python, Java and Node end with status 1 after any uncaught error, which is also testlib's "wrong
/// answer". Only a failed assertion is meant so.
bool has_crashed(const Run& run) {
  return run.crash && run.crash->kind != Crash::Kind::exit_status &&
         run.crash->kind != Crash::Kind::failed_assertion;
}

/// After `_pc(n)` testlib exits with n, which may be 0, so only its words tell.
bool gives_part_marks(const Run& run) {
  return std::ranges::any_of(split(run.errors.tail, '\n'), [](const std::string& line) {
    return line.find("partially correct (") != std::string::npos && !line.starts_with("ok ") &&
           !line.starts_with("FAIL ");
  });
}

Ruling::Kind kind_of_ruling(const Run& run, Convention convention) {
  if (run.usage.ending != Ending::exited) return Ruling::Kind::checker_broke;
  const bool is_kattis = convention == Convention::kattis;
  const int status = run.usage.code;
  if (!is_kattis && gives_part_marks(run)) return Ruling::Kind::wrong;
  if (status == (is_kattis ? kattis_accepts : 0)) return Ruling::Kind::right;
  // testlib's: wrong answer, presentation error, dirt after the output, points in place of a
  // verdict, and an output that ends early.
  const bool refuses =
      is_kattis ? status == kattis_refuses
                : std::ranges::count(std::array{1, 2, 4, 7, 8}, status) > 0 && !has_crashed(run);
  return refuses ? Ruling::Kind::wrong : Ruling::Kind::checker_broke;
}

}  // namespace

Validators::Validators(const Layout& layout, std::vector<std::unique_ptr<Helper>> validators,
                       std::unique_ptr<Helper> checker)
    : groups_(layout.groups), validators_(std::move(validators)), checker_(std::move(checker)) {
  for (const Group& group : groups_) {
    comparisons_.push_back(layout.compares_as_kattis && !checker_
                               ? kattis_comparison(group.for_checker)
                               : Comparison{});
  }
}

std::optional<Text> Validators::refusal_of(const std::string& input, const Group& group) {
  for (const std::unique_ptr<Helper>& validator : validators_) {
    const Program& program = validator->program();
    auto given = group.for_validators.find(program.name);
    if (given == group.for_validators.end()) given = group.for_validators.find("");
    const Run run =
        validator->run(given != group.for_validators.end() ? given->second : Arguments(), input,
                       [](const Run& one) { return one.usage.ending == Ending::exited; });
    const bool is_content = run.usage.code == kattis_accepts ||
                            (run.usage.code == 0 && program.convention != Convention::kattis);
    if (run.usage.ending == Ending::exited && is_content) continue;
    return text("{} refuses it ({})", "{}에서 거부했습니다({})", validator->name(),
                validator->account_of(run));
  }
  return std::nullopt;
}

Validators::Admission Validators::admit(const std::string& input) {
  Admission admission;
  for (std::size_t group = 0; group < groups_.size(); ++group) {
    const std::optional<Text> refusal = refusal_of(input, groups_[group]);
    if (!refusal) return {group};
    admission.refusal = *refusal;
  }
  return admission;
}

std::optional<Text> Validators::drop_validators_that_refuse(const std::string& input,
                                                            std::size_t group) {
  std::optional<Text> refusal = refusal_of(input, groups_[group]);
  if (refusal) validators_.clear();
  return refusal;
}

bool Validators::is_only_for_checker(const std::string& answer) const {
  return checker_ && (checker_->program().convention == Convention::kattis ||
                      Output::lines_of(answer).text().empty());
}

Ruling Validators::ask_checker(const std::string& input, std::size_t group,
                               const std::string& answer, const std::string& printed) {
  const Convention convention = checker_->program().convention;
  const bool is_kattis = convention == Convention::kattis;
  Arguments arguments{checker_->hand_over("input", input)};
  if (is_kattis) {
    arguments.push_back(checker_->hand_over("answer", answer));
    arguments.emplace_back(Helper::its_own_folder);
    std::ranges::copy(groups_[group].for_checker, std::back_inserter(arguments));
  } else {
    // As testcase.ac hands them over; its checkers refuse a space at the end of a line.
    arguments.push_back(checker_->hand_over("output", Output::lines_of(printed).trimmed()));
    arguments.push_back(checker_->hand_over("answer", Output::lines_of(answer).trimmed()));
  }
  const Run run =
      checker_->run(arguments, is_kattis ? std::string_view(printed) : "", [&](const Run& one) {
        return kind_of_ruling(one, convention) != Ruling::Kind::checker_broke;
      });
  const Ruling::Kind kind = kind_of_ruling(run, convention);
  if (kind == Ruling::Kind::checker_broke)
    return {kind, checker_->blame(
                      text("failed ({})", "실행에 실패했습니다({})", checker_->account_of(run)))};
  std::string said = split(checker_->message(), '\n').front();
  if (said.empty()) said = last_words_of(run.errors.head.empty() ? run.output : run.errors);
  return {kind, said.empty()
                    ? Text{"the checker refuses this output", "체커가 이 출력을 거부했습니다"}
                    : text("the checker says: {}", "체커의 메시지: {}", printable(said, 200))};
}

Ruling Validators::rule(const std::string& input, std::size_t group, const std::string& answer,
                        const std::string& printed) {
  if (printed == answer && !is_only_for_checker(answer)) return {};
  return checker_ ? ask_checker(input, group, answer, printed)
                  : compare(comparisons_[group], answer, printed);
}

void Validators::require_accepted(const std::string& input, std::size_t group,
                                  const std::string& answer) {
  if (!checker_) return;
  const Ruling ruling = ask_checker(input, group, answer, answer);
  if (ruling.kind == Ruling::Kind::checker_broke) fail(ruling.why);
  if (ruling.kind == Ruling::Kind::right) return;
  fail(checker_->blame(text("refuses the problem's own answer, so it or that answer is wrong ({})",
                            "문제의 정답을 거부하므로 체커나 정답이 잘못되었습니다({})",
                            ruling.why)));
}

}  // namespace bestplay::own
