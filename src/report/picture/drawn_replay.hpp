#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "base/style.hpp"
#include "kit/view/view.hpp"

// A replay with its frames drawn, for the terminal (terminal.cpp), a page or one picture (svg.cpp).
namespace bestplay::picture {

struct Parting {
  int turn;
  Text difference;
};

struct DrawnReplay {
  Text title{};
  std::vector<Text> notes{};
  /// The true rules, and perhaps the mistaken ones.
  std::vector<Track> tracks{};
  std::optional<Parting> parting{};
  Legend legend{};
  std::optional<Chart> chart{};

  /// The first for which every track has a frame to show: one that has ended shows its last.
  [[nodiscard]] int first_turn() const {
    int first = 0;
    for (const Track& track : tracks) first = std::max(first, track.frames.front().turn);
    return first;
  }
};

std::string for_terminal(const DrawnReplay& drawn, const Screen& screen);

std::string as_svg(const DrawnReplay& drawn, Language language);

}  // namespace bestplay::picture
