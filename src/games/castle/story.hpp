#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/text.hpp"
#include "games/castle/variant.hpp"

// A placement told turn by turn, under the true rules or under a variant's.
namespace bestplay::castle {

struct Shot {
  std::optional<Cell> target;
  int distance = 0;
  std::vector<Cell> tied{};  ///< The other enemies that were as near.
  bool shared = false;
};

struct Turn {
  int wall = 0;
  std::vector<Shot> shots{};  ///< By archer.
  std::vector<Cell> killed{};
  int escaped = 0;
  int gain = 0;
  int total = 0;
};

struct Story {
  Board board;
  std::vector<int> archers;
  std::function<bool(Offset)> in_sight;
  std::vector<Turn> turns{};

  [[nodiscard]] int score() const { return turns.empty() ? 0 : turns.back().total; }
};

Story tell(const Game& game, std::span<const int> archers);
Story tell(const Game& game, std::span<const int> archers, const VariantGame& variant);

/// A to Z, then AA, AB and so on. No digits, since pictures put the turn after the name.
std::string archer_name(int archer);

/// "A shoots (3,1), B nothing: +1", to go in a sentence.
Text what_happens(const Turn& turn);
Text caption_of(const Turn& turn);
std::vector<Text> details_of(const Story& story, const Turn& turn);

}  // namespace bestplay::castle
