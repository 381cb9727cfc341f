#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::array_rotation {
namespace {

/// Rotates an array of its cells' own indices, which shows where each number came from.
void draw_rotation(Scene& scene, Rotation rotation, const Rules& rules) {
  Array origins(scene.tiles.rows(), scene.tiles.columns());
  std::iota(origins.values().begin(), origins.values().end(), 0);
  rotate(origins, rotation, rules);
  for (const Cell cell : origins.cells()) {
    const Cell from = origins.cell_at(origins[cell]);
    if (from == cell) continue;
    scene.tiles[cell].disc = Colour::blue;
    scene.tiles[cell].came_from = from;
  }
  scene.tiles[rotation.centre].ring = Colour::red;
}

Sentence sentence_of(const Play& play, int turn, int value) {
  const Text standing = text("the array's value is {}", "배열의 값은 {}입니다", value);
  if (turn == 0) return {value, text("At first {}.", "처음에 {}.", standing), standing};
  const int index = play.plan[turn - 1];
  const auto [centre, rings] = play.input.rotations[index];
  return {value,
          text("Rotation {} moves {} about {}, and {}.",
               "{0}번 연산: {2} 칸을 중심으로 테두리 {1}겹을 돌립니다. {3}.", index + 1,
               counted(rings, "ring"), cell_name(centre), standing),
          standing, text("rotation {}", "{}번 연산", index + 1)};
}

Scene scene_of(const Play& play, int turn) {
  const Array& array = play.steps[turn].array;
  const int value = value_of(array, play.rules);
  Scene scene{.tiles = {array.rows(), array.columns()}, .sentence = sentence_of(play, turn, value)};
  for (const Cell cell : array.cells()) {
    const std::string number = std::to_string(array[cell]);
    scene.tiles[cell] = {.glyph = number, .label = number};
  }
  if (turn > 0) draw_rotation(scene, play.input.rotations[play.plan[turn - 1]], play.rules);
  Grid<Tile> panel(array.rows(), 1);
  for (int row = 0; const int sum : row_sums(array)) {
    const std::string number = std::to_string(sum);
    panel[{row++, 0}] = {number, sum == value ? Colour::gold : Colour::sand, number};
  }
  add_panel(scene, panel);
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Text sums{"Each row's sum is on its right. A cell is (row,column), from 1.",
                  "맨 오른쪽은 각 행의 합입니다. 칸은 (행,열)이며 1부터 셉니다."};
  const Text moved{"The blue numbers have just moved, round the red circle. ",
                   "파란 수는 빨간 원을 중심으로 방금 움직인 수입니다. "};
  return grid_view(play, {sums, moved + sums, {"Value", "배열의 값"}}, scene_of);
}

}  // namespace bestplay::array_rotation
