#pragma once

#include <optional>

#include <bestplay/castle.hpp>

#include "kit/rules/trace.hpp"
#include "kit/view/view.hpp"

namespace bestplay::castle {

/// The best score with an archer in each column. Nothing for a game with too many placements.
std::optional<Chart> column_chart(const Game& game, const Plan& chosen);

}  // namespace bestplay::castle
