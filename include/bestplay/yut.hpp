#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <bestplay/error.hpp>
#include <bestplay/options.hpp>

/// Dice Yut. Pieces count from 0. Every function may be called from many threads at once.
namespace bestplay::yut {

inline constexpr int max_rolls = 1000;
inline constexpr int max_pieces = 16;
inline constexpr int max_faces = 20;
inline constexpr int max_squares = 64;  ///< Not counting `start` and `goal`.
inline constexpr int max_square_score = 10'000;

/// A square's index on its board.
using SquareId = int;
inline constexpr SquareId start = 0;
inline constexpr SquareId goal = 1;

/// Where a picture puts a square: x to the right, y down, in any unit.
struct Position {
  double x = 0;
  double y = 0;
};

struct Square {
  std::string name;
  int score = 0;
  std::string next{};      ///< The square that the red arrow points to.
  std::string shortcut{};  ///< The square that the blue arrow points to, or empty.
  std::optional<Position> at{};
};

/// An acyclic graph of squares from `start` to `goal`. Immutable and cheap to copy.
class Board {
 public:
  /// The contest's board.
  Board();

  /// `squares` holds one named "start" and none named "goal". Throws `Error` naming an unknown,
  /// repeated or unreachable square, a score out of range, or a cycle.
  explicit Board(std::vector<Square> squares);

  /// The number of squares, `start` and `goal` included.
  [[nodiscard]] int size() const { return static_cast<int>(graph_->squares.size()); }
  [[nodiscard]] const Square& operator[](SquareId id) const { return graph_->squares[id]; }
  /// Where a piece passing over `id` steps.
  [[nodiscard]] SquareId next(SquareId id) const { return graph_->next[id]; }
  /// Where a move that begins on `id` steps first: along the blue arrow, if there is one.
  [[nodiscard]] SquareId first_step(SquareId id) const { return graph_->first_step[id]; }
  /// Whether this is the default-constructed board.
  [[nodiscard]] bool is_contest() const;

 private:
  struct Graph {
    std::vector<Square> squares;
    std::vector<SquareId> next;
    std::vector<SquareId> first_step;
  };
  std::shared_ptr<const Graph> graph_;
};

struct Game {
  std::vector<int> rolls;
  int pieces = 4;
  Board board{};
};

struct Move {
  int roll = 0;
  int piece = 0;
  SquareId from = start;
  SquareId to = start;
  int gain = 0;

  friend bool operator==(const Move&, const Move&) = default;
};

struct Solution {
  int score = 0;
  bool optimal = true;  ///< False when a limit stopped the search before its proof.
  int upper_bound = 0;  ///< No plan scores more. Equals `score` when `optimal`.
  /// One a turn. Fewer than the rolls when every piece gets home early.
  std::vector<Move> moves{};

  /// The piece moved on each turn, as `score` takes it.
  [[nodiscard]] std::vector<int> plan() const;
};

/// The best score and a plan that reaches it. Throws `Error` for a game outside the limits above.
Solution solve(const Game& game, const Options& options = {});

/// The same, with four pieces on the contest's board.
Solution solve(std::vector<int> rolls);

/// The score of moving piece `plan[t]` on turn t. Throws `Error` naming the turn and the rule
/// when the plan is illegal, too short or too long.
int score(const Game& game, std::span<const int> plan);

}  // namespace bestplay::yut
