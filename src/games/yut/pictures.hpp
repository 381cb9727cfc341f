#pragma once

#include "games/showing.hpp"
#include "games/yut/story.hpp"

namespace bestplay::yut {

Showing show(const Game& game, const ShowRequest& request);

/// The backdrop, a drawing for each frame that `track` already has, and the still.
void draw(const Board& board, const Story& story, picture::Track& track);

/// `turn` may be the opening: a turn with only its pieces.
picture::Canvas canvas_of(const Board& board, const Turn& turn);

/// Turn 0 is the opening.
Turn turn_of(const Story& story, int number);

}  // namespace bestplay::yut
