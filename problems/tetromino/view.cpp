#include "kit/view/grid_view.hpp"
#include "kit/view/moving_window.hpp"
#include "rules.hpp"

namespace bestplay::tetromino {
namespace {

/// Of a larger board, only this many rows and columns around the piece are drawn.
constexpr int window_side = 12;

/// The statement's name, which a mirror image shares.
char name_of(const Piece& piece) {
  const char letter = letter_of(piece);
  return letter == 'J' ? 'L' : letter == 'Z' ? 'S' : letter;
}

Text best_of_each(const Board& board) {
  std::vector<std::string> sums;
  for (const char name : std::string_view("IOLST")) {
    long long most = 0;
    for (const Piece& shape : all_shapes) {
      if (name_of(shape) != name) continue;
      most = std::max(most, best_place(board, shape, whole(board, shape)).score);
    }
    sums.push_back(fmt::format("{} {}", name, most));
  }
  return text(" The best that each piece can do: {}.", " 조각별 최댓값은 {}입니다.",
              join(sums, ", "));
}

Sentence sentence_of(const Play& play, const Piece& piece, int turn) {
  if (turn == 0) {
    return {0,
            name_of(piece) == '?'
                ? Text{"The cells chosen are no tetromino.", "고른 칸들은 테트로미노가 아닙니다."}
                : text("The piece is the {}.", "{} 조각을 놓습니다.", name_of(piece))};
  }
  const Cell cell = piece[turn - 1];
  const bool is_again = turn > 1 && piece[turn - 2] == cell;
  const Text happens =
      text("covers {}{}, which adds {}", "{} 칸을{} 덮어 {}만큼 더합니다", cell_name(cell),
           is_again ? Text{" again", " 또"} : Text{}, play.input[cell]);
  Text caption = text("It {}.", "{}.", happens);
  if (turn == play.turns() && play.by_true_rules) caption += best_of_each(play.input);
  return {play.steps[turn].sum, caption, Text{"the piece ", ""} + happens};
}

Scene scene_of(const Play& play, int turn) {
  const Board& board = play.input;
  const Piece piece = piece_of(play.plan);
  const Cell focus = box_around(piece).first;
  const Cell corner{window_start(focus.row, 0, board.rows() - 1, window_side),
                    window_start(focus.column, 0, board.columns() - 1, window_side)};
  Scene scene{
      .tiles = {std::min(board.rows(), window_side), std::min(board.columns(), window_side)},
      .sentence = sentence_of(play, piece, turn)};
  const std::vector<Cell> covered = covered_after(play, turn);
  for (const Cell cell : scene.tiles.cells()) {
    const Cell at{corner.row + cell.row, corner.column + cell.column};
    const std::string number = std::to_string(board[at]);
    const bool is_covered = std::ranges::count(covered, at) > 0;
    scene.tiles[cell] = is_covered ? Tile{'[' + number + ']', Colour::gold, number}
                                   : Tile{' ' + number + ' ', Colour::floor, number};
    if (cell.column == 0) scene.row_names.push_back(std::to_string(at.row + 1));
    if (cell.row == 0) scene.column_names.push_back(' ' + std::to_string(at.column + 1));
  }
  Grid<char> inside(scene.tiles.rows(), scene.tiles.columns());
  for (const Cell cell : moved(piece, {-corner.row, -corner.column})) inside[cell] = 1;
  scene.outlines.push_back({inside, Colour::red});
  return scene;
}

Scene piece_in_place(const Play& play) {
  Scene scene = scene_of(play, play.turns());
  scene.sentence.caption = text("Yellow: the cells covered, {} in all.",
                                "노란색: 덮은 칸. 합은 {}.", play.steps.back().sum);
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Text where{" A cell is (row,column), from 1. A large board is drawn only around the piece.",
                   " 칸은 (행,열)이며 1부터 셉니다. 큰 판은 조각 주변만 그립니다."};
  const Legend legend{Text{"[ ] covered.", "[ ] 덮은 칸."} + where,
                      Text{"Yellow is covered.", "노란색은 덮은 칸입니다."} + where,
                      {"Sum", "합"}};
  return grid_view(play, legend, scene_of, piece_in_place);
}

}  // namespace bestplay::tetromino
