#pragma once

#include "base/layout.hpp"
#include "base/style.hpp"
#include "report/problem/replay.hpp"
#include "report/report_words.hpp"

namespace bestplay {

/// A report for the terminal, as it is put together.
class Sheet {
 public:
  explicit Sheet(const Screen& screen)
      : language_(screen.language), paint_(screen.paint), width_(screen.width) {}

  void line(const Text& words, Style style = Style::plain) {
    lines_ += paint_(style, words.in(language_)) + '\n';
  }

  /// Not wrapped, so that it can be copied whole.
  void command(const Text& label, const std::string& words) {
    lines_ += paint_(Style::bold, padded(label.in(language_), label_width)) + words + '\n';
  }

  void remark(const Remark& remark, Style style = Style::bold) {
    const std::string head = padded(remark.label.in(language_), label_width);
    const std::string words = (remark.words + remark.option_tip).in(language_);
    const std::string wrapped =
        remark.is_verbatim
            ? head + join(split(words, '\n'), '\n' + std::string(label_width, ' ')) + '\n'
            : hanging(head, words, width_ - 1);
    lines_ += paint_(style, head) + wrapped.substr(head.size());
  }

  void remarks(const std::vector<Remark>& all) {
    for (const Remark& one : all) remark(one);
  }

  [[nodiscard]] const std::string& lines() const { return lines_; }

 private:
  static constexpr int label_width = 11;
  Language language_;
  Painter paint_;
  int width_;
  std::string lines_;
};

/// The warnings, the steps that ran out of time, and the time and memory used.
void add_warnings_and_usage(Sheet& sheet, const Report& report);

/// The first turns of the true play, a line each.
void list_turns(Sheet& sheet, const Replay& replay);

}  // namespace bestplay
