#pragma once

#include "games/game.hpp"
#include "judge/report.hpp"

namespace bestplay::cli {

/// The game's showing, with the titles and notes that are the same for every game.
Showing titled_showing(const GameEntry& game, const Puzzle& puzzle, const ShowRequest& request);

/// The counterexample, beside the first diagnosis if there is one.
Showing counterexample_showing(const GameEntry& game, const judge::Report& report);

}  // namespace bestplay::cli
