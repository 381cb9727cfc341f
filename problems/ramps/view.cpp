#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::ramps {
namespace {

Text obstacle_of(Outcome outcome) {
  switch (outcome) {
    case Outcome::too_steep:
      return {"the step is higher than 1", "높이 차가 1보다 커서"};
    case Outcome::off_the_map:
      return {"the ramp has no room before the edge", "지도 끝까지 경사로를 놓을 자리가 모자라서"};
    case Outcome::not_level:
      return {"the ramp's cells are not level", "경사로를 놓을 칸들이 평평하지 않아서"};
    default:
      return {"another ramp is in the way", "다른 경사로에 걸려서"};
  }
}

Sentence sentence_of(const Play& play, int turn) {
  const int size = play.input.size();
  if (turn == 0) {
    return {0, text("A ramp is {} long. The rows come first, and then the columns.",
                    "경사로의 길이는 {}칸입니다. 행을 먼저, 열을 나중에 살펴봅니다.",
                    counted(play.input.ramp_length, "cell"))};
  }
  const int road = turn - 1;
  const Step& step = play.steps[turn];
  const Text name =
      road < size ? text("row {}", "{}행", road + 1) : text("column {}", "{}열", road - size + 1);
  if (step.outcome == Outcome::walked) {
    const Text how = step.ramps.empty() ? Text{"no ramp", "경사로 없이"}
                                        : text("{}", "경사로 {}개를 놓으면",
                                               counted(std::ssize(step.ramps), "ramp"));
    const Text happens = text("{} can be walked with {}", "{}은 {} 지나갈 수 있습니다", name, how);
    return {step.walked, text("The road along {}.", "{}.", happens), happens};
  }
  const Text happens =
      text("{0} is blocked from {1} to {2}, as {3}", "{0}은 {1}에서 {2} 칸으로 갈 때 {3} 막힙니다",
           name, cell_name(cell_of(road, step.stopped_at - 1, size)),
           cell_name(cell_of(road, step.stopped_at, size)), obstacle_of(step.outcome));
  return {step.walked, text("The road along {}.", "{}.", happens), happens};
}

void draw_road(int road, const Step& step, int size, Grid<Tile>& tiles) {
  const bool is_walked = step.outcome == Outcome::walked;
  for (int place = 0; place < size; ++place) {
    Colour& ground = tiles[cell_of(road, place, size)].ground;
    if (ground != Colour::gold) ground = is_walked ? Colour::tint : Colour::sand;
  }
  for (const Ramp ramp : step.ramps) {
    for (int place = ramp.first; place <= ramp.last; ++place) {
      Tile& tile = tiles[cell_of(road, place, size)];
      tile.ground = Colour::gold;
      tile.glyph += ramp.rises ? '/' : '\\';
    }
  }
  if (is_walked) return;
  Tile& unreached = tiles[cell_of(road, step.stopped_at, size)];
  unreached.glyph += '!';
  unreached.ring = Colour::red;
}

/// Each road's verdict stands just past its end.
Scene verdicts_after(const Play& play, int turn) {
  const Grid<int>& heights = play.input.heights;
  const int size = play.input.size();
  Scene scene{.tiles = {size + 1, size + 1, {.ground = Colour::margin}}};
  for (const Cell cell : heights.cells()) {
    const std::string height = std::to_string(heights[cell]);
    scene.tiles[cell] = {.glyph = height, .label = height};
  }
  for (int road = 0; road < 2 * size; ++road) {
    Tile& verdict = scene.tiles[cell_of(road, size, size)];
    if (road >= turn) {
      verdict.glyph = ". ";
    } else if (play.steps[road + 1].outcome == Outcome::walked) {
      verdict = {.glyph = "o ", .ground = Colour::margin, .label = "o", .disc = Colour::blue};
    } else {
      verdict = {.glyph = "x ", .ground = Colour::margin, .label = "x"};
    }
  }
  for (int line = 1; line <= size; ++line) scene.row_names.push_back(std::to_string(line));
  scene.row_names.emplace_back();
  scene.column_names = scene.row_names;
  return scene;
}

Scene scene_of(const Play& play, int turn) {
  Scene scene = verdicts_after(play, turn);
  scene.sentence = sentence_of(play, turn);
  if (turn > 0) draw_road(turn - 1, play.steps[turn], play.input.size(), scene.tiles);
  return scene;
}

Scene all_roads(const Play& play) {
  Scene scene = verdicts_after(play, play.turns());
  for (int road = 0; road < play.turns(); ++road) {
    const Step& step = play.steps[road + 1];
    if (step.outcome == Outcome::walked) draw_road(road, step, play.input.size(), scene.tiles);
  }
  scene.sentence.caption = {"o: a road that can be walked. Yellow: its ramps.",
                            "o: 지나갈 수 있는 길. 노란색: 그 길의 경사로."};
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Legend legend{
      {"Numbers are heights. / ramp up, \\ ramp down, ! not reached, o can be walked, x cannot.",
       "수는 높이입니다. / 오르막 경사로, \\ 내리막 경사로, ! 막힌 칸, o 지나갈 수 있음, x 없음."},
      {"Numbers are heights. Yellow is a ramp, and a ring the cell that cannot be reached. A road "
       "with o can be walked.",
       "수는 높이입니다. 노란색은 경사로, 고리는 막힌 칸입니다. o가 붙은 길은 지나갈 수 있습니다."},
      {"Roads", "길"}};
  return grid_view(play, legend, scene_of, all_roads);
}

}  // namespace bestplay::ramps
