#pragma once

#include <deque>
#include <functional>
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

/// Every change that gives a different program, up to a limit. A long program takes seconds, and
/// `check_time`, which is called now and then, may throw.
Changes changes_for(
    const SyntaxTree& tree, const Clues& clues, const std::function<void()>& check_time = [] {});

}  // namespace bestplay
