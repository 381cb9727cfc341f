// The last stage after a failure: the lines to look at.
#include <algorithm>

#include "base/printable.hpp"
#include "explain/cost/hang.hpp"
#include "explain/repair/diff.hpp"
#include "explain/repair/search.hpp"

namespace bestplay {
namespace {

Suspect suspect_at(const Editable& source, int line, int end_line, Evidence evidence, Text reason) {
  const std::vector<std::string> lines = split(source.text, '\n');
  Suspect suspect{line, end_line, std::move(reason), evidence};
  for (int number = line; number <= end_line && number <= std::ssize(lines); ++number)
    suspect.code.push_back(lines[number - 1]);
  return suspect;
}

void add_symptoms(const Editable& source, Report& report) {
  const Trial& failure = report.counterexample.value();
  const std::optional<int> line = failure.run.crash ? failure.run.crash->line : std::nullopt;
  if (line && *line <= line_at(source.text, source.text.size()) &&
      failure.verdict == Verdict::runtime_error) {
    report.suspects.push_back(
        suspect_at(source, *line, *line, Evidence::crash,
                   {"The program crashes here. The cause may be earlier.",
                    "프로그램이 이 줄에서 비정상 종료합니다. 원인은 더 앞에 있을 수도 있습니다."}));
  }
  const std::map<WarningKind, Text> reasons{
      {WarningKind::out_of_bounds,
       {"This line reads or writes outside an array. The cause may be earlier.",
        "이 줄에서 배열 범위를 벗어납니다. 원인은 더 앞에 있을 수도 있습니다."}},
      {WarningKind::unset_value,
       {"This line uses a value that was never set. Look for a local variable or array that is "
        "declared without one.",
        "이 줄에서 초기화하지 않은 값을 사용합니다. 초깃값 없이 선언한 지역 변수나 배열을 "
        "찾아보세요."}},
      {WarningKind::undefined_behaviour,
       {"This line does something that the language leaves undefined.",
        "이 줄에서 정의되지 않은 동작이 일어납니다."}}};
  for (const Warning& warning : report.warnings) {
    if (!warning.line || !reasons.contains(warning.kind)) continue;
    report.suspects.push_back(suspect_at(source, *warning.line, *warning.line, Evidence::sanitizer,
                                         reasons.at(warning.kind)));
  }
}

void add_hang(Judging& judging, const Editable& source, const SyntaxTree& tree) {
  const Trial& failure = judging.report.counterexample.value();
  // On a huge input, a loop may have any number of rounds to do.
  if (!failure.passed_a_limit() || is_huge(failure.input)) return;
  Limits limits = judging.report.limits;
  limits.cpu_seconds = std::min({limits.cpu_seconds, 1.0, judging.request.repair_seconds / 4});
  const std::unique_ptr<Runner> counted = judging.runner.runner_for(with_counted_loops(tree));
  if (counted->build(limits).complaint) return;
  counted->start({.input = failure.input, .limits = limits});
  const Run run = counted->wait().run;
  const std::optional<EndlessLoop> loop = endless_loop_in(run.errors.head);
  if (!loop || run.usage.ending == Ending::exited || !run.errors.is_whole) return;
  judging.report.suspects.push_back(suspect_at(
      source, loop->line, loop->line, Evidence::hang,
      text("This loop had gone round at least {} times, and not ended, when it was stopped.",
           "실행을 중단했을 때 이 반복문은 {}번 넘게 돌고도 끝나지 않은 상태였습니다.",
           loop->rounds)));
}

Clues clues_in(const AnyProblem& problem, const Report& report) {
  Clues clues;
  for (const Suspect& suspect : report.suspects) clues.lines.push_back(suspect.line);
  for (const Warning& warning : report.warnings) {
    if (warning.line) clues.lines.push_back(*warning.line);
    clues.leaves_an_array = clues.leaves_an_array || warning.kind == WarningKind::out_of_bounds;
  }
  const std::optional<Crash>& crash = report.counterexample.value().run.crash;
  if (crash && crash->kind == Crash::Kind::index_out_of_range) clues.leaves_an_array = true;
  if (report.diagnosis.empty()) return clues;
  for (const int index : report.diagnosis.front()) {
    const Mistake& mistake = problem.modelled()->mistakes()[index];
    clues.rule += join({mistake.id, mistake.plays_as_if.english, mistake.kind->where.english}, " ");
  }
  return clues;
}

void add_repairs(const Editable& source, const std::vector<Repair>& repairs, Report& report) {
  std::vector<Suspect> suspects;
  for (const Repair& repair : repairs) {
    for (const Spot& spot : repair.spots) {
      const int line = line_at(source.text, spot.begin);
      const int end_line = line_at(source.text, std::max(spot.begin + 1, spot.end) - 1);
      suspects.push_back(
          suspect_at(source, line, end_line, Evidence::repair, reason_for(spot.fault)));
      suspects.back().fix = {diff_between(source, repair.source), repair.tests_passed,
                             repair.source};
    }
  }
  for (Suspect& symptom : report.suspects) {
    if (std::ranges::count(suspects, symptom.line, &Suspect::line) == 0)
      suspects.push_back(std::move(symptom));
  }
  report.suspects = std::move(suspects);
}

/// An edit can pass a few tests by chance.
std::vector<Repair> weighed(std::vector<Repair> repairs, const AnyProblem& problem,
                            Report& report) {
  constexpr long long too_few = 5;
  constexpr long long enough = 50;
  if (repairs.empty() || problem.modelled() != nullptr) return repairs;
  const long long passed = repairs.front().tests_passed;
  if (passed < too_few) {
    report.edits_tried = 0;  // Or the report would say that none passes.
    report.warnings.push_back({WarningKind::edit_barely_tested, {counted(passed, "input")}});
    return {};
  }
  if (passed >= enough && problem.has_generator()) return repairs;
  report.warnings.push_back(
      {problem.has_generator() ? WarningKind::edit_passes_few : WarningKind::edit_lacks_generator,
       {counted(passed, "input")}});
  return repairs;
}

}  // namespace

void Judging::find_the_line() {
  constexpr std::size_t largest_searched = 64 * 1024;  // Edits grow with its square.
  if (!build.editable || !report.counterexample) return;
  const Editable& source = *build.editable;
  add_symptoms(source, report);
  // An edit is found by the answers that it mends, and these are all right.
  if (report.verdict == Verdict::undefined_behaviour) return;
  if (request.repair_seconds <= 0 || request.only_examples) return;
  if (!source.is_whole_program) {
    return report.warnings.push_back({WarningKind::search_needs_one_file});
  }
  if (source.text.size() > largest_searched) {
    return report.warnings.push_back({WarningKind::search_needs_smaller_source});
  }
  const Deadline deadline = budget.after(request.repair_seconds);
  const SyntaxTree tree(source.dialect, source.text);
  if (request.on_explained) request.on_explained(report);
  try {
    add_hang(*this, source, tree);
    std::vector<Repair> repairs =
        search_for_repairs(*this, tree, clues_in(problem, report), deadline);
    add_repairs(source, weighed(std::move(repairs), problem, report), report);
  } catch (const Error& error) {
    report.warnings.push_back({WarningKind::search_stopped, {text_of(error)}});
  } catch (...) {
    report.cut_short.insert(Stage::repair);  // For the report that follows Ctrl-C.
    throw;
  }
}

}  // namespace bestplay
