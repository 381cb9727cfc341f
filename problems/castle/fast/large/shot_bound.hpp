#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <vector>

#include "castle/fast/large/squads.hpp"

// The bound for large games.
//
// Adding an archer never leaves alive an enemy that would have died. By induction over the turns:
// suppose that the enemies alive with the extra archer are among those alive without. An archer's
// target without it is then either dead already with it, or still the first in that archer's order.
//
// So on any turn that an archer has a target in a set, it also has one with only a single neighbour
// from that set for company. And a set removes no more enemies than it fires shots. Therefore
//
//     score <= sum over archers of min(shots beside its left neighbour, shots beside its right
//     one).
//
// Scores themselves do not add up like that: two groups can beat the sum of their scores, when one
// stops the other's archers from sharing a target. Shots do.
namespace bestplay::castle {

/// The widest gap at which two archers can reach a common column. Archers farther apart than this,
/// with none between, never affect each other.
inline int widest_link(const Game& game) {
  const int columns = game.board.columns();
  return std::min(2 * std::min(game.range, columns) - 2, columns - 1);
}

/// Not zeroed: that could take seconds, with no look at the clock.
using ShotTable = std::unique_ptr<int[]>;

/// By column: the score of an archer there alone, which is also its shots.
std::vector<int> solo_scores(const Game& game, const Arena& arena);

/// How often each archer fires when it has one companion.
class PairShots {
 public:
  PairShots(const Game& game, const Arena& arena, const std::vector<int>& solo);

  /// `gap` is negative for a companion on the left, and 0 for none.
  [[nodiscard]] int at(int column, int gap) const { return shots_[index(column, gap)]; }

 private:
  [[nodiscard]] std::size_t index(int column, int gap) const {
    return static_cast<std::size_t>(column) * (2 * link_ + 1) + link_ + gap;
  }

  int link_;
  ShotTable shots_;
};

/// The highest value of the bound over all ways to place the archers on one side of a column.
class Outlook {
 public:
  enum class Towards : bool { left, right };

  Outlook(const Game& game, const PairShots& shots, Towards side, const SearchBudget& budget);

  /// Of this, one for each side and `PairShots` together.
  static double bytes_for(const Game& game);

  /// For up to `archers` in `column` and beyond, with no one near on the other side. The column may
  /// be off the board.
  [[nodiscard]] int from(int column, int archers) const {
    return free_[std::min(ahead(column), columns_) * (archers_ + 1) + archers];
  }

  /// For an archer in `column`, whose neighbour on the other side is `gap` away (0 for none), and
  /// up to `more` beyond it.
  [[nodiscard]] int starting_at(int column, int gap, int more) const {
    return chained_[index(ahead(column), gap, more)];
  }

 private:
  /// Columns counted in the direction of the side. Its own inverse.
  [[nodiscard]] int ahead(int column) const { return sign_ > 0 ? column : columns_ - 1 - column; }
  [[nodiscard]] std::size_t index(int position, int gap, int more) const {
    return (static_cast<std::size_t>(position) * (link_ + 1) + gap) * archers_ + more;
  }
  void fill(const PairShots& shots, int position, int gap);

  int columns_;
  int archers_;
  int link_;
  int sign_;
  std::vector<int> free_;
  ShotTable chained_;
};

}  // namespace bestplay::castle
