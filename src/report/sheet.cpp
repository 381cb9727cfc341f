#include "report/sheet.hpp"

#include "report/warnings.hpp"

namespace bestplay {

void add_warnings_and_usage(Sheet& sheet, const Report& report) {
  for (const Warning& warning : report.warnings) {
    sheet.remark({{"Warning", "경고"}, warning_words(warning)}, Style::yellow);
  }
  sheet.remarks(cut_short_remarks(report));
  if (report.verdict != Verdict::compile_error && report.verdict != Verdict::incomplete)
    sheet.remark(usage_remark(report));
}

void list_turns(Sheet& sheet, const Replay& replay) {
  constexpr int most = 15;
  const View& view = *replay.sides.front().view;
  if (view.turns() == 0) return;
  const Text throughout = view.sentence(0).setting;
  const bool is_search = replay.problem.answer_form().goal != Goal::none;
  sheet.remark(
      {is_search ? Text{"Best play", "최적해"} : Text{"True play", "실제 진행"},
       text("{}to hold against your own debug output:", "{}직접 찍은 디버그 출력과 비교해 보세요.",
            throughout.empty() ? Text{} : text("with {}, ", "{}. ", throughout))});
  for (int turn = 1; turn <= std::min(view.turns(), most); ++turn) {
    const Sentence told = view.sentence(turn);
    const Text setting = told.setting == throughout ? Text{} : told.setting + verbatim(", ");
    sheet.line(text("  turn {:2}: {}{}; {} so far", "  {:2}턴: {}{}. 지금까지 {}", turn, setting,
                    told.happens.empty() ? Text{"nothing happens", "변화 없음"} : told.happens,
                    told.score));
  }
  if (view.turns() <= most) return;
  sheet.line(text("  ... {} turns in all; --html OUT shows them",
                  "  ... 모두 {}턴이며 --html OUT으로 볼 수 있습니다", view.turns()));
}

}  // namespace bestplay
