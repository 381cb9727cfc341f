#pragma once

#include "core/exercise.hpp"

namespace bestplay::castle {

const Exercise& exercise();

Statement contest_statement();

}  // namespace bestplay::castle
