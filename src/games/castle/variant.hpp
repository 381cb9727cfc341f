#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <span>
#include <vector>

#include "games/castle/rules.hpp"

// The contest's game with its rules as data, so that a mistake can change them. Left as it is, a
// `Variant` is the true game, and a test holds it to that.
namespace bestplay::castle {

/// A cell as an archer sees it: `up` rows from the wall, and `right` columns to the right.
struct Offset {
  int up;
  int right;
};

inline int manhattan(Offset offset) {
  return offset.up + std::abs(offset.right);
}

/// The contest's N, M and D.
struct Size {
  int rows;
  int columns;
  int range;
};

enum class Firing : std::uint8_t { together, left_to_right, right_to_left };

struct Variant {
  using Rank = std::array<int, 3>;

  int (*distance)(Offset) = manhattan;
  bool (*in_range)(Offset, int range) = [](Offset at, int reach) { return manhattan(at) <= reach; };
  /// The lowest is shot.
  Rank (*rank)(Offset, int distance) = [](Offset at, int away) { return Rank{away, at.right}; };
  std::function<int(Size)> range = [](Size size) { return size.range; };
  std::function<int(Size)> turns = [](Size size) { return size.rows; };
  std::function<bool(Offset)> sees = [](Offset) { return true; };
  std::function<bool(Cell, Size)> reads = [](Cell, Size) { return true; };
  std::function<bool(std::span<const int>, Size)> tries = [](auto, Size) { return true; };
  int archers = contest_archers;
  Firing firing = Firing::together;
  bool counts_every_shot = false;
  bool upside_down = false;
  bool board_restored = true;
  bool enemies_move_first = false;
  bool stops_without_kill = false;
  /// As when the board is shifted down and its top row is never searched.
  bool blind_n_rows_up = false;
  /// The same for some of that row's columns, a bit each. It has enemies only on the first turn.
  std::function<unsigned(Size)> blind_in_top_row = [](Size) { return 0U; };
};

struct VariantTurn {
  int wall;
  Targets targets;  ///< In the rows of `VariantGame::board_of`.
  int score;
};

struct VariantPlay {
  int score = 0;
  std::vector<int> archers;  ///< Empty when no placement is tried.
};

/// Takes boards of at most the contest's size and range.
class VariantGame {
 public:
  explicit VariantGame(Variant variant);

  [[nodiscard]] const Variant& rules() const { return rules_; }
  [[nodiscard]] VariantPlay best(const Game& game) const;

  /// The board as the variant has it when it comes to this placement.
  [[nodiscard]] Board board_of(const Game& game, std::span<const int> archers) const;
  [[nodiscard]] std::vector<VariantTurn> turns(const Game& game,
                                               std::span<const int> archers) const;
  /// What an archer looks at, in order.
  [[nodiscard]] std::vector<Offset> sight(const Game& game) const;

 private:
  using Rows = std::array<std::uint16_t, contest_max_side>;

  [[nodiscard]] Rows rows_of(const Game& game) const;
  /// Plays every placement before `until`, or all of them, leaving `rows` as the next would see it.
  VariantPlay search(const Game& game, Rows& rows, std::span<const int> until) const;
  int play(Rows& rows, Size size, std::span<const int> archers, std::span<const Offset> looks,
           std::vector<VariantTurn>* record) const;
  int fire(Rows& rows, int wall, std::span<const int> archers, std::span<const Offset> looks,
           std::span<std::optional<Cell>> targets) const;

  Variant rules_;
  std::array<std::vector<Offset>, contest_max_side + 1> sight_by_range_;
};

}  // namespace bestplay::castle
