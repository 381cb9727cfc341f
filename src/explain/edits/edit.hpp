#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "explain/syntax/splice.hpp"

namespace bestplay {

/// What kind of thing an edit mends.
enum class Fault : std::uint8_t {
  comparison,
  logic,
  arithmetic,
  bound,
  constant,
  starting_value,
  variable,
  order_of_values,
  direction_of_loop,
  jump,
  missing_jump,
  branching,
  twin,
  missing_reset,
  missing_undo,
  missing_statement,
  missing_guard,
  missing_copy,
  needless_copy,
  lost_best,
  misplaced,
  order_of_statements,
  needless_statement,
  table_entry,
  table_order,
  small_array,
  aliased_rows,
  shallow_copy,
  boxed_equality,
  text_for_number,
  rounding,
  overflow,
  removing_in_loop,
  scope,
  uninitialised,
  missing_return,
};

/// A sentence that says what to look for, and does not give the edit away.
Text reason_for(Fault fault);

/// Whether English words about a rule speak of this kind of fault.
bool is_hinted_by(Fault fault, std::string_view words);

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
