#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::hide_and_seek {
namespace {

Text what_happens(const Step& before, const Step& now) {
  if (now.phase == Phase::start) return {};
  if (now.phase == Phase::walking) {
    return text("the seeker comes to {} and faces {}", "술래가 {}에 도착해 {}을 봅니다",
                cell_name(now.seeker.at), direction_name(now.seeker.facing));
  }
  if (now.phase == Phase::looking) {
    return text("the seeker catches {}", "술래가 도망자 {}명을 잡습니다",
                counted((now.score - before.score) / now.round, "runner"));
  }
  int moved = 0;
  int stayed = 0;
  for (int index = 0; const Runner& runner : now.runners)
    (runner.at == before.runners[index++].at ? stayed : moved) += runner.is_free ? 1 : 0;
  return text("the runners react: {} moving, {} staying",
              "도망자 {}명이 움직이고 {}명은 제자리에 있습니다", moved, stayed);
}

/// Adds somebody to a tile. The seeker comes last, and so is drawn on top.
void put(Tile& tile, Colour who, Heading heading, int others, Cell came_from) {
  const int way = static_cast<int>(heading);
  const std::string company = others > 0 ? fmt::format("+{}", others) : "";
  tile.glyph = fmt::format("{}{}{}", who == Colour::red ? "S" : "", "^>v<"[way], company);
  tile.label = std::array{"↑", "→", "↓", "←"}[way] + company;
  tile.disc = who;
  tile.came_from = came_from;
}

Scene scene_of(const Play& play, int turn) {
  const Step& now = play.steps[turn];
  const Step& before = play.steps[std::max(turn - 1, 0)];
  const Trees& trees = play.input.trees;
  const Grid<int> crowds = crowds_after(play, turn);
  const int side = std::min(trees.rows(), 2 * farthest_seen + 1);
  const int margin = (trees.rows() - side) / 2;
  const Offset inward{-margin, -margin};
  Grid<Tile> field(trees.rows(), trees.columns());
  for (const Cell cell : cells_in_sight(now.seeker, trees, play.rules)) {
    if (now.phase == Phase::looking) field[cell] = {"*", Colour::gold};
  }
  for (int index = 0; const Runner& runner : now.runners) {
    const Runner& was = before.runners[index++];
    if (was.is_free && !runner.is_free) field[runner.at].ring = Colour::red;
    if (!runner.is_free) continue;
    put(field[runner.at], Colour::blue, runner.heading, crowds[runner.at] - 1, was.at + inward);
  }
  const auto [at, facing] = now.seeker;
  put(field[at], Colour::red, facing, crowds[at], before.seeker.at + inward);

  const Text happens = what_happens(before, now);
  Scene scene{.tiles = {side, side}, .first_number = margin + 1};
  scene.sentence = {now.score, text("In round {}, {}.", "{}라운드: {}.", now.round, happens),
                    happens};
  if (turn == 0)
    scene.sentence.caption = {"Nobody has moved yet.", "아직 아무도 움직이지 않았습니다."};
  for (const Cell cell : scene.tiles.cells()) {
    Tile& tile = scene.tiles[cell] = field[cell + inward * -1];
    if (trees[cell + inward * -1] != 0) tile.ground = Colour::wall;
    if (tile.ground == Colour::wall) tile.glyph += '#';
    if (tile.ring) tile.glyph += 'x';
    if (tile.glyph.empty()) tile.glyph = ".";
    if (!scene.tiles.contains(tile.came_from.value_or(cell))) tile.came_from.reset();
  }
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Text both{" +1 is one more runner. A cell is (row,column). At most 15 x 15 are shown.",
                  " +1은 한 명 더 있다는 뜻입니다. 칸은 (행,열)이며 15 x 15까지만 그립니다."};
  const Text letters{"S> is the seeker, > a runner, # a tree, * in sight, and x a runner gone.",
                     "S>는 술래, >는 도망자, #은 나무, *는 시야, x는 도망자가 사라진 곳입니다."};
  const Text colours{"Red is the seeker, blue a runner, dark a tree, and yellow in sight.",
                     "빨강은 술래, 파랑은 도망자, 어두운 칸은 나무, 노란 칸은 시야입니다."};
  const Text ring{" A ring marks a runner gone.", " 고리는 도망자가 사라진 곳입니다."};
  return grid_view(play, {letters + both, colours + ring + both}, scene_of);
}

}  // namespace bestplay::hide_and_seek
