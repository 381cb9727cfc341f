#include "cli/help.hpp"
#include "cli/replays.hpp"
#include "cli/report_formats.hpp"
#include "cli/report_words.hpp"
#include "core/layout.hpp"
#include "core/unicode.hpp"

namespace bestplay::cli {
namespace {

using judge::Verdict;

class Screen {
 public:
  explicit Screen(Language language) : language_(language) {}

  void line(const Text& words, Style style = Style::plain) {
    lines_ += paint_(style, words.in(language_)) + '\n';
  }

  /// Not wrapped, so that it can be copied whole.
  void command(const Text& label, const std::string& words) {
    lines_ += paint_(Style::bold, padded(label.in(language_), label_width)) + words + '\n';
  }

  void remark(const Remark& remark, Style style = Style::bold) {
    const std::string head = padded(remark.label.in(language_), label_width);
    const std::string wrapped = hanging(head, remark.words.in(language_), Console::width() - 1);
    lines_ += paint_(style, head) + wrapped.substr(head.size());
  }

  void remarks(const std::vector<Remark>& all) {
    for (const Remark& one : all) remark(one);
  }

  /// In two columns, where that fits.
  void listing(const std::vector<Text>& items) {
    const int width = display_width(items.back().in(language_)) + 4;
    const bool has_title = display_width(items.front().in(language_)) > width;
    const std::size_t first = has_title ? 1 : 0;
    if (has_title) remark({{}, items.front()});
    const std::size_t count = items.size() - first;
    const std::size_t rows = 2 * width <= Console::width() && count > 4 ? (count + 1) / 2 : count;
    for (std::size_t at = first; at < first + rows; ++at) {
      const std::string& left = items[at].in(language_);
      const bool paired = at + rows < items.size();
      lines_ +=
          "  " + (paired ? padded(left, width) + items[at + rows].in(language_) : left) + '\n';
    }
  }

  [[nodiscard]] const std::string& lines() const { return lines_; }

 private:
  static constexpr int label_width = 11;
  Language language_;
  Painter paint_ = Console::painter();
  std::string lines_;
};

void show_counterexample(Screen& screen, const Judged& judged) {
  const judge::Report& report = judged.report;
  const Exercise& exercise = judged.game.exercise();
  const Case& input = report.counterexample.value().input;
  screen.line(report.minimal ? Text{"Input (no smaller step fails):", "반례(더 줄일 수 없음):"}
                             : Text{"Input (shrinking stopped early, for lack of time):",
                                    "반례(시간이 모자라 줄이다가 멈춤):"},
              Style::bold);
  const std::string lines = exercise.format(input);
  screen.line(verbatim(lines.substr(0, lines.size() - 1)), Style::cyan);
  screen.remarks(outcome_remarks(report));
  screen.remarks(diagnosis_remarks(exercise, report));
  if (!report.diagnosis.empty()) {
    const picture::Replay replay = counterexample_showing(judged.game, report).replay;
    screen.remark(replay.parting ? Remark{text("Turn {}", "{}턴", replay.parting->turn),
                                          replay.parting->difference}
                                 : Remark{{"Plans", "계획"}, replay.notes.back()});
  } else if (report.counterexample->has_wrong_number()) {
    screen.remark(
        {{"Best play", "최선의 수"},
         {"to hold against your own debug output:", "직접 찍은 디버그 출력과 비교해 보세요."}});
    screen.listing(exercise.best_play(input));
  }
}

}  // namespace

std::string report_for_terminal(const Judged& judged, Language language) {
  const judge::Report& report = judged.report;
  Screen screen(language);
  screen.line(headline(report), report.verdict == Verdict::accepted ? Style::green : Style::red);
  if (report.counterexample) show_counterexample(screen, judged);
  for (const std::string& line : error_lines(report)) screen.line(verbatim("  " + line));
  for (const judge::Warning& warning : report.warnings) {
    screen.remark({{"Warning", "경고"}, warning_words(warning)}, Style::yellow);
  }
  if (report.verdict != Verdict::compile_error) {
    screen.remark(
        {{"Used", "사용량"},
         text("at most {:.3f} s of {:g} s, and {:.1f} MB of {} MB",
              "최대 {:.3f}초(제한 {:g}초), {:.1f} MB(제한 {} MB)", report.slowest_seconds,
              report.limits.cpu_seconds, static_cast<double>(report.peak_bytes) / megabyte,
              report.limits.memory_bytes / megabyte)});
  }
  screen.command({"Reproduce", "다시 실행"}, judged.reproduce);
  if (language == Language::english) screen.line(verbatim(korean_hint), Style::faint);
  return screen.lines();
}

}  // namespace bestplay::cli
