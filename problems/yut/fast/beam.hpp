#pragma once

#include <cstddef>
#include <vector>

#include "kit/search_budget.hpp"
#include "yut/fast/prices.hpp"

namespace bestplay::yut {

struct BeamResult {
  /// The square that a piece leaves on each turn, for the most promising state of the last layer
  /// that had any. It may stop short of the game's end.
  std::vector<SquareId> origins;
  /// No game of the bound's length that beats `to_beat` scores more than this.
  int upper_bound;
};

/// The widest beam that fits in this many bytes.
std::size_t widest_beam(std::size_t memory, int turns);

/// Searches turn by turn, keeping of the states that may beat `to_beat` the `width` with the
/// highest bounds. If it never has to drop one, it is exact. Its result does not depend on the
/// thread count.
BeamResult run_beam(const JumpTable& table, const PricedBound& bound, int to_beat,
                    std::size_t width, const SearchBudget& budget);

}  // namespace bestplay::yut
