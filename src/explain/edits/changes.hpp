#pragma once

#include <deque>
#include <vector>

#include "explain/edits/clues.hpp"

namespace bestplay {

/// What may mend one fault: one edit, or the same edit in twin places.
struct Change {
  EditSet edits;
  double likelihood;
};

struct Changes {
  std::deque<Edit> edits{};
  std::vector<Change> all{};  ///< The likeliest first. They point into `edits`.
};

/// Every change that gives a different program, up to a limit.
Changes changes_for(const SyntaxTree& tree, const Clues& clues);

}  // namespace bestplay
