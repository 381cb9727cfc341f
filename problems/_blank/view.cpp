#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::blank {
namespace {

Scene scene_of(const Play& play, int turn) {
  const Grid<int>& snow = play.input.snow;
  Scene scene{{snow.rows(), snow.columns()}};
  for (const Cell cell : snow.cells()) {
    scene.tiles[cell] = {.glyph = std::to_string(snow[cell]), .label = std::to_string(snow[cell])};
  }
  const Step& now = play.steps[turn];
  scene.tiles[now.ball].glyph = "@";
  scene.tiles[now.ball].disc = Colour::blue;
  if (turn > 0) scene.arrows.push_back({play.steps[turn - 1].ball, now.ball, Colour::blue});

  const Text happens = text("the ball is on {} with {}", "눈덩이는 {}에 있고 크기는 {}입니다",
                            cell_name(now.ball), now.snow);
  scene.sentence = {
      .score = now.snow, .caption = text("Now {}.", "{}.", happens), .happens = happens};
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Legend legend{.in_terminal = {"@ the ball", "@ 눈덩이"},
                      .on_page = {"The blue disc is the ball.", "파란 원이 눈덩이입니다."},
                      .score = {"Snow", "눈"}};
  return grid_view(play, legend, scene_of);
}

}  // namespace bestplay::blank
