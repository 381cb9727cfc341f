#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "base/style.hpp"
#include "kit/view/story.hpp"

// Stories as something to look at: terminal text, a page or one picture.
namespace bestplay::picture {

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
  Legend legend{};
  std::optional<Chart> chart{};

  /// The first for which every track has a frame to show: one that has ended shows its last.
  [[nodiscard]] int first_turn() const {
    int first = 0;
    for (const Track& track : tracks) first = std::max(first, track.frames.front().turn);
    return first;
  }
};

std::string for_terminal(const Replay& replay, const Screen& screen);

std::string as_svg(const Replay& replay, Language language);

}  // namespace bestplay::picture
