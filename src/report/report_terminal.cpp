#include "report/report_formats.hpp"
#include "report/sheet.hpp"

namespace bestplay {
namespace {

void explain_counterexample(Sheet& sheet, const Judged& judged) {
  const Report& report = judged.report;
  const bool has_line = leads_with_a_line(report, judged.hint);
  sheet.remarks(diagnosis_remarks(judged.problem, report, has_line));
  if (!has_replay(judged.problem, report)) return;
  const Replay replay = counterexample_replay(judged);
  if (report.diagnosis.empty()) {
    if (!has_line) list_turns(sheet, replay);
  } else if (replay.parting) {
    const int turn = replay.parting->turn;
    sheet.remark({turn == 0 ? Text{"Start", "시작"} : text("Turn {}", "{}턴", turn),
                  replay.parting->difference});
  } else if (!replay.no_parting.empty()) {
    sheet.remark({{"Plans", "진행"}, replay.no_parting});
  }
}

}  // namespace

std::string verdict_for_terminal(const Report& report, const Screen& screen) {
  Sheet sheet(screen);
  sheet.line(headline(report), report.verdict == Verdict::accepted     ? Style::green
                               : report.verdict == Verdict::incomplete ? Style::yellow
                                                                       : Style::red);
  if (report.counterexample) {
    sheet.line(counterexample_heading(report), Style::bold);
    sheet.line(shown_input(report.counterexample->input), Style::cyan);
    sheet.remarks(outcome_remarks(*report.counterexample, report));
  }
  for (const std::string& line : error_lines(report)) sheet.line(verbatim("  " + line));
  return sheet.lines();
}

std::string explanation_for_terminal(const Judged& judged, const Screen& screen) {
  const Report& report = judged.report;
  Sheet sheet(screen);
  const std::vector<Remark> suspects = suspect_remarks(report, judged.name, judged.hint);
  const bool has_line = leads_with_a_line(report, judged.hint);
  if (has_line) sheet.remarks(suspects);
  if (report.wants_diagnosis()) explain_counterexample(sheet, judged);
  if (!has_line) sheet.remarks(suspects);
  sheet.remarks(own_input_remarks(report));
  add_warnings_and_usage(sheet, report);
  sheet.command({"Reproduce", "다시 실행"}, judged.reproduce);
  if (screen.language == Language::english) sheet.line(verbatim(korean_hint), Style::faint);
  return sheet.lines();
}

}  // namespace bestplay
