#include "kit/definition.hpp"
#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::tetromino {
namespace {

void require_legal(const Board& board, const Plan& plan) {
  if (plan.size() != 8) {
    fail("a plan is 8 numbers, the row and the column of each of four cells; found {}",
         "네 칸의 행과 열을 차례로, 수 8개를 적어야 하는데 {}개입니다", plan.size());
  }
  const Piece piece = piece_of(plan);
  for (const Cell cell : piece) {
    if (!board.contains(cell)) {
      fail("{} is off the board", "{} 칸은 판 밖입니다", cell_name(cell));
    }
  }
  if (letter_of(piece) == '?') {
    fail("a tetromino is four different cells joined along their edges",
         "테트로미노는 변끼리 이어진 서로 다른 네 칸이어야 합니다");
  }
}

PlanList list_plans(const Board& board) {
  PlanList plans(PlanList::highest, {{"N", board.rows()}, {"M", board.columns()}});
  const auto at_top_left = plans.option("a piece at the top left");
  const auto at_bottom_right = plans.option("a piece at the bottom right");
  for (const Picture& picture : pictures) {
    const auto of_this_shape = plans.option(fmt::format("the shape {}", picture.rows));
    const Piece shape = picture.shape();
    const Cell extent = box_around(shape).last;
    const Cell last{board.rows() - 1 - extent.row, board.columns() - 1 - extent.column};
    for (const Cell corner : Cells(last.row + 1, last.column + 1)) {
      int sum = 0;
      for (const Cell cell : moved(shape, corner)) sum += board[cell];
      plans.add(sum, of_this_shape | (corner == Cell{} ? at_top_left : 0) |
                         (corner == last ? at_bottom_right : 0));
    }
  }
  return plans;
}

}  // namespace

void add_search(Definition<Play>& definition) {
  definition.search = {.goal = Goal::maximum,
                       .find = search,
                       .play = play,
                       .tries = is_tried,
                       .require_legal = require_legal};
  definition.list_plans = list_plans;
}

}  // namespace bestplay::tetromino
