#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "games/yut/contest_board.hpp"

// The contest's game with its rules as data, so that a mistake can change them. Left as it is, a
// `Variant` is the true game, and a test holds it to that.
namespace bestplay::yut {

struct Variant {
  Variant();

  template <class Value>
  using PerSquare = std::array<Value, contest_board_size>;
  static constexpr int no_lock = -1;
  static constexpr int most_pieces = 5;

  PerSquare<int> score{};
  PerSquare<SquareId> red{};
  PerSquare<std::optional<SquareId>> blue{};
  /// Squares with the same lock hold one piece between them.
  PerSquare<int> lock{};
  /// Where pieces that came by different routes do not meet.
  PerSquare<bool> split_by_route{};

  struct JumpSlip {
    SquareId from;
    int roll;
    SquareId to;
  };
  std::optional<JumpSlip> jump_slip;

  int pieces = contest_pieces;
  int turns = contest_rolls;
  /// A piece that blocks no other: by its number, or by how many left the start before it.
  std::optional<int> overlooked_piece;
  std::optional<int> overlooked_entrant;
  /// Whether the square that a piece leaves counts as occupied for its own move.
  bool blocks_itself = false;
  bool split_outer_forty = false;
  bool finished_piece_passes = false;
  bool blocked_move_passes = false;
  bool any_turn_passes = false;
  bool exact_goal_refused = false;
  bool overshoot_refused = false;
  bool squares_stay_occupied = false;
  bool blue_when_passing = false;
  bool passed_squares_score = false;

  /// The squares that a move steps on, its last included.
  [[nodiscard]] std::vector<SquareId> route(SquareId from, int roll) const;
};

struct VariantState {
  std::array<std::uint8_t, Variant::most_pieces> squares{};
  /// The square whose blue arrow each piece last took, or `start`.
  std::array<std::uint8_t, Variant::most_pieces> came_by{};
  std::optional<std::uint8_t> overlooked_entrant{};
  std::uint64_t ever_occupied = 0;
  int score = 0;
};

struct VariantPlay {
  int score = 0;  ///< 0 when no plan lasts every turn, as in a learner's program.
  std::vector<int> plan;
};

class VariantGame {
 public:
  /// In a plan: no piece moves.
  static constexpr int pass = -1;

  explicit VariantGame(const Variant& variant);

  [[nodiscard]] const Variant& rules() const { return rules_; }

  /// Nothing when the move is illegal. A wasted roll leaves the state as it is.
  [[nodiscard]] std::optional<VariantState> step(VariantState state, int piece, int roll) const;

  [[nodiscard]] VariantPlay best(std::span<const int> rolls) const;

 private:
  struct Jump {
    SquareId to = goal;
    int gain = 0;
    SquareId blue_from = start;
    bool refused = false;
  };
  struct Search;

  [[nodiscard]] Jump jump_for(SquareId from, int roll) const;
  [[nodiscard]] bool is_overlooked(const VariantState& state, int piece) const;
  [[nodiscard]] bool waits_behind_its_twin(const VariantState& state, int piece) const;
  [[nodiscard]] bool is_blocked(const VariantState& state, int piece, SquareId to,
                                SquareId came_by) const;

  Variant rules_;
  std::array<Variant::PerSquare<Jump>, contest_faces + 1> jumps_;
};

}  // namespace bestplay::yut
