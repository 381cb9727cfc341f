#include "games/yut/story.hpp"

#include <algorithm>

#include "core/unicode.hpp"
#include "games/yut/rules.hpp"

namespace bestplay::yut {
namespace {

std::vector<SquareId> route_of(const Board& board, const Move& move) {
  std::vector<SquareId> route;
  for (int steps = 1; steps <= move.roll && (route.empty() || route.back() != goal); ++steps) {
    route.push_back(destination(board, move.from, steps));
  }
  return route;
}

Text no_such_piece(int piece) {
  if (piece == VariantGame::pass) return {"a turn may not be skipped", "턴을 건너뛸 수 없습니다"};
  return text("there is no piece {}", "{}번 말은 없습니다", piece + 1);
}

Text why_not(const Board& board, const Move& move) {
  if (move.from == goal) {
    return text("piece {} is at the goal and may not move",
                "{}번 말은 이미 도착해서 움직일 수 없습니다", move.piece + 1);
  }
  return text("piece {} may not stop on {}", "{}번 말은 {} 칸에 멈출 수 없습니다", move.piece + 1,
              shown_name(board, move.to));
}

}  // namespace

std::string shown_name(const Board& board, SquareId square) {
  return printable(board[square].name, 24);
}

Story tell(const Game& game, std::span<const int> plan) {
  Story story{game.pieces};
  State state = opening(game);
  for (const int piece : plan) {
    Turn& turn = story.turns.emplace_back(Turn{game.rolls[state.turn], piece});
    for (int other = 0; other < game.pieces; ++other) {
      const Move move = move_of(game, state, other);
      if (obstacle(state, move) == Obstacle::square_is_taken)
        turn.blocked.push_back({other, move.to});
    }
    if (piece < 0 || piece >= game.pieces) {
      turn.illegal = no_such_piece(piece);
    } else {
      const Move move = move_of(game, state, piece);
      turn.from = move.from;
      turn.route = route_of(game.board, move);
      if (obstacle(state, move) == Obstacle::none) {
        turn.gain = move.gain;
        state = step(state, move);
      } else {
        turn.illegal = why_not(game.board, move);
      }
    }
    turn.total = state.score;
    turn.pieces = state.pieces;
    if (!turn.illegal.empty()) break;
  }
  return story;
}

Story tell(const Game& game, std::span<const int> plan, const VariantGame& variant) {
  const Variant& rules = variant.rules();
  Story story{rules.pieces};
  VariantState state;
  for (const int piece : plan) {
    Turn turn{game.rolls[story.turns.size()], piece};
    const bool exists = piece >= 0 && piece < rules.pieces;
    const std::optional<VariantState> next = variant.step(state, piece, turn.roll);
    turn.from = exists ? state.squares[piece] : start;
    if (exists && (!next || next->squares != state.squares || next->score != state.score)) {
      turn.route = turn.from == goal ? std::vector{goal} : rules.route(turn.from, turn.roll);
    }
    if (std::ssize(story.turns) == rules.turns) {
      turn.illegal = {"the game is already over", "게임이 이미 끝났습니다"};
    } else if (next) {
      turn.gain = next->score - state.score;
      state = *next;
    } else {
      turn.illegal = exists ? why_not(game.board, {turn.roll, piece, turn.from, turn.route.back()})
                            : no_such_piece(piece);
    }
    turn.total = state.score;
    turn.pieces.assign(state.squares.begin(), state.squares.begin() + rules.pieces);
    story.turns.push_back(turn);
    if (!turn.illegal.empty()) break;
  }
  return story;
}

Text what_happens(const Board& board, const Turn& turn) {
  if (!turn.illegal.empty()) return turn.illegal;
  if (turn.route.empty() && turn.piece != VariantGame::pass) {
    return text("piece {} stays where it is, and the roll is used up",
                "{}번 말이 제자리에 있는 채로 턴이 넘어갑니다", turn.piece + 1);
  }
  if (turn.route.empty()) {
    return {"no piece moves, and the roll is used up", "아무 말도 움직이지 않고 턴이 넘어갑니다"};
  }
  return text("piece {} moves from {} to {} and scores {}",
              "{}번 말이 {}에서 {}까지 가서 {}점을 얻습니다", turn.piece + 1,
              shown_name(board, turn.from), shown_name(board, turn.route.back()), turn.gain);
}

Text caption_of(const Board& board, const Turn& turn) {
  Text why;
  if (!turn.illegal.empty()) {
    why = {" The plan ends here.", " 이 계획은 여기서 끝납니다."};
  } else if (!turn.route.empty() && turn.route.back() == goal) {
    why = {" A move ends at the goal, steps left or not.",
           " 도착 칸에 닿으면 걸음이 남아도 멈춥니다."};
  } else if (!turn.route.empty() && board.first_step(turn.from) != board.next(turn.from) &&
             turn.route.front() == board.first_step(turn.from)) {
    why = {" It began on a blue square, so it took the blue arrow.",
           " 파란 칸에서 출발했으므로 파란 화살표를 탔습니다."};
  }
  return text("Roll {}: {}.{} Total {}.", "주사위 {}: {}.{} 합계 {}점.", turn.roll,
              what_happens(board, turn), why, turn.total);
}

std::vector<Text> details_of(const Board& board, const Turn& turn) {
  std::vector<Text> details;
  if (!turn.route.empty() && turn.illegal.empty()) {
    std::string route = shown_name(board, turn.from);
    for (const SquareId square : turn.route) route += " > " + shown_name(board, square);
    details.push_back(text("Route: {}", "경로: {}", route));
  }
  for (const Blocked& blocked : turn.blocked) {
    std::vector<int> alike;
    for (const Blocked& other : turn.blocked) {
      if (other.at == blocked.at) alike.push_back(other.piece);
    }
    if (alike.front() != blocked.piece) continue;
    details.push_back(text("Blocked: piece{} {} would have stopped on {}, which was taken",
                           "막힌 말: {1}번. 멈출 {2} 칸에 다른 말이 있었습니다",
                           alike.size() > 1 ? "s" : "", join(alike, ", ", 1),
                           shown_name(board, blocked.at)));
  }
  return details;
}

}  // namespace bestplay::yut
