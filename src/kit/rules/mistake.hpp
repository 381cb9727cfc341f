#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace bestplay {

/// What a mistake usually needs changed in a program. The search for the line tries that first.
enum class Mend : std::uint8_t {
  // Kinds of edit.
  comparison,  ///< A comparison's operator, or a bound that is off by one.
  condition,   ///< A test added, dropped or put together otherwise.
  formula,     ///< An operator or a term of a calculation, or a call such as min for max.
  value,       ///< A constant, a first value, or the entries of a table.
  names,       ///< One variable for another, or two values in each other's place.
  order,       ///< A statement moved, or a loop or a sort turned round.
  statement,   ///< A statement added or removed, such as a reset, an undo or a mark.
  jump,        ///< A break, continue, return or else.
  copy,        ///< A copy that is missing, shallow or needless.
  type,        ///< The type of a value, the size of an array, or how a value is read or rounded.
  // Places. With none of these, the mistake may be anywhere.
  in_reading,
  in_printing,
  in_tables,
  in_first_values,
};

/// A line of the catalogue of mistakes: one mistake, or a family of them.
struct MistakeKind {
  std::string_view id;
  Text plays_as_if;  ///< Completes "The program plays as if ...".
  Text rule;         ///< The rule that it breaks.
  Text where;        ///< Where such a bug usually sits.
  std::vector<Mend> mends;
};

/// An executable variation of the rules. Forms of one mistake, such as firing from the left or
/// from the right, share an id.
struct Mistake {
  /// The bytes that a step takes up in a problem's `Rules`, which tell it from every other.
  struct StepBytes {
    std::size_t begin;
    std::size_t end;
  };

  std::string id;
  const MistakeKind* kind = nullptr;
  Text plays_as_if;
  /// A slip is one of a large family of rare mistakes. A diagnosis never names two slips together.
  bool slip = false;
  std::vector<StepBytes> replaced{};

  /// Two mistakes that replace the same step cannot be made at once.
  [[nodiscard]] bool conflicts_with(const Mistake& other) const {
    return std::ranges::any_of(replaced, [&](StepBytes mine) {
      return std::ranges::any_of(other.replaced, [&](StepBytes theirs) {
        return mine.begin < theirs.end && theirs.begin < mine.end;
      });
    });
  }
};

/// Indices into a problem's list of mistakes, all made at once. An empty list means the true rules.
using Mistakes = std::vector<int>;

}  // namespace bestplay
