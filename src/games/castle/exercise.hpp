#pragma once

#include "core/exercise.hpp"
#include "games/programs.hpp"

namespace bestplay::castle {

const Exercise& exercise();

Statement contest_statement();
Programs programs();

}  // namespace bestplay::castle
