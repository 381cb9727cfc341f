#pragma once

#include <optional>
#include <string>

#include <bestplay/castle.hpp>

#include "kit/schema/table_reader.hpp"

namespace bestplay::castle {

/// The next game, in the contest's schema but of any size: nothing at the end of the input.
std::optional<Game> read_game(const Schema& schema, InputLines& lines, Reading reading,
                              int archers);

/// "D = 3". A range too large for an int was read as the largest, and is told as at least that.
std::string range_words(int range);

std::optional<Text> beyond_contest(const Game& game);

}  // namespace bestplay::castle
