#include "cli/report_words.hpp"

#include <algorithm>
#include <span>

#include "core/unicode.hpp"

namespace bestplay::cli {
namespace {

using judge::Report;
using judge::Verdict;

Text trend_of(const Report& report) {
  if (report.only_answer) {
    return text(
        "It answers {} on every input: look at how it reads the input and keeps its best score.",
        "어떤 입력에도 답이 {}입니다. 입력을 읽는 곳과 최댓값을 갱신하는 곳을 보세요.",
        *report.only_answer);
  }
  if (report.too_low == 0) {
    return text(
        "Its answers run high ({} of {} inputs): it may allow what the rules forbid, or "
        "count something twice.",
        "답이 정답보다 큽니다(입력 {1}개 중 {0}개). 규칙에 어긋나는 수를 허용하거나 무언가를 "
        "두 번 세는 듯합니다.",
        report.too_high, report.answered);
  }
  if (report.too_high == 0) {
    return text("Its answers run low ({} of {} inputs): it may miss a legal choice.",
                "답이 정답보다 작습니다(입력 {1}개 중 {0}개). 가능한 경우를 빠뜨리는 듯합니다.",
                report.too_low, report.answered);
  }
  return text(
      "Its answers run both high ({}) and low ({}) over {} inputs: one step of the game may "
      "be played differently.",
      "입력 {2}개 중 {0}개는 답이 크고 {1}개는 작습니다. 게임의 어느 한 단계를 다르게 "
      "진행하는 듯합니다.",
      report.too_high, report.too_low, report.answered);
}

}  // namespace

Text summary_of(const Exercise& exercise, const Mistakes& made, Text summary) {
  for (const int index : made) {
    if (index != made.front()) summary += {", and ", ". 또한 "};
    summary += exercise.mistakes()[index].plays_as_if;
  }
  return summary + verbatim(".");
}

Text headline(const Report& report) {
  Text verdict = name_of(report.verdict);
  if (report.verdict == Verdict::compile_error) return verdict;
  if (report.verdict == Verdict::accepted) {
    return text("{}: no failure on {}. That is strong evidence, not a proof.",
                "{} 입력 {}개에서 틀린 곳을 찾지 못했습니다. 강한 근거이지만 증명은 아닙니다.",
                verdict, counted(report.tests_run, "input"));
  }
  return text("{} ({} tried)", "{} (입력 {}개 시도)", verdict, counted(report.tests_run, "input"));
}

std::string shown_output(const judge::Trial& trial) {
  constexpr std::size_t room = 30;
  const Capture& output = trial.run.output;
  if (output.head.size() <= 2 * room) return printable(output.head);
  std::string_view end = std::string_view(output.tail).substr(output.tail.size() - room);
  while (!end.empty() && (end.front() & 0xC0) == 0x80) end.remove_prefix(1);
  return printable(output.head, room) + printable(end);
}

std::vector<Remark> outcome_remarks(const Report& report) {
  const judge::Trial& trial = report.counterexample.value();
  const std::string output = shown_output(trial);
  const bool bare = trial.answer && output == std::to_string(*trial.answer);
  std::vector<Remark> remarks{{{"Expected", "정답"}, verbatim(std::to_string(trial.expected))},
                              {{"Actual", "출력"},
                               output.empty() ? Text{"(nothing)", "(없음)"}
                                              : verbatim(bare ? output : '"' + output + '"')}};
  if (const Text cause = cause_of(trial, report.limits); !cause.empty()) {
    remarks.push_back({{"Cause", "원인"}, cause});
  }
  return remarks;
}

std::vector<Remark> diagnosis_remarks(const Exercise& exercise, const Report& report) {
  if (!report.counterexample || !report.counterexample->has_wrong_number()) return {};
  const Text label{"Mistake", "실수"};
  if (report.diagnosis.empty()) {
    return {{label, Text{"No known mistake fits. ", "알려진 실수 중에는 맞는 것이 없습니다. "} +
                        trend_of(report)}};
  }
  const Mistakes& best = report.diagnosis.front();
  std::vector<Remark> remarks{
      {label, text("{} (predicts all {} answers seen)", "{} (관찰한 답 {}개를 모두 설명합니다)",
                   id_of(exercise, best), report.answered)},
      {{}, summary_of(exercise, best)}};
  for (const int index : best) {
    remarks.push_back({{"Rule", "규칙"}, exercise.mistakes()[index].kind->rule});
    remarks.push_back({{"Look at", "살펴볼 곳"}, exercise.mistakes()[index].kind->where});
  }
  std::vector<std::string> others;
  for (const Mistakes& made : std::span(report.diagnosis).subspan(1)) {
    others.push_back(others.size() < 4 ? id_of(exercise, made) : "...");
    if (others.back() == "...") break;
  }
  if (!others.empty()) remarks.push_back({{"Also fit", "다른 후보"}, verbatim(join(others, ", "))});
  return remarks;
}

Text warning_words(const judge::Warning& warning) {
  if (!warning.line) return warning.message;
  return text("Line {}: {}", "{}번째 줄: {}", *warning.line, warning.message);
}

std::vector<std::string> error_lines(const Report& report) {
  const bool crashed = report.verdict == Verdict::runtime_error;
  const std::string& message =
      crashed ? report.counterexample.value().run.errors.tail : report.compiler_message;
  if (message.empty()) return {};
  std::vector<std::string> lines = split(message, '\n');
  // Java names an exception above its stack trace, and Python below; a compiler leads with it.
  const auto java = std::ranges::find_if(
      lines, [](const std::string& line) { return line.starts_with("Exception in thread"); });
  const std::ptrdiff_t room = crashed ? 5 : 16;
  if (java != lines.end()) {
    lines.erase(lines.begin(), java);
  } else if (crashed && std::ssize(lines) > room) {
    lines.erase(lines.begin(), lines.end() - room);
  }
  lines.resize(std::min(std::ssize(lines), room));
  for (std::string& line : lines) {
    std::ranges::replace(line, '\t', ' ');
    line = printable(line, 160);
  }
  return lines;
}

}  // namespace bestplay::cli
