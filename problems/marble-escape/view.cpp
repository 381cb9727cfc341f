#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::marble_escape {
namespace {

Sentence sentence_of(const Play& play, int turn) {
  const auto& [marbles, outcome] = play.steps[turn];
  const auto place = [](Marble marble) {
    return marble ? text("at {}", "{}", cell_name(*marble)) : Text{"in the hole", "구멍 속"};
  };
  Text happens = text("red is {} and blue {}", "빨간 구슬은 {}, 파란 구슬은 {}에 있습니다",
                      place(marbles.red), place(marbles.blue));
  if (turn == 0) return {0, text("At first {}.", "처음에 {}.", happens), happens};
  if (outcome == Outcome::succeeds) happens += {", which is a success", "(성공)"};
  if (outcome == Outcome::fails) happens += {", which is a failure", "(실패)"};
  const Text way = direction_name(headings[play.plan[turn - 1]]);
  return {turn, text("After a tilt {}, {}.", "{}으로 기울이면 {}.", way, happens), happens,
          text("a tilt {}", "{}으로 기울이기", way)};
}

Scene scene_of(const Play& play, int turn) {
  const Box& box = play.input;
  const Cell hole = box.find('O');
  Scene scene{.tiles = {box.rows(), box.columns()}, .sentence = sentence_of(play, turn)};
  for (const Cell cell : box.cells())
    scene.tiles[cell] = box[cell] == '#' ? Tile{"#", Colour::wall} : Tile{"."};
  scene.tiles[hole] = {"O", Colour::gold, "O"};
  const auto add = [&](Marble Marbles::* marble, const char* letter, Colour colour) {
    const Cell from = (play.steps[std::max(turn - 1, 0)].marbles.*marble).value_or(hole);
    const Cell at = (play.steps[turn].marbles.*marble).value_or(hole);
    Tile& tile = scene.tiles[at];
    const std::string name = tile.disc ? "*" : letter;
    tile = {.glyph = name, .ground = tile.ground, .label = name, .disc = colour, .came_from = from};
    scene.arrows.push_back({from, at, colour});
  };
  add(&Marbles::blue, "B", Colour::blue);
  add(&Marbles::red, "R", Colour::red);
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Legend legend{
      {"R red, B blue, * both, O the hole, # wall. A cell is (row,column), from 1.",
       "R 빨간 구슬, B 파란 구슬, * 둘 다, O 구멍, # 벽. 칸은 (행,열)이며 1부터 셉니다."},
      {"The yellow cell is the hole, and * is both marbles. A cell is (row,column), from 1.",
       "노란 칸이 구멍이고, *는 두 구슬이 겹친 것입니다. 칸은 (행,열)이며 1부터 셉니다."},
      {"Tilts", "기울인 횟수"}};
  return grid_view(play, legend, scene_of);
}

}  // namespace bestplay::marble_escape
