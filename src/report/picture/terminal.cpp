#include <algorithm>
#include <set>
#include <utility>

#include "base/layout.hpp"
#include "report/picture/drawn_replay.hpp"

namespace bestplay::picture {
namespace {

struct Shown {
  const Track* track;
  const Frame* frame;
};

class Terminal {
 public:
  Terminal(const DrawnReplay& drawn, const Screen& screen)
      : drawn_(drawn), language_(screen.language), paint_(screen.paint), width_(screen.width - 1) {}

  std::string all() {
    paragraph(drawn_.title, Style::bold);
    for (const Text& note : drawn_.notes) paragraph(note);
    paragraph(drawn_.legend.in_terminal, Style::faint);
    std::set<int> turns;
    for (const Track& track : drawn_.tracks) {
      for (const Frame& frame : track.frames) turns.insert(frame.turn);
    }
    for (const int turn : turns) {
      if (turn >= drawn_.first_turn()) show_turn(turn);
    }
    return lines_;
  }

 private:
  void paragraph(const Text& words, Style style = Style::plain, std::string_view head = "") {
    std::string wrapped = hanging(head, words.in(language_), width_);
    wrapped.pop_back();
    lines_ += paint_(style, wrapped) + '\n';
  }

  void show_turn(int turn) {
    lines_ += '\n';
    paragraph(
        turn == 0 ? Text{"== Start ==", "== 시작 =="} : text("== Turn {} ==", "== {}턴 ==", turn),
        Style::bold);
    if (drawn_.parting && drawn_.parting->turn == turn) {
      paragraph(drawn_.parting->difference, Style::red, "!! ");
    }
    std::vector<Shown> scenes;
    for (const Track& track : drawn_.tracks) {
      const auto frame = std::ranges::find(track.frames, turn, &Frame::turn);
      if (frame != track.frames.end()) {
        scenes.push_back({&track, &*frame});
      } else if (turn == drawn_.first_turn()) {
        paragraph(text("{}: it ended on turn {}, as shown here.",
                       "{}: {}턴에 아래 모습으로 끝났습니다.", track.title, track.turns));
        scenes.push_back({&track, &track.frames.back()});
      }
    }
    const bool beside = scenes.size() == 2 && show_side_by_side(scenes[0], scenes[1]);
    for (const Shown& scene : scenes) {
      if (drawn_.tracks.size() > 1) paragraph(scene.track->title, Style::bold, "-- ");
      if (!beside) show_alone(scene.frame->canvas);
      paragraph(scene.frame->sentence.caption);
      for (const Text& detail : scene.frame->sentence.details)
        paragraph(detail, Style::plain, "  ");
    }
  }

  void show_alone(const Canvas& canvas) {
    for (bool first = true; const Canvas& band : canvas.bands(width_)) {
      if (!std::exchange(first, false)) lines_ += '\n';
      for (int row = 0; row < band.height(); ++row) lines_ += band.line(row, paint_) + '\n';
    }
  }

  /// False if they do not fit.
  bool show_side_by_side(const Shown& left, const Shown& right) {
    const Canvas& first = left.frame->canvas;
    const Canvas& second = right.frame->canvas;
    const int column = width_ / 2;
    if (std::max(first.width() + 2, second.width()) > column) return false;
    lines_ +=
        padded(left.track->title.in(language_), column) + right.track->title.in(language_) + '\n';
    for (int row = 0; row < std::max(first.height(), second.height()); ++row) {
      lines_ += first.line(row, paint_, column) + second.line(row, paint_) + '\n';
    }
    return true;
  }

  const DrawnReplay& drawn_;
  Language language_;
  const Painter& paint_;
  int width_;
  std::string lines_;
};

}  // namespace

std::string for_terminal(const DrawnReplay& drawn, const Screen& screen) {
  return Terminal(drawn, screen).all();
}

}  // namespace bestplay::picture
