// The lines of a move go together, and a position is left once its blocks are too few to do better.
#include "solver.hpp"

#include "kit/rules/heading.hpp"
#include "lanes.hpp"

namespace bestplay::game_2048 {
namespace {

constexpr int most_moves = 5;

/// The board twice: with its columns as the lanes, and with its rows.
using Position = std::array<Ranks, 2>;

class Slider {
 public:
  explicit Slider(int side) : side_(side), bands_((side + lane_count - 1) / lane_count) {}

  Best best_from(const Board& board) {
    Position& start = positions_[0];
    for (const Cell cell : board.cells()) {
      const auto number = static_cast<unsigned>(board[cell].number);
      const int rank = number == 0 ? 0 : std::countr_zero(number);
      start[0][cell.column / lane_count][cell.row][cell.column % lane_count] = rank;
      best_rank_ = std::max(best_rank_, rank);
    }
    transpose(start[0], start[1]);
    explore(best_rank_);
    return {1 << best_rank_, best_plan_};
  }

 private:
  void transpose(const Ranks& from, Ranks& to) const {
    for (const Cell square : Cells(bands_, bands_)) {
      transpose_square(&from[square.column][square.row * lane_count],
                       &to[square.row][square.column * lane_count]);
    }
  }

  [[nodiscard]] bool differ(const Ranks& one, const Ranks& other) const {
    for (int place = 0; place < side_; ++place) {
      if (is_any_set((one[0][place] ^ other[0][place]) | (one[1][place] ^ other[1][place])))
        return true;
    }
    return false;
  }

  [[nodiscard]] int count(const Ranks& ranks, int rank) const {
    int blocks = 0;
    for (int band = 0; band < bands_; ++band) blocks += sum_of(count_in(ranks[band], side_, rank));
    return blocks;
  }

  [[nodiscard]] bool has_two_in_line(const Ranks& ranks, int rank) const {
    Lanes found{};
    for (int band = 0; band < bands_; ++band) found |= count_in(ranks[band], side_, rank) > 1;
    return is_any_set(found);
  }

  /// The same across the lanes, which spares transposing.
  [[nodiscard]] bool has_two_abreast(const Ranks& ranks, int rank) const {
    const auto wanted = static_cast<std::int8_t>(rank);
    for (int place = 0; place < side_; ++place) {
      if (sum_of(-(ranks[0][place] == wanted) - (ranks[1][place] == wanted)) > 1) return true;
    }
    return false;
  }

  /// A block merges at most once a move, so one of `rank` is made of blocks at most `moves` ranks
  /// lower. Those must add up to it. None is above `top`.
  [[nodiscard]] bool may_make(const Ranks& ranks, int top, int rank, int moves) const {
    int sum = 0;
    for (int part = top; part >= std::max(rank - moves, 1) && sum < 1 << rank; --part) {
      sum += count(ranks, part) << part;
    }
    return sum >= 1 << rank;
  }

  /// By a larger block, or by the same in fewer moves.
  [[nodiscard]] bool may_improve(const Ranks& ranks, int top) const {
    const int made = static_cast<int>(plan_.size());
    const int to_be_shorter = static_cast<int>(best_plan_.size()) - 1 - made;
    return may_make(ranks, top, best_rank_ + 1, most_moves - made) ||
           may_make(ranks, top, best_rank_, to_be_shorter);
  }

  /// `plan_` ends in `way`. Gaps change no count, so they are closed only if the search goes on.
  /// Returns false if the blocks that the move makes can lead to nothing better.
  bool try_move(const Position& before, int top, Heading way) {
    const int axis = way == Heading::north || way == Heading::south ? 0 : 1;
    const bool is_reversed = way == Heading::south || way == Heading::east;
    const Places places = is_reversed ? Places{side_, side_ - 1, -1} : Places{side_, 0, 1};
    // The last move is worth nothing unless it doubles the largest block.
    if (plan_.size() == most_moves && !has_two_in_line(before[axis], top)) return false;
    Position& after = positions_[plan_.size()];
    Ranks& ranks = after[axis];
    for (int band = 0; band < bands_; ++band) merge_band(before[axis][band], ranks[band], places);
    if (count(ranks, top + 1) > 0) ++top;
    if (top > best_rank_ || (top == best_rank_ && plan_.size() < best_plan_.size())) {
      best_rank_ = top;
      best_plan_ = plan_;
    }
    if (!may_improve(ranks, top)) return false;
    for (int band = 0; band < bands_; ++band) close_band(ranks[band], places);
    // A plan does as well, and is shorter, without a move that changes nothing.
    if (!differ(ranks, before[axis])) return true;
    // The last move needs two of the largest blocks in one row or column.
    if (plan_.size() + 1 == most_moves && !has_two_in_line(ranks, top) &&
        !has_two_abreast(ranks, top)) {
      return true;
    }
    transpose(ranks, after[1 - axis]);
    explore(top);
    return true;
  }

  void explore(int top) {
    const Position& position = positions_[plan_.size()];
    // Opposite moves make the same blocks in other places, so what rules out one rules out both.
    std::array is_open{true, true};
    for (int way = 0; way < 4; ++way) {
      if (!is_open[way % 2]) continue;
      plan_.push_back(way);
      is_open[way % 2] = try_move(position, top, headings[way]);
      plan_.pop_back();
    }
  }

  int side_;
  int bands_;
  std::array<Position, most_moves + 1> positions_{};  ///< After each move of `plan_`.
  Plan plan_;
  int best_rank_ = 0;
  Plan best_plan_;
};

}  // namespace

Best find_fast(const Board& board) {
  return Slider(board.rows()).best_from(board);
}

}  // namespace bestplay::game_2048
