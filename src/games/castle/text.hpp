#pragma once

#include <optional>

#include <bestplay/castle.hpp>

#include "games/game.hpp"

namespace bestplay::castle {

/// The next game: nothing at the end of the input.
std::optional<Game> read_game(NumberLines& lines, Reading reading, int archers);

std::optional<Text> beyond_contest(const Game& game);

}  // namespace bestplay::castle
