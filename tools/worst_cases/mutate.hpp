#pragma once

#include <optional>
#include <string>

#include "kit/schema/schema.hpp"

namespace bestplay::worst_cases {

/// A valid input, and the recipe (kit/suite.hpp) that makes it.
struct Candidate {
  Values values;
  std::string recipe;
};

/// Changes anything from one cell to every size and a whole table. A huge input is only
/// overwritten, so that its recipe stays short. Nothing if the result is invalid or the same.
std::optional<Candidate> mutated(const Schema& schema, const Candidate& parent, Random& random);

}  // namespace bestplay::worst_cases
