#include <array>

#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::laboratory {
namespace {

Sentence sentence_of(const Play& play, int turn) {
  const auto& [kind, map, score] = play.steps[turn];
  if (kind == Step::Kind::opening) {
    const Text happens =
        text("the virus is on {}, with {} empty", "바이러스는 {}칸에 있고 빈칸은 {}개입니다",
             counted(count_of(map, Ground::virus), "cell"), counted(score, "cell"));
    return {score, text("At first {}.", "처음에 {}.", happens), happens};
  }
  if (kind == Step::Kind::building) {
    std::vector<std::string> names;
    for (const Cell wall : walls_of(play.plan)) names.push_back(cell_name(wall));
    const Text happens = names.empty()
                             ? Text{"no wall is built", "벽을 세우지 않습니다"}
                             : text("walls go up on {}", "{}에 벽을 세웁니다", join(names, ", "));
    return {score, text("Before the virus spreads, {}.", "바이러스가 퍼지기 전에 {}.", happens),
            happens};
  }
  if (kind == Step::Kind::wave && score == play.steps[turn - 1].score) {
    const Text happens{"the virus spreads outside the map", "바이러스가 지도 바깥에서 퍼집니다"};
    return {score, text("Out of sight, {}.", "보이지 않지만 {}.", happens), happens};
  }
  if (kind == Step::Kind::wave) {
    const Text happens = text("the virus takes {}", "바이러스가 {}칸에 새로 퍼집니다",
                              counted(play.steps[turn - 1].score - score, "more cell"));
    return {score,
            text("From the cells that it has reached, {}.", "이미 감염된 칸에서 {}.", happens),
            happens};
  }
  const Text happens = text("the spreading is over, with {}", "다 퍼진 뒤 안전한 칸은 {}개입니다",
                            counted(score, "safe cell"));
  return {score, text("Now {}.", "바이러스가 {}.", happens), happens};
}

/// The cell from which the virus came to this one.
Cell source_of(Cell cell, const Map& before, const Rules& rules) {
  for (const Cell step : rules.steps) {
    const Cell from{cell.row - step.row, cell.column - step.column};
    if (before.contains(from) && before[from] == Ground::virus) return from;
  }
  return cell;
}

Scene scene_of(const Play& play, int turn) {
  const Map& map = play.steps[turn].map;
  const Map& before = play.steps[std::max(turn - 1, 0)].map;
  const bool is_over = play.steps[turn].kind == Step::Kind::counting;
  const std::array<Tile, 4> looks{{
      {.glyph = is_over ? "o" : ".", .ground = is_over ? Colour::tint : Colour::floor},
      {.glyph = "#", .ground = Colour::wall},
      {.glyph = "V", .ground = Colour::sand, .disc = Colour::red},
      {.glyph = "W", .ground = Colour::gold, .label = "W"},
  }};
  Scene scene{.tiles = {map.rows(), map.columns()}, .sentence = sentence_of(play, turn)};
  for (const Cell cell : map.cells()) {
    Tile& tile = scene.tiles[cell] = looks[static_cast<int>(map[cell])];
    if (map[cell] != Ground::virus || before[cell] == Ground::virus) continue;
    tile.glyph = "*";
    tile.ring = Colour::red;
    tile.came_from = source_of(cell, before, play.rules);
  }
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Legend legend{
      {"V virus, * just infected, # wall, W new wall, . empty, o safe. A cell is (row,column).",
       "V 바이러스, * 방금 감염, # 벽, W 새 벽, . 빈칸, o 안전한 칸. 칸은 (행,열)입니다."},
      {"Red is the virus, ringed where it has just come. Grey is wall, W a new wall, and blue "
       "safe. A cell is (row,column), from 1.",
       "빨간 점은 바이러스이고, 고리는 방금 감염된 칸입니다. 회색은 벽, W는 새 벽, 파란색은 "
       "안전한 칸입니다. 칸은 (행,열)이며 1부터 셉니다."},
      {"Empty cells", "남은 빈칸"}};
  return grid_view(play, legend, scene_of);
}

}  // namespace bestplay::laboratory
