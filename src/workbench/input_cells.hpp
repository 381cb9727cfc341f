#pragma once

#include <string>

#include "base/json.hpp"
#include "kit/problem.hpp"
#include "own/layout.hpp"

// An input as cells to click, by its problem's schema. It may break a guarantee meanwhile: to move
// the one shark, a learner must first have two or none.
namespace bestplay::workbench {

/// How a problem's inputs become values and text again.
struct InputCells {
  const Schema& schema;
  /// Checks the limits, but no guarantee. Throws `Error`.
  std::function<std::optional<Values>(const std::string&)> read;
  std::function<std::string(const Values&)> print;
};

std::optional<InputCells> cells_for(const Problem& problem);
/// Nothing without a description, or if it has words or records of several kinds. Of an input with
/// T cases, only one with a single case has cells.
std::optional<InputCells> cells_for(const own::Layout& layout);

/// The tables of the input, with the values that each cell may take. None if it cannot be read as
/// a contest's input, or has too many cells to show.
Json cells_of(const InputCells& form, const std::string& input);

/// `edit` has `table`, `row`, `column` and `value`, as it would be written. Tables follow a size
/// that changes.
std::string with_cell_changed(const InputCells& form, const std::string& input, const Json& edit);

}  // namespace bestplay::workbench
