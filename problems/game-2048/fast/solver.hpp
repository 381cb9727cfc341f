#pragma once

#include "game-2048/input.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::game_2048 {

/// The same answer and plan as `search` by the true rules.
Best find_fast(const Board& board);

}  // namespace bestplay::game_2048
