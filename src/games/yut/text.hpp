#pragma once

#include <optional>
#include <vector>

#include <bestplay/yut.hpp>

#include "games/game.hpp"

namespace bestplay::yut {

/// The rolls of the next game: nothing at the end of the input.
std::optional<std::vector<int>> read_rolls(NumberLines& lines, Reading reading, int faces);

std::optional<Text> beyond_contest(const Game& game);

/// The JSON member "moves".
std::string moves_json(const Board& board, const std::vector<Move>& moves);

}  // namespace bestplay::yut
