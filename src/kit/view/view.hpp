#pragma once

#include <climits>
#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "base/text.hpp"
#include "kit/view/canvas.hpp"
#include "kit/view/drawing.hpp"

// A play in words and pictures. Turn 0 is the position before the first turn.
namespace bestplay {

struct Sentence {
  long long score = 0;  ///< So far.
  Text caption{};       ///< What happened, and why, in whole sentences.
  /// What happened, as a clause: "the robot moves to (2,3)". Two sets of rules part where it
  /// differs. Empty for a turn on which nothing happens.
  Text happens{};
  Text setting{};  ///< What both sets of rules were given, if anything: "roll 3".
  std::vector<Text> details{};
};

struct Frame {
  int turn = 0;
  Sentence sentence{};
  Canvas canvas{};
  Drawing drawing{};  ///< Over the track's backdrop.
};

/// One play under one set of rules, drawn.
struct Track {
  Text title{};
  int turns = 0;  ///< The length of the whole play. The frames may cover only part of it.
  Figure backdrop{};
  std::vector<Frame> frames{};
  Figure still{};  ///< The whole play in one picture.
};

/// How to read the pictures.
struct Legend {
  Text in_terminal{};
  Text on_page{};
  Text score{"Score", "점수"};  ///< What a sentence's score counts.
};

struct Chart {
  Text title;
  Figure figure;
};

struct TurnRange {
  int first = 1;
  int last = INT_MAX;

  /// The position before the first turn comes with the first.
  [[nodiscard]] bool holds(int turn) const {
    return turn <= last && (turn >= first || (turn == 0 && first == 1));
  }
};

/// Turns one play into sentences and pictures. Most problems get theirs from
/// kit/view/grid_view.hpp.
class View {
 public:
  virtual ~View() = default;

  [[nodiscard]] virtual int turns() const = 0;
  [[nodiscard]] virtual Sentence sentence(int turn) const = 0;
  [[nodiscard]] virtual Legend legend() const = 0;

  /// The backdrop, the still, and the pictures of the frames that `track` already has.
  virtual void draw(Track& track) const = 0;
  /// Adds this turn's keys to a frame of `show --json`.
  virtual void describe(int turn, Language language, Json& frame) const = 0;

  [[nodiscard]] virtual std::vector<Text> notes() const { return {}; }
  [[nodiscard]] virtual std::optional<Chart> chart() const { return std::nullopt; }
};

}  // namespace bestplay
