#pragma once

#include <optional>
#include <vector>

#include <bestplay/yut.hpp>

#include "kit/schema/table_reader.hpp"

namespace bestplay::yut {

/// The rolls of the next game: nothing at the end of the input.
std::optional<std::vector<int>> read_rolls(InputLines& lines, Reading reading, int faces);

std::optional<Text> beyond_contest(const Game& game);

}  // namespace bestplay::yut
