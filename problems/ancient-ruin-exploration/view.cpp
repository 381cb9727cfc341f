#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::ancient_ruin_exploration {
namespace {

Text words_for(Rotation rotation) {
  return text("{} by {} degrees", "{} 중심으로 {}도", cell_name(rotation.centre),
              90 * rotation.quarters);
}

Text what_happens(const Step& step) {
  const int value = value_of(step.relics);
  if (step.phase == Phase::rotation)
    return text("the square turns about {}", "정사각형을 {} 돌립니다",
                words_for(step.dig.rotation));
  if (step.phase == Phase::taking)
    return text("taking {} gains {}", "유물 {}개로 가치를 {}만큼 얻습니다",
                counted(std::ssize(step.relics), "relic"), value);
  if (step.phase == Phase::refill)
    return text("the wall refills {} cells", "벽에 적힌 수로 {}칸을 채웁니다", value);
  if (step.dig.gained == 0)
    return {"no rotation makes a relic", "어떻게 돌려도 유물이 생기지 않습니다"};
  return text("the value gained is {} in all", "얻은 가치는 모두 {}입니다", step.dig.gained);
}

Sentence sentence_of(const Step& step) {
  if (step.phase == Phase::start) return {0, {"The ruin as it is given.", "처음의 유적입니다."}};
  Sentence sentence{.score = step.dig.gained,
                    .happens = what_happens(step),
                    .setting = text("exploration turn {}", "{}번째 탐사", step.turn)};
  sentence.caption = text("In {}, {}.", "{}: {}.", sentence.setting, sentence.happens);
  if (step.phase != Phase::rotation || step.choice.worth == 0) return sentence;
  std::vector<Text> best;
  best.reserve(step.choice.best.size());
  for (const Rotation rotation : step.choice.best) best.emplace_back(words_for(rotation));
  sentence.details = {text("The best worth is {}: about {}.", "가장 큰 가치는 {}입니다: {}.",
                           step.choice.worth, join(best, "; "))};
  return sentence;
}

Tile tile_of(int piece) {
  if (piece == empty) return {.glyph = "."};
  const std::string kind = std::to_string(piece);
  return {.glyph = kind, .label = kind, .disc = team_colour(piece - 1)};
}

/// The wall's next ten numbers.
Grid<Tile> wall_panel(const std::vector<int>& wall, int used) {
  Grid<Tile> panel(2, side);
  for (Tile& tile : panel.values()) {
    tile = tile_of(used < std::ssize(wall) ? wall[used++] : empty);
    tile.ground = Colour::sand;
  }
  return panel;
}

Scene scene_of(const Play& play, int turn) {
  const Step& step = play.steps[turn];
  const Dig& dig = step.dig;
  Scene scene{.tiles = {side, side}, .sentence = sentence_of(step)};
  for (const Cell cell : dig.board.cells()) scene.tiles[cell] = tile_of(dig.board[cell]);
  if (step.phase == Phase::rotation) {
    for (const Cell cell : dig.rotation.square().cells()) {
      scene.tiles[cell].ground = Colour::tint;
      scene.tiles[play.rules.goes_to(cell, dig.rotation)].came_from = cell;
    }
  } else {
    for (const Cell cell : play.rules.refill_order(step.relics))
      scene.tiles[cell].ground = Colour::gold;
  }
  add_panel(scene, wall_panel(play.input.wall, dig.used));
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Text cells{"The wall's next numbers are on the right. A cell is (row,column), from 1.",
                   "오른쪽은 벽에서 다음에 가져올 수입니다. 칸은 (행,열)이며 1부터 셉니다."};
  const Legend legend{
      Text{"A number is a piece, and . is empty. ", "수는 조각, .은 빈칸입니다. "} + cells,
      Text{"Blue cells have just turned, and yellow ones held a relic. ",
           "파란 칸은 방금 돌린 부분, 노란 칸은 유물이 있던 자리입니다. "} +
          cells,
      {"Value of this turn", "이번 탐사의 가치"}};
  return grid_view(play, legend, scene_of);
}

}  // namespace bestplay::ancient_ruin_exploration
