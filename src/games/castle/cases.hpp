#pragma once

#include <span>
#include <vector>

#include <bestplay/castle.hpp>

#include "core/exercise.hpp"

// Making contest inputs, and making them smaller. A `Case` is N, M, D and then the cells.
namespace bestplay::castle {

Game game_of(const Case& input);
Case case_of(const Game& game);

std::span<const Shape> case_shapes();
std::vector<Landmark> case_landmarks();
std::vector<Case> simpler_cases(const Case& input);
Case nearby_case(Case input, Random& random);

}  // namespace bestplay::castle
