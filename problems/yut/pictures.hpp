#pragma once

#include <string>
#include <vector>

#include "kit/view/view.hpp"
#include "yut/rules.hpp"

// The board is a graph and not a grid, so Dice Yut draws its own.
namespace bestplay::yut {

/// The backdrop, the still, and a drawing for each frame that `track` already has.
void draw_track(const Board& board, const std::vector<Turn>& turns, Track& track);

Canvas canvas_of(const Board& board, const Turn& turn);

/// "piece 2 moves from o4 to o10 and scores 10", to go in a sentence.
Text what_happens(const Board& board, const Turn& turn);

/// A square's name, safe to show.
std::string shown_name(const Board& board, SquareId square);

}  // namespace bestplay::yut
