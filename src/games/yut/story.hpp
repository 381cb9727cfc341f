#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/text.hpp"
#include "games/yut/variant.hpp"

// A plan told turn by turn, under the true rules or under a variant's.
namespace bestplay::yut {

struct Blocked {
  int piece;
  SquareId at;
};

struct Turn {
  int roll = 0;
  int piece = 0;  ///< Or `VariantGame::pass`.
  SquareId from = start;
  /// The squares stepped on; of an illegal move, those that it would have. Empty for a wasted roll.
  std::vector<SquareId> route{};
  int gain = 0;
  int total = 0;
  std::vector<SquareId> pieces{};  ///< After the turn.
  std::vector<Blocked> blocked{};  ///< The moves that were not open.
  Text illegal{};                  ///< Why the plan ends here, if it does.
};

struct Story {
  int pieces = 0;
  std::vector<Turn> turns{};

  [[nodiscard]] int score() const { return turns.empty() ? 0 : turns.back().total; }
};

/// Each stops after an illegal turn.
Story tell(const Game& game, std::span<const int> plan);
Story tell(const Game& game, std::span<const int> plan, const VariantGame& variant);

/// "piece 2 moves from o4 to o10 and scores 10", to go in a sentence.
Text what_happens(const Board& board, const Turn& turn);
Text caption_of(const Board& board, const Turn& turn);
std::vector<Text> details_of(const Board& board, const Turn& turn);

/// A square's name, safe to show.
std::string shown_name(const Board& board, SquareId square);

}  // namespace bestplay::yut
