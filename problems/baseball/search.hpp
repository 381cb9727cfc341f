#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "rules.hpp"

namespace bestplay::baseball {

/// Steps through the batting orders in dictionary order. Players with the same results in every
/// inning can trade slots and change nothing, so only one of such orders is visited.
class Orders {
 public:
  Orders(const Game& game, Fixed fixed);

  /// False after the last.
  bool advance();
  /// The inning's results, by slot.
  [[nodiscard]] Inning by_slot(const Inning& inning) const;
  [[nodiscard]] Plan plan() const;
  [[nodiscard]] bool skips_some() const;

 private:
  Fixed fixed_;
  std::array<int, players> twin_of_{};  ///< The first free player with the same results.
  std::vector<int> free_;               ///< The twins in the eight free slots.
};

/// `results` is by slot.
inline State after_inning(State state, const Inning& results, const Outcomes& outcomes) {
  while (state.outs < 3) bat(state, results[state.slot], outcomes);
  return state;
}

}  // namespace bestplay::baseball
