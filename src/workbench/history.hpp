#pragma once

#include "workbench/store.hpp"

namespace bestplay::workbench {

/// What the History tab shows, as `History` in web/src/api.ts.
Json history_of(const Store& store, const AnyProblem& problem);

/// Without an `input`, all those that are too large to show.
void remove_failing(const Store& store, const AnyProblem& problem,
                    const std::optional<std::string>& input);

}  // namespace bestplay::workbench
