#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include <bestplay/yut.hpp>

// The rules of Dice Yut. Everything else is tested against this file.
namespace bestplay::yut {

struct State {
  std::vector<SquareId> pieces;
  int turn = 0;
  int score = 0;
};

/// Every piece waits at the start.
inline State opening(const Game& game) {
  return {std::vector(game.pieces, start)};
}

/// The first step takes the blue arrow, if there is one; the others are red. The goal's arrow
/// points to itself, so a move that reaches it ends there.
inline SquareId destination(const Board& board, SquareId from, int roll) {
  SquareId square = board.first_step(from);
  for (int steps = 1; steps < roll; ++steps) square = board.next(square);
  return square;
}

/// What moving `piece` on this turn would do, legal or not.
inline Move move_of(const Game& game, const State& state, int piece) {
  const int roll = game.rolls[state.turn];
  const SquareId from = state.pieces[piece];
  const SquareId to = destination(game.board, from, roll);
  return {roll, piece, from, to, game.board[to].score};
}

enum class Obstacle : std::uint8_t { none, piece_is_home, square_is_taken };

inline Obstacle obstacle(const State& state, const Move& move) {
  if (move.from == goal) return Obstacle::piece_is_home;
  if (move.to != goal && std::ranges::count(state.pieces, move.to) > 0) {
    return Obstacle::square_is_taken;
  }
  return Obstacle::none;
}

inline State step(State state, const Move& move) {
  state.pieces[move.piece] = move.to;
  state.score += move.gain;
  ++state.turn;
  return state;
}

/// Until then some piece can move: the one farthest along is never blocked.
inline bool is_over(const Game& game, const State& state) {
  return state.turn == std::ssize(game.rolls) ||
         std::ranges::count(state.pieces, goal) == game.pieces;
}

/// Throws `Error` for a game outside the library's limits.
void validate(const Game& game);

/// The moves of a whole plan. Throws `Error` naming the turn and the rule that it breaks.
std::vector<Move> play(const Game& game, std::span<const int> plan);

}  // namespace bestplay::yut
