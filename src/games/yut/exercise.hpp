#pragma once

#include "core/exercise.hpp"
#include "games/programs.hpp"

namespace bestplay::yut {

/// Its `Case` is the ten rolls.
const Exercise& exercise();

Statement contest_statement();
Programs programs();

}  // namespace bestplay::yut
