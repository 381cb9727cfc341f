#pragma once

#include <optional>
#include <string>
#include <vector>

#include "kit/view/story.hpp"

// Holds the boards that a program prints as it runs against the true play.
namespace bestplay {

/// The first printed board that the true play never has.
struct Departure {
  int number = 0;  ///< Among the printed boards, from 1.
  int turn = 0;    ///< The one that should have come next.
  Grid<std::string> printed{};
  Grid<std::string> right{};  ///< In the program's own symbols.
};

/// Nothing, unless the boards before it followed the true play change by change, and at least two
/// changes did: a program may as well print half-made turns, or another array of the same size.
std::optional<Departure> first_departure(const Story& story, const std::string& output);

/// A true board as words. `letters` are those of the problem's inputs.
Grid<std::string> words_of(const Grid<int>& board, std::string_view letters);

}  // namespace bestplay
