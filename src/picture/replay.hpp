#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/style.hpp"
#include "picture/canvas.hpp"
#include "picture/drawing.hpp"

// A game as something to look at. Games fill these in; the rest of this folder names no game.
namespace bestplay::picture {

struct Frame {
  int turn = 0;  ///< 0 is the position before the first turn.
  int score = 0;
  Text caption{};  ///< What happened, and why.
  std::vector<Text> details{};
  Canvas canvas{};
  Drawing drawing{};  ///< Over the track's backdrop.
};

/// One plan under one set of rules.
struct Track {
  Text title{};
  int turns = 0;  ///< Of the whole game. The frames may cover only some.
  Figure backdrop{};
  std::vector<Frame> frames{};
  Figure still{};  ///< The whole plan in one picture.
};

struct Parting {
  int turn;
  Text difference;
};

struct Replay {
  Text title{};
  std::vector<Text> notes{};
  /// The true rules, and perhaps the mistaken ones.
  std::vector<Track> tracks{};
  std::optional<Parting> parting{};
  Text canvas_legend{};
  Text drawing_legend{};
  Text chart_title{};  ///< Empty when there is no chart.
  Figure chart{};
};

/// What stands above the replay on a page. All of it is shown as text.
struct Preface {
  struct Item {
    Text label;
    Text words;
    bool preformatted = false;
  };
  Text heading{};
  std::vector<Item> items{};
};

std::string for_terminal(const Replay& replay, Language language, const Painter& paint, int width);

/// One file that needs no other. It holds both languages, and opens in this one.
std::string as_page(const Replay& replay, const Preface& preface, Language language);

std::string as_svg(const Replay& replay, Language language);

}  // namespace bestplay::picture
