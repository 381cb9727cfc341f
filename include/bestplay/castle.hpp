#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <bestplay/error.hpp>
#include <bestplay/options.hpp>

/// Castle Defense. Rows (top first) and columns count from 0. Every function may be called from
/// many threads at once.
namespace bestplay::castle {

inline constexpr int max_side = 100'000;
inline constexpr int max_cells = 25'000'000;
inline constexpr int max_archers = 64;

/// Which cells hold an enemy. The wall is the row below the last.
class Board {
 public:
  /// A board without enemies. Throws `Error` for a size outside the limits above.
  Board(int rows, int columns);

  /// From rows such as "01001". Throws `Error` for uneven rows or other characters.
  explicit Board(const std::vector<std::string>& rows);

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int count_enemies() const;

  /// The cell must be on the board.
  [[nodiscard]] bool enemy(int row, int column) const {
    return (bits(row)[column / 64] >> (column % 64) & 1) != 0;
  }
  void set_enemy(int row, int column, bool present = true) {
    std::uint64_t& word = words_[row * words_per_row() + column / 64];
    word = (word & ~(std::uint64_t{1} << column % 64)) | std::uint64_t{present} << column % 64;
  }

  /// One row, 64 columns a word, the leftmost in the lowest bit. Bits past the last column are 0
  /// and must stay so.
  [[nodiscard]] std::span<std::uint64_t> bits(int row) {
    return {&words_[row * words_per_row()], words_per_row()};
  }
  [[nodiscard]] std::span<const std::uint64_t> bits(int row) const {
    return {&words_[row * words_per_row()], words_per_row()};
  }

  friend bool operator==(const Board&, const Board&) = default;

 private:
  [[nodiscard]] std::size_t words_per_row() const {
    return (static_cast<std::size_t>(columns_) + 63) / 64;
  }

  int rows_;
  int columns_;
  std::vector<std::uint64_t> words_;
};

struct Game {
  Board board;
  int range = 1;  ///< D: the farthest Manhattan distance that an archer shoots.
  int archers = 3;
};

struct Solution {
  int score = 0;
  bool optimal = true;  ///< False when a limit stopped the search before its proof.
  int upper_bound = 0;  ///< No plan scores more. Equals `score` when `optimal`.
  /// Columns, ascending. At contest size, the leftmost best placement.
  std::vector<int> archers{};
};

/// The best score and a placement that reaches it. Throws `Error` for a game outside the limits.
Solution solve(const Game& game, const Options& options = {});

/// The enemies removed by archers in these columns, given in any order. Throws `Error` unless they
/// are `game.archers` distinct columns of the wall.
int score(const Game& game, std::span<const int> archers);

}  // namespace bestplay::castle
