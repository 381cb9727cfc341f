#pragma once

#include <atomic>
#include <mutex>
#include <span>
#include <vector>

#include "castle/fast/large/shot_bound.hpp"

// A placement falls into groups: runs of archers, each within `widest_link` of the next. Groups
// share no enemy, so the placement's score is the sum of theirs.
namespace bestplay::castle {

/// By column, and for one past the last: the enemies in all the columns left of it.
std::vector<int> enemies_left_of_columns(const Board& board);

/// The best group seen for each first column, last column and size: nothing else matters to the
/// other groups. Safe to share between threads.
class GroupScores {
 public:
  explicit GroupScores(const Game& game) : game_(game), by_first_(game.board.columns()) {}

  void add(std::span<const int> columns, int score);

  /// The columns of the best set of these groups, with at most the game's archers. Once the
  /// budget is spent, of as many groups as take a moment.
  [[nodiscard]] std::vector<int> best_union(const SearchBudget& budget) const;

  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  struct Group {
    int last;
    int size;
    int score;
    int start;  // Of its columns, in the shelf's.
  };

  /// The groups with one first column. Two flat arrays, so that millions are freed in a moment.
  struct Shelf {
    std::vector<Group> groups;  // By last column, then size.
    std::vector<int> columns;
  };

  const Game& game_;
  mutable std::mutex mutex_;
  std::vector<Shelf> by_first_;
  std::atomic<std::size_t> bytes_ = 0;
};

/// Scores the groups that the shot bound cannot rule out.
class GroupSearch {
 public:
  /// `best_score` is the score to beat, and is raised when one group alone beats it.
  GroupSearch(const Game& game, const Arena& arena, const std::vector<int>& solo,
              const SearchBudget& budget, GroupScores& scores, std::atomic<int>& best_score);

  /// Of every placement.
  [[nodiscard]] int upper_bound() const { return right_.from(0, game_.archers); }

  /// Scores each group whose promise is above `low` and the best score, and at most `high`. A
  /// group's promise bounds every placement that has it. Stops once the best score reaches
  /// `enough`.
  void score_band(int low, int high, int enough);

 private:
  class Walker;

  const Game& game_;
  const Arena& arena_;
  const SearchBudget& budget_;
  GroupScores& scores_;
  std::atomic<int>& best_score_;
  int link_;
  PairShots shots_;
  Outlook left_;
  Outlook right_;
  std::vector<int> enemies_before_;
};

}  // namespace bestplay::castle
