#include <nlohmann/json.hpp>

#include "base/printable.hpp"
#include "yut/pictures.hpp"
#include "yut/problem.hpp"

namespace bestplay::yut {
namespace {

Text why_blocked(const Board& board, const Turn& turn) {
  const SquareId to = turn.route.back();
  const auto other = std::ranges::find(turn.pieces, to) - turn.pieces.begin();
  const Text reason = other < std::ssize(turn.pieces)
                          ? text("where piece {} stands", "{}번 말이 서 있는", other + 1)
                          : Text{"which is empty but counts as taken", "비었는데도 찬 것으로 보는"};
  return text("piece {} may not stop on {}, {}", "{0}번 말은 {2} {1} 칸에 멈출 수 없습니다",
              turn.piece + 1, shown_name(board, to), reason);
}

Text why_not(const Board& board, const Turn& turn) {
  switch (turn.situation) {
    case game_is_over:
      return {"the game is already over", "게임이 이미 끝났습니다"};
    case no_piece_is_chosen:
      return {"a turn may not be skipped", "턴을 건너뛸 수 없습니다"};
    case no_such_piece:
      return text("there is no piece {}", "{}번 말은 없습니다", turn.piece + 1);
    case piece_is_home:
      return text("piece {} is at the goal and may not move",
                  "{}번 말은 이미 도착해서 움직일 수 없습니다", turn.piece + 1);
    case passes_goal:
      return text("piece {} may not move, since it would pass the goal with steps left",
                  "{}번 말은 도착 칸에 닿고도 걸음이 남아서 움직일 수 없습니다", turn.piece + 1);
    case reaches_goal:
      return text("piece {} may not move, since it would reach the goal",
                  "{}번 말은 도착 칸에 닿게 되어 움직일 수 없습니다", turn.piece + 1);
    default:
      return why_blocked(board, turn);
  }
}

Text caption_of(const Board& board, const Turn& turn) {
  Text why;
  if (!turn.is_legal()) {
    why = {" The plan ends here.", " 이 방법은 여기서 끝납니다."};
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
  if (!turn.route.empty() && turn.is_legal()) {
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

class YutView final : public View {
 public:
  explicit YutView(const Play& play) : play_(play) {}

  [[nodiscard]] int turns() const override { return play_.turns(); }

  [[nodiscard]] Sentence sentence(int number) const override {
    if (number == 0) {
      return {0, text("Every piece waits at the start. The rolls are {}.",
                      "모든 말이 시작 칸에서 기다립니다. 주사위 눈은 차례로 {}입니다.",
                      join(play_.input.rolls, " "))};
    }
    const Board& board = play_.input.board;
    const Turn& turn = play_.steps[number];
    return {turn.total, caption_of(board, turn), what_happens(board, turn),
            text("roll {}", "주사위 {}", turn.roll), details_of(board, turn)};
  }

  [[nodiscard]] Legend legend() const override {
    return {
        {"[2] piece 2 stands here, <2> it has just moved here, * the route that it took",
         "[2] 2번 말이 있는 칸, <2> 방금 도착한 칸, * 지나온 길"},
        {"Numbered tags are pieces. A thick dashed blue arrow is taken only by a move that begins "
         "on its square. Shaded squares are this turn's route; a dashed ring marks where it began, "
         "or a square that blocked another move. A thick plain arrow is a step against the rules.",
         "번호표가 말입니다. 굵은 파란 점선 화살표는 그 칸에서 출발할 때만 탑니다. 색칠한 칸은 "
         "이번 턴의 경로이고, 점선 고리는 출발한 칸이거나 다른 말의 이동을 막은 칸입니다. 굵은 "
         "실선 화살표는 규칙에 어긋난 걸음입니다."}};
  }

  void draw(Track& track) const override {
    draw_track(play_.input.board, play_.steps, track);
    for (Frame& frame : track.frames)
      frame.canvas = canvas_of(play_.input.board, play_.steps[frame.turn]);
  }

  void describe(int number, Language /*language*/, Json& frame) const override {
    const Board& board = play_.input.board;
    const Turn& turn = play_.steps[number];
    const auto names = [&](const std::vector<SquareId>& squares) {
      Json all = Json::array();
      for (const SquareId square : squares) all.push_back(board[square].name);
      return all;
    };
    Json blocked = Json::array();
    for (const Blocked& one : turn.blocked) blocked.push_back(one.piece + 1);
    frame.update({{"roll", turn.roll},
                  {"piece", turn.piece + 1},
                  {"from", board[turn.from].name},
                  {"route", names(turn.route)},
                  {"gain", turn.gain},
                  {"total", turn.total},
                  {"pieces", names(turn.pieces)},
                  {"blocked", blocked},
                  {"legal", turn.is_legal()}});
  }

 private:
  const Play& play_;
};

}  // namespace

std::string shown_name(const Board& board, SquareId square) {
  return printable(board[square].name, 24);
}

Text what_happens(const Board& board, const Turn& turn) {
  if (!turn.is_legal()) return why_not(board, turn);
  if (turn.route.empty() && turn.piece != no_piece) {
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

std::unique_ptr<View> view_of(const Play& play) {
  return std::make_unique<YutView>(play);
}

}  // namespace bestplay::yut
