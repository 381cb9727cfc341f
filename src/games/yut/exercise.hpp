#pragma once

#include "core/exercise.hpp"

namespace bestplay::yut {

/// Its `Case` is the ten rolls.
const Exercise& exercise();

Statement contest_statement();

}  // namespace bestplay::yut
