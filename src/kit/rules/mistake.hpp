#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace bestplay {

/// A line of the catalogue of mistakes: one mistake, or a family of them.
struct MistakeKind {
  std::string_view id;
  Text plays_as_if;  ///< Completes "The program plays as if ...".
  Text rule;         ///< The rule that it breaks.
  Text where;        ///< Where such a bug usually sits.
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
