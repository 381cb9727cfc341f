#include "cli/replays.hpp"
#include "cli/report_formats.hpp"
#include "cli/report_words.hpp"
#include "core/unicode.hpp"

namespace bestplay::cli {

std::string report_as_page(const Judged& judged, Language language) {
  const judge::Report& report = judged.report;
  const Exercise& exercise = judged.game.exercise();
  picture::Preface preface{headline(report),
                           {{{"Program", "프로그램"}, verbatim(printable(judged.name)), true}}};
  const auto add = [&](const std::vector<Remark>& remarks) {
    for (const Remark& remark : remarks) preface.items.push_back({remark.label, remark.words});
  };
  picture::Replay replay{.title = judged.game.title};
  if (report.counterexample) {
    preface.items.push_back(
        {{"Input", "반례"}, verbatim(exercise.format(report.counterexample->input)), true});
    add(outcome_remarks(report));
    add(diagnosis_remarks(exercise, report));
    replay = counterexample_showing(judged.game, report).replay;
  }
  if (const std::vector<std::string> lines = error_lines(report); !lines.empty()) {
    preface.items.push_back({{"Messages", "오류 메시지"}, verbatim(join(lines, "\n")), true});
  }
  for (const judge::Warning& warning : report.warnings)
    add({{{"Warning", "경고"}, warning_words(warning)}});
  return as_page(replay, preface, language);
}

}  // namespace bestplay::cli
