#pragma once

#include <string>

#include "base/json.hpp"
#include "kit/problem.hpp"

// An input as cells to click, by its problem's schema. It may break a guarantee meanwhile: to move
// the one shark, a learner must first have two or none.
namespace bestplay::server {

/// The tables of the input, with the values that each cell may take. None if it cannot be read as
/// a contest's input, or has too many cells to show.
Json cells_of(const Problem& problem, const std::string& input);

/// `edit` has `table`, `row`, `column` and `value`, as it would be written. Tables follow a size
/// that changes.
std::string with_cell_changed(const Problem& problem, const std::string& input, const Json& edit);

}  // namespace bestplay::server
