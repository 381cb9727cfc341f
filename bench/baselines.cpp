#include "baselines.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <unordered_map>
#include <utility>

#include "kit/rules/choices.hpp"
#include "yut/rules.hpp"

namespace bestplay::baseline {
namespace {

std::uint64_t bit_of(yut::SquareId square) {
  return square <= yut::goal ? 0 : std::uint64_t{1} << (square - 2);
}

struct JumpTable {
  struct Jump {
    std::uint64_t bit;
    yut::SquareId to;
    int gain;
  };
  std::array<std::array<Jump, yut::max_squares + 2>, yut::max_faces + 1> by_roll{};

  explicit JumpTable(const yut::Board& board) {
    const yut::Rules rules({.rolls = {}, .board = board});
    for (int roll = 1; roll <= yut::max_faces; ++roll) {
      for (yut::SquareId from = 0; from < board.size(); ++from) {
        const yut::SquareId to = yut::destination(rules, from, roll);
        by_roll[roll][from] = {bit_of(to), to, board[to].score};
      }
    }
  }
};

const JumpTable& contest_jumps() {
  static const JumpTable table{yut::Board()};
  return table;
}

struct SymmetricSearch {
  std::span<const int> rolls;
  const JumpTable& jumps = contest_jumps();
  std::array<yut::SquareId, 4> pieces{};
  int best = 0;

  void explore(std::size_t turn, std::uint64_t occupied, int score) {
    if (turn == rolls.size()) {
      best = std::max(best, score);
      return;
    }
    bool tried_waiting = false;
    for (yut::SquareId& piece : pieces) {
      const yut::SquareId from = piece;
      if (from == yut::goal || (from == yut::start && std::exchange(tried_waiting, true))) continue;
      const JumpTable::Jump& jump = jumps.by_roll[rolls[turn]][from];
      if ((occupied & jump.bit) != 0) continue;
      piece = jump.to;
      explore(turn + 1, occupied ^ bit_of(from) ^ jump.bit, score + jump.gain);
      piece = from;
    }
  }
};

class RingWalk {
 public:
  /// The board gets an empty margin as wide as the range, so the walk checks no bounds.
  explicit RingWalk(const castle::Game& game)
      : rows_(game.board.rows()),
        margin_(game.range),
        width_(game.board.columns() + 2 * margin_),
        board_(static_cast<std::size_t>(rows_ + margin_) * width_) {
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < game.board.columns(); ++column) {
        board_[index(row, column)] = game.board.enemy(row, column) ? 1 : 0;
      }
    }
    for (int distance = 1; distance <= game.range; ++distance) {
      for (int sideways = 1 - distance; sideways < distance; ++sideways) {
        diamond_.push_back(sideways - (distance - std::abs(sideways)) * width_);
      }
    }
  }

  int play(std::span<const int> archers) {
    cells_ = board_;
    int removed = 0;
    for (int wall = rows_; wall > 0; --wall) {
      int shots = 0;
      for (const int archer : archers) {
        const int origin = index(wall, archer);
        for (const int offset : diamond_) {
          if (cells_[origin + offset] == 0) continue;
          targets_[shots++] = origin + offset;
          break;
        }
      }
      for (int shot = 0; shot < shots; ++shot) removed += std::exchange(cells_[targets_[shot]], 0);
    }
    return removed;
  }

 private:
  [[nodiscard]] int index(int row, int column) const {
    return (row + margin_) * width_ + column + margin_;
  }

  int rows_;
  int margin_;
  int width_;
  std::vector<std::uint8_t> board_;
  std::vector<std::uint8_t> cells_;
  std::vector<int> diamond_;
  std::array<int, castle::max_archers> targets_{};
};

}  // namespace

int symmetric_search(const yut::Game& game) {
  SymmetricSearch search{game.rolls};
  search.explore(0, 0, 0);
  return search.best;
}

int layered_hash_map(const yut::Game& game) {
  constexpr int waiting_shift = 32;  // The contest's board has 31 scoring squares.
  constexpr std::uint64_t one_waiting = std::uint64_t{1} << waiting_shift;
  std::unordered_map<std::uint64_t, int> layer{{game.pieces * one_waiting, 0}};
  int best = 0;
  for (const int roll : game.rolls) {
    std::unordered_map<std::uint64_t, int> next;
    for (const auto& entry : layer) {
      const auto move = [&](yut::SquareId from, std::uint64_t leaves) {
        const JumpTable::Jump& jump = contest_jumps().by_roll[roll][from];
        if ((entry.first & jump.bit) != 0) return;
        int& score = next[entry.first - leaves + jump.bit];
        score = std::max(score, entry.second + jump.gain);
        best = std::max(best, score);
      };
      if (entry.first >= one_waiting) move(yut::start, one_waiting);
      for (std::uint64_t rest = entry.first % one_waiting; rest != 0; rest &= rest - 1) {
        move(std::countr_zero(rest) + 2, rest & -rest);
      }
    }
    layer = std::move(next);
  }
  return best;
}

int ring_walk(const castle::Game& game) {
  RingWalk walk(game);
  std::vector<int> archers = first_combination(game.archers);
  int best = walk.play(archers);
  while (next_combination(archers, game.board.columns())) {
    best = std::max(best, walk.play(archers));
  }
  return best;
}

int ring_walk(const castle::Game& game, std::span<const std::vector<int>> placements) {
  RingWalk walk(game);
  int best = 0;
  for (const std::vector<int>& archers : placements) best = std::max(best, walk.play(archers));
  return best;
}

}  // namespace bestplay::baseline
