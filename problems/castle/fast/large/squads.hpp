#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <bestplay/castle.hpp>

#include "castle/fast/lanes.hpp"
#include "kit/search_budget.hpp"

namespace bestplay::castle {

/// Up to this range, a turn in lanes is always cheap.
inline constexpr int short_range = 32;

/// Up to 512 sets of archers, to be played at once on a board of any size. The cost grows with the
/// distance from the leftmost archer to the rightmost, not with the board's width.
class Squads {
 public:
  /// The first column given is the squad's lead.
  void add(std::span<const int> columns);
  void clear();

  [[nodiscard]] int size() const { return static_cast<int>(starts_.size()) - 1; }
  [[nodiscard]] bool is_full() const { return size() == LaneBlock::lanes; }
  [[nodiscard, gnu::always_inline]] std::span<const int> operator[](int squad) const {
    return {columns_.data() + starts_[squad], columns_.data() + starts_[squad + 1]};
  }

 private:
  std::vector<int> columns_;
  std::vector<int> starts_{0};
};

/// Thrown when the budget's time or memory does not allow a batch to be played.
struct OutOfBudget {};

/// Plays batches on one board: all the squads at once, or one by one where a long range makes that
/// quicker. Safe to share between threads.
class Arena {
 public:
  /// `memory` is for each batch.
  Arena(const Game& game, VectorPath path, const SearchBudget& budget, std::size_t memory)
      : game_(game), path_(path), budget_(budget), memory_(memory) {}

  /// By squad: the enemies removed. Squads that turn out to remove fewer than `wanted` may get 0.
  [[nodiscard]] std::vector<int> kills(const Squads& squads, int wanted = 0) const;

  /// By squad: on how many turns its lead had a target.
  [[nodiscard]] std::vector<int> shots_of_leads(const Squads& squads) const;

 private:
  struct Kernel;
  template <class Lanes>
  class Battle;

  [[nodiscard]] std::vector<int> play(const Squads& squads, bool counts_shots, int wanted) const;

  const Game& game_;
  VectorPath path_;
  const SearchBudget& budget_;
  std::size_t memory_;
};

}  // namespace bestplay::castle
