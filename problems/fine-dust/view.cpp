#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::fine_dust {
namespace {

/// Works out the cell that held the most, as an example of every cell.
std::vector<Text> spreading_details(const Dust& before, const Dust& after, const Rules& rules) {
  const Cell fullest = before.find(std::ranges::max(before.values()));
  return {text("{} held the most: {}, so a share of {}. It now holds {}.",
               "가장 많던 {} 칸: 먼지 {}, 한 방향의 몫 {}, 퍼진 뒤 {}.", cell_name(fullest),
               before[fullest], rules.portion_of(before[fullest]), after[fullest])};
}

Sentence sentence_of(const Play& play, int turn) {
  const auto& [second, phase, dust] = play.steps[turn];
  const int total = play.rules.total_of(dust);
  if (phase == Phase::start)
    return {total, text("At first the dust totals {}.", "처음에 먼지의 합은 {}입니다.", total)};
  const Dust& before = play.steps[turn - 1].dust;
  Sentence sentence{.score = total, .setting = text("second {}", "{}초째", second)};
  if (phase == Phase::spreading) {
    sentence.happens =
        text("the dust spreads, and the total is {}", "먼지가 퍼지고, 합은 {}입니다", total);
    sentence.details = spreading_details(before, dust, play.rules);
  } else {
    const Rings rings = play.rules.winds_of(play.input);
    sentence.happens = text("the wind moves each ring on by a cell, and the total is {}",
                            "바람이 먼지를 한 칸씩 밀고, 합은 {}입니다", total);
    for (const Ring& ring : rings) {
      sentence.details.push_back(text("The purifier draws in {} from {}.",
                                      "{1} 칸에서 먼지가 {0}만큼 공기청정기로 들어갑니다.",
                                      before[ring.back()], cell_name(ring.back())));
    }
  }
  sentence.caption = text("In second {}, {}.", "{}초째: {}.", second, sentence.happens);
  return sentence;
}

Tile tile_of(int amount) {
  if (amount == purifier) return {.glyph = "P", .ground = Colour::wall, .label = "P"};
  if (amount == 0) return {.glyph = "."};
  const std::string number = std::to_string(amount);
  return {.glyph = number, .ground = Colour::gold, .label = number};
}

void draw_wind(Scene& scene, const Ring& ring, Cell machine) {
  Cell from = machine;
  for (const Cell to : ring) {
    scene.tiles[to].ground = Colour::tint;
    scene.arrows.push_back({std::exchange(from, to), to, Colour::blue});
  }
  scene.arrows.push_back({from, machine, Colour::red});
}

Scene scene_of(const Play& play, int turn) {
  const Step& step = play.steps[turn];
  Scene scene{.tiles = {step.dust.rows(), step.dust.columns()},
              .sentence = sentence_of(play, turn)};
  for (const Cell cell : step.dust.cells()) scene.tiles[cell] = tile_of(step.dust[cell]);
  if (step.phase != Phase::wind) return scene;
  for (int row = play.input.upper_row; const Ring& ring : play.rules.winds_of(play.input))
    draw_wind(scene, ring, {row++, 0});
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Legend legend{
      {"P is the purifier, a number is dust, and . is none. A cell is (row,column), from 1.",
       "P는 공기청정기, 수는 먼지 양, .은 먼지가 없는 칸입니다. 칸은 (행,열)이며 1부터 셉니다."},
      {"P is the purifier, and a number is dust. The wind has just blown along the blue cells. A "
       "cell is (row,column), from 1.",
       "P는 공기청정기, 수는 먼지 양입니다. 파란 칸은 방금 바람이 지나간 길입니다. 칸은 "
       "(행,열)이며 1부터 셉니다."},
      {"Dust", "먼지"}};
  return grid_view(play, legend, scene_of);
}

}  // namespace bestplay::fine_dust
