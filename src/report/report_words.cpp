#include "report/report_words.hpp"

#include <algorithm>
#include <span>

#include "base/printable.hpp"
#include "report/cause.hpp"

namespace bestplay {
namespace {

constexpr std::size_t line_room = 80;

/// A few lines up to and past line `focus`, counted from 0, with the number of those left out.
Text lines_around(const std::vector<std::string>& lines, std::size_t focus) {
  constexpr std::size_t most = 6;
  if (lines.size() == 1 && lines.front().empty()) return {"(nothing)", "(없음)"};
  const std::size_t end = std::min(lines.size(), std::max(most, focus + 2));
  const std::size_t begin = end - std::min(end, most);
  Text shown = verbatim(join(std::vector(lines.begin() + static_cast<std::ptrdiff_t>(begin),
                                         lines.begin() + static_cast<std::ptrdiff_t>(end)),
                             "\n"));
  if (begin > 0)
    shown =
        text("({} above)\n", "(앞의 {}줄 생략)\n", counted(static_cast<long long>(begin), "line")) +
        shown;
  if (end == lines.size()) return shown;
  return shown + text("\n({} below)", "\n(뒤의 {}줄 생략)",
                      counted(static_cast<long long>(lines.size() - end), "line"));
}

Text trend_of(const Report& report, Goal goal) {
  if (report.only_answer) {
    return text(
        "It answers {} on every input: look at how it reads the input and keeps its answer.",
        "어떤 입력에도 출력이 {}입니다. 입력을 읽는 곳과 답을 갱신하는 곳을 보세요.",
        report.only_answer->in_a_sentence());
  }
  if (goal == Goal::none || (report.too_good > 0 && report.too_good < report.wrong)) {
    const Text counts = report.too_high + report.too_low == 0
                            ? Text{}
                            : text(" ({} too high, {} too low)", "(더 큰 값 {}개, 더 작은 값 {}개)",
                                   report.too_high, report.too_low);
    return text(
        "It is wrong on {} of {} inputs{}: one step may be played differently.",
        "입력 {1}개 중 {0}개에서 틀립니다{2}. 어느 한 단계를 규칙과 다르게 진행하는 듯합니다.",
        report.wrong, report.answered, counts);
  }
  if (goal == Goal::minimum) {
    return report.too_good > 0
               ? text(
                     "It finds a way that is too short, or where there is none ({} of {} inputs): "
                     "it may allow what the rules forbid.",
                     "정답보다 짧은 방법을 찾거나, 불가능한데도 답을 냅니다(입력 {1}개 중 {0}개). "
                     "규칙에 어긋나는 경우를 허용하는 듯합니다.",
                     report.wrong, report.answered)
               : text(
                     "It finds a longer way, or none ({} of {} inputs): it may miss a legal "
                     "choice.",
                     "정답보다 긴 방법을 찾거나 아예 찾지 못합니다(입력 {1}개 중 {0}개). 가능한 "
                     "경우를 빠뜨리는 듯합니다.",
                     report.wrong, report.answered);
  }
  if (report.too_good > 0) {
    return text(
        "Its answers run high ({} of {} inputs): it may allow what the rules forbid, or "
        "count something twice.",
        "출력이 정답보다 큽니다(입력 {1}개 중 {0}개). 규칙에 어긋나는 경우를 허용하거나 "
        "무언가를 두 번 세는 듯합니다.",
        report.wrong, report.answered);
  }
  return text("Its answers run low ({} of {} inputs): it may miss a legal choice.",
              "출력이 정답보다 작습니다(입력 {1}개 중 {0}개). 가능한 경우를 빠뜨리는 듯합니다.",
              report.wrong, report.answered);
}

/// Each starts with `file:line:`, as editors link it, and has its code below.
std::vector<std::string> compile_error_lines(const std::vector<CompileError>& errors) {
  std::vector<std::string> lines;
  for (const CompileError& error : errors) {
    const std::string place =
        error.line > 0 ? fmt::format("{}:{}: ", printable(error.file), error.line) : "";
    lines.push_back(place + printable(error.message, 300));
    const std::size_t indent = error.code.find_first_not_of(" \t\r");
    if (indent != std::string::npos)
      lines.push_back("    " + printable(error.code.substr(indent), 160));
  }
  return lines;
}

}  // namespace

Text summary_of(const Problem& problem, const Mistakes& made, Text summary) {
  for (const int index : made) {
    if (index != made.front()) summary += {", and ", ". 또한 "};
    summary += problem.mistakes()[index].plays_as_if;
  }
  return summary + verbatim(".");
}

Text share_of_wrong_answers(const Report& report) {
  return text("It is wrong on {} of the {} tried.", "넣어 본 입력 {1}개 중 {0}개에서 틀립니다.",
              report.wrong, counted(report.answered, "input"));
}

Text headline(const Report& report) {
  Text verdict = name_of(report.verdict);
  if (report.verdict == Verdict::compile_error) return verdict;
  if (report.verdict == Verdict::incomplete) {
    return text("{}: stopped after {}, before all the tests had run. That is no verdict.",
                "{}: 입력 {}개까지만 넣어 보고 멈췄습니다. 맞았는지는 알 수 없습니다.", verdict,
                counted(report.tests_run, "input"));
  }
  if (report.verdict == Verdict::undefined_behaviour) return verdict;
  if (report.verdict != Verdict::accepted) {
    return text("{} (found at test {})", "{} ({}번째 테스트에서 발견)", verdict, report.tests_run);
  }
  if (report.only_examples) {
    return text(
        "Passed {}, with no search. That says little: check without --samples before you submit.",
        "입력 {}개만 넣어 보았고 모두 통과했습니다. 제출 전에 --samples 없이 채점해 보세요.",
        counted(report.tests_run, "input"));
  }
  if (report.has_users_tests) {
    return text(
        "{}: no failure on {}. That is only as strong as these tests are.",
        "{} 입력 {}개에서 틀린 곳을 찾지 못했습니다. 이 테스트에 없는 경우는 알 수 없습니다.",
        verdict, counted(report.tests_run, "input"));
  }
  return text("{}: no failure on {}. That is strong evidence, not a proof.",
              "{} 입력 {}개에서 틀린 곳을 찾지 못했습니다. 강한 근거이지만 증명은 아닙니다.",
              verdict, counted(report.tests_run, "input"));
}

Text run_headline(const Report& report) {
  if (report.verdict != Verdict::accepted) return name_of(report.verdict);
  return {"Right on this input", "이 입력에서는 맞았습니다"};
}

std::string shown_output(const Trial& trial) {
  constexpr std::size_t room = 30;
  const Capture& output = trial.run.output;
  if (output.head.size() <= 2 * room) return printable(output.head);
  std::string_view end = std::string_view(output.tail).substr(output.tail.size() - room);
  while (!end.empty() && (end.front() & 0xC0) == 0x80) end.remove_prefix(1);
  return printable(output.head, room) + printable(end);
}

std::vector<Remark> outcome_remarks(const Trial& trial, const Report& report) {
  const Capture& output = trial.run.output;
  const std::vector<std::string> wanted = printable_lines(trial.expected.trimmed(), line_room);
  std::vector<std::string> printed =
      printable_lines(Output::lines_of(output.head).trimmed(), line_room);
  // Debug prints come before a lone answer. Of many lines, those where the two part matter.
  std::size_t focus = std::ranges::mismatch(printed, wanted).in1 - printed.begin();
  if (wanted.size() == 1 && printed.size() > 1) {
    printed = printable_lines(output.is_whole ? output.head : "...\n" + output.tail, line_room);
    focus = printed.size();
  }
  const bool bare = trial.answer && output.head == trial.answer->trimmed();
  std::vector<Remark> remarks{
      {{"Expected", "정답"}, lines_around(wanted, focus), wanted.size() > 1},
      {{"Actual", "출력"}, lines_around(printed, focus), printed.size() > 1}};
  // A checker may rule with no answer to show.
  if (trial.ruling && trial.expected.text().empty())
    remarks.front().words = {"(the problem gives an empty answer)",
                             "(문제에 주어진 정답이 비어 있음)"};
  if (printed.size() == 1 && !output.head.empty() && !bare)
    remarks.back().words = verbatim('"' + shown_output(trial) + '"');
  if (const Text cause = cause_of(trial, report); !cause.empty()) {
    remarks.push_back({{"Cause", "원인"}, cause});
  }
  return remarks;
}

Text counterexample_heading(const Report& report) {
  if (report.minimal) return {"Input (no smaller step fails):", "반례(더 줄일 수 없음):"};
  if (!report.cut_short.contains(Stage::shrinking)) return {"Input:", "반례:"};
  return {"Input (shrinking stopped early, for lack of time):",
          "반례(시간이 모자라 줄이다가 멈춤):"};
}

Text shown_input(const std::string& input) {
  if (input.empty()) return {"(nothing)", "(없음)"};
  if (!is_huge(input))
    return verbatim(join(printable_lines(input.substr(0, input.size() - 1)), "\n"));
  return text("({} KB, too large to show; --save DIR writes it to a file)",
              "({} KB라서 표시하지 않습니다. --save DIR을 붙이면 파일로 저장합니다)",
              input.size() / 1024);
}

std::vector<Remark> own_input_remarks(const Report& report) {
  if (!report.given_failure) return {};
  const Trial& trial = report.given_failure->trial;
  std::vector<Remark> remarks = outcome_remarks(trial, report);
  remarks.resize(2);  // The cause is the counterexample's.
  remarks.insert(remarks.begin(), {{"Your input", "내 입력"},
                                   text("{} fails too; the input above was shrunk from it.",
                                        "{}에서도 틀립니다. 위 반례는 이 입력을 줄인 것입니다.",
                                        report.given_failure->name == "-"
                                            ? Text{"Standard input", "표준 입력"}
                                            : verbatim(printable(report.given_failure->name)))});
  return remarks;
}

std::vector<Remark> cut_short_remarks(const Report& report) {
  const std::array<Text, 5> words{report.verdict == Verdict::incomplete
                                      ? Text{}  // The headline says it.
                                      : Text{"The values were compared on only part of the suite.",
                                             "값은 테스트 일부에서만 비교했습니다."},
                                  {},  // The counterexample's own heading says it.
                                  {"The search for the mistake had fewer answers than it wanted.",
                                   "실수를 찾는 데 필요한 만큼 실행해 보지 못했습니다."},
                                  {"The search for bad memory accesses tried only some inputs.",
                                   "잘못된 메모리 접근은 일부 입력에서만 검사했습니다."},
                                  report.has_untested_edit
                                      ? Text{"An edit was still being tested when time ran out.",
                                             "수정 하나를 검증하던 중에 시간이 다 되었습니다."}
                                      : Text{"The search for the line did not try every edit.",
                                             "틀린 줄 찾기에서 모든 수정을 해 보지는 못했습니다."}};
  const Text tip{" A larger --repair-budget may find the line.",
                 " --repair-budget을 늘리면 찾을 수도 있습니다."};
  std::vector<Remark> remarks;
  for (const Stage stage : report.cut_short) {
    const Text& said = words[static_cast<int>(stage)];
    if (said.empty()) continue;
    remarks.push_back({.label = {"Cut short", "시간 부족"},
                       .words = said,
                       .option_tip = stage == Stage::repair ? tip : Text{}});
  }
  return remarks;
}

std::vector<Remark> diagnosis_remarks(const AnyProblem& judged, const Report& report,
                                      bool follows_a_line) {
  if (!report.wants_diagnosis() || (follows_a_line && report.diagnosis.empty())) return {};
  if (judged.modelled() == nullptr) {
    return {{{"Pattern", "경향"},
             report.only_answer ? trend_of(report, Goal::none) : share_of_wrong_answers(report)}};
  }
  const Problem& problem = *judged.modelled();
  if (follows_a_line) {
    const Mistakes& made = report.diagnosis.front();
    return {{{"Effect", "그 결과"},
             summary_of(problem, made) + verbatim(" (" + problem.id_of(made) + ')'),
             /*is_verbatim=*/false,
             /*has_code=*/true}};
  }
  const Text label{"Mistake", "실수"};
  if (report.diagnosis.empty()) {
    const Text none =
        report.cut_short.contains(Stage::diagnosis)
            ? Text{}
            : Text{"No known mistake fits. ", "알려진 실수 중에는 맞는 것이 없습니다. "};
    return {{label, none + trend_of(report, problem.answer_form().goal)}};
  }
  const Mistakes& best = report.diagnosis.front();
  std::vector<Remark> remarks{{label, text("{} (predicts its output on all {} inputs tried)",
                                           "{} (넣어 본 입력 {}개에서 출력이 모두 일치)",
                                           problem.id_of(best), report.answered)},
                              {{}, summary_of(problem, best)}};
  for (const int index : best) {
    remarks.push_back({{"Rule", "규칙"}, problem.mistakes()[index].kind->rule});
    remarks.push_back({{"Look at", "살펴볼 곳"}, problem.mistakes()[index].kind->where});
  }
  std::vector<std::string> others;
  for (const Mistakes& made : std::span(report.diagnosis).subspan(1)) {
    others.push_back(others.size() < 4 ? problem.id_of(made) : "...");
    if (others.back() == "...") break;
  }
  for (Remark& remark : remarks) remark.has_code = true;
  if (!others.empty()) remarks.push_back({{"Also fit", "다른 후보"}, verbatim(join(others, ", "))});
  return remarks;
}

Remark usage_remark(const Report& report) {
  return {{"Used", "사용량"},
          text("at most {:.3f} s of {:g} s, and {:.1f} MB of {} MB",
               "최대 {:.3f}초(제한 {:g}초), {:.1f} MB(제한 {} MB)", report.slowest_seconds,
               report.limits.cpu_seconds, static_cast<double>(report.peak_bytes) / megabyte,
               report.limits.memory_bytes / megabyte)};
}

std::vector<std::string> error_lines(const Report& report) {
  constexpr std::size_t most = 16;
  if (!report.compile_errors.empty()) return compile_error_lines(report.compile_errors);
  std::vector<std::string> lines = printable_lines(
      report.counterexample ? report.counterexample->run.error_excerpt : report.compiler_message,
      160);
  std::erase(lines, "");
  lines.resize(std::min(lines.size(), most));
  return lines;
}

}  // namespace bestplay
