#pragma once

#include <cstdlib>
#include <optional>
#include <span>
#include <vector>

#include <bestplay/castle.hpp>

// The rules of Castle Defense. Everything else is tested against this file and rules.cpp.
namespace bestplay::castle {

inline constexpr int contest_min_side = 3;
inline constexpr int contest_max_side = 15;
inline constexpr int contest_max_range = 10;
inline constexpr int contest_archers = 3;

/// A cell of the board as it was given, which is also the name of the enemy that began there.
struct Cell {
  int row = 0;
  int column = 0;

  friend bool operator==(const Cell&, const Cell&) = default;
};

/// The wall moves up instead of the enemies down: the distances are the same.
struct State {
  Board enemies;
  int wall = 0;  ///< The wall's row. Enemies from this row on have left.
  int enemies_left = 0;
  int score = 0;
};

/// What each archer aims at in one turn.
using Targets = std::vector<std::optional<Cell>>;

inline State opening(const Game& game) {
  return {game.board, game.board.rows(), game.board.count_enemies()};
}

inline bool is_over(const State& state) {
  return state.enemies_left == 0;
}

inline int distance(const State& state, int archer, Cell enemy) {
  return state.wall - enemy.row + std::abs(archer - enemy.column);
}

/// The nearest enemy in range; among the nearest, the leftmost.
std::optional<Cell> target(const State& state, int archer, int range);

/// All archers pick before any shot lands.
Targets aim(const State& state, std::span<const int> archers, int range);

/// The shots land, a shared target counting once, and then the enemies advance.
State step(State state, const Targets& targets);

/// Throws `Error` for a game outside the library's limits.
void validate(const Game& game);

/// Throws `Error` unless `archers` is a legal placement.
void validate_placement(const Game& game, std::span<const int> archers);

}  // namespace bestplay::castle
