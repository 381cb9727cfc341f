#pragma once

#include <cstddef>
#include <vector>

#include "explain/edits/fault.hpp"
#include "explain/syntax/splice.hpp"

namespace bestplay {

/// A small change that might mend a program. Its splices do not overlap.
struct Edit {
  Fault fault = Fault::constant;
  /// How often people need this edit, relative to others: about 1 for the commonest.
  double likelihood = 0;
  std::vector<Splice> splices{};
  /// The stretch of the source to show the user.
  std::size_t begin = 0;
  std::size_t end = 0;
  bool is_repeated = false;  ///< Each splice makes the same change in another place.
  bool was_slow = false;     ///< The edit has run out of time once, and gets more next time.
};

}  // namespace bestplay
