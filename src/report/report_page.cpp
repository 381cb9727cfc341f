#include <algorithm>

#include "base/printable.hpp"
#include "report/problem/replay.hpp"
#include "report/report_formats.hpp"
#include "report/report_words.hpp"
#include "report/warnings.hpp"

namespace bestplay {

bool has_replay(const AnyProblem& problem, const Report& report) {
  return problem.modelled() != nullptr && report.counterexample &&
         !is_huge(report.counterexample->input);
}

Replay counterexample_replay(const Judged& judged) {
  const Report& report = judged.report;
  const Problem& problem = *judged.problem.modelled();
  return make_replay(
      problem, *problem.read(report.counterexample.value().input),
      {.mistakes = report.diagnosis.empty() ? Mistakes() : report.diagnosis.front()});
}

picture::DrawnReplay counterexample_drawn(const Judged& judged) {
  if (!has_replay(judged.problem, judged.report)) return {.title = judged.problem.about().title};
  const Replay replay = counterexample_replay(judged);
  return draw_replay(replay, turns_on_a_page(replay));
}

std::vector<Remark> counterexample_remarks(const Report& report) {
  if (!report.counterexample) return {};
  std::vector<Remark> remarks = outcome_remarks(*report.counterexample, report);
  remarks.insert(remarks.begin(),
                 {{"Input", "반례"}, shown_input(report.counterexample->input), true});
  return remarks;
}

std::vector<Remark> message_remarks(const Report& report) {
  const std::vector<std::string> lines = error_lines(report);
  if (lines.empty()) return {};
  return {{{"Messages", "오류 메시지"}, verbatim(join(lines, "\n")), true}};
}

std::vector<Remark> warning_remarks(const Report& report) {
  std::vector<Remark> remarks;
  remarks.reserve(report.warnings.size());
  for (const Warning& warning : report.warnings)
    remarks.push_back({{"Warning", "경고"}, warning_words(warning)});
  return remarks;
}

std::string report_as_page(const Judged& judged, Language language) {
  const Report& report = judged.report;
  picture::Preface preface{headline(report),
                           {{{"Program", "프로그램"}, verbatim(printable(judged.name)), true}}};
  const auto add = [&](const std::vector<Remark>& remarks) {
    std::ranges::copy(remarks, std::back_inserter(preface.remarks));
  };
  add(counterexample_remarks(report));
  const std::vector<Remark> suspects = suspect_remarks(report, judged.name, judged.hint);
  const bool has_line = leads_with_a_line(report, judged.hint);
  if (has_line) add(suspects);
  add(diagnosis_remarks(judged.problem, report, has_line));
  if (!has_line) add(suspects);
  add(own_input_remarks(report));
  add(message_remarks(report));
  add(warning_remarks(report));
  add(cut_short_remarks(report));
  return as_page(counterexample_drawn(judged), preface, language);
}

}  // namespace bestplay
