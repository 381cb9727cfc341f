#include "kit/view/grid_view.hpp"
#include "kit/view/short_label.hpp"
#include "rules.hpp"

namespace bestplay::tree_kill_all {
namespace {

Text what_happens(const Step& before, const Step& now) {
  if (now.phase == Phase::spraying) {
    if (now.target) {
      return text("herbicide on {} adds {} to those killed",
                  "{}에 제초제를 뿌리고, 없앤 나무에 {}그루를 더합니다",
                  cell_name(now.target->centre), counted(now.killed - before.killed, "tree"));
    }
    if (now.killed == before.killed) return {"there are no trees to spray", "없앨 나무가 없습니다"};
    return {"there are no trees, but the total drops by 1", "나무가 없는데도 합이 1 줄어듭니다"};
  }
  long long gained = 0;
  for (const Cell cell : now.land.trees.cells())
    gained += now.land.trees[cell] - before.land.trees[cell];
  return now.phase == Phase::growth
             ? text("growth adds {}", "성장으로 나무가 {}그루 늘어납니다", counted(gained, "tree"))
             : text("breeding adds {}", "번식으로 나무가 {}그루 생깁니다", counted(gained, "tree"));
}

std::vector<Text> spraying_details(const Play& play, const Trees& trees, const Target& target,
                                   const std::vector<Cell>& reached) {
  std::vector<int> dead{trees[target.centre]};
  for (const Cell cell : reached) {
    if (trees[cell] > 0) dead.push_back(trees[cell]);
  }
  std::vector<Text> details{
      text("The trees that die: {}.", "없어지는 나무: {}.", join(dead, " + "))};
  if (const int equals = equals_of(target, trees, play); equals > 1) {
    details.push_back(
        text("{} cells tie for the most.", "가장 많이 없앨 수 있는 칸은 {}개입니다.", equals));
  }
  return details;
}

Sentence sentence_of(const Play& play, int turn) {
  if (turn == 0) return {0, {"At first there is no herbicide.", "처음에는 제초제가 없습니다."}};
  const Step& now = play.steps[turn];
  const Step& before = play.steps[turn - 1];
  const Text happens = what_happens(before, now);
  Sentence sentence{now.killed, text("In year {}, {}.", "{}년째: {}.", now.year, happens), happens,
                    text("year {}", "{}년째", now.year)};
  if (now.target)
    sentence.details = spraying_details(play, before.land.trees, *now.target, now.reached);
  return sentence;
}

Tile tile_of(int trees, int herbicide, bool has_changed) {
  if (trees == wall) return {.glyph = "#", .ground = Colour::wall};
  if (trees > 0) {
    return {.glyph = std::to_string(trees),
            .ground = has_changed ? Colour::gold : Colour::sand,
            .label = short_label(trees)};
  }
  if (herbicide == 0) return {.glyph = "."};
  const std::string mark = 'x' + std::to_string(herbicide);
  return {.glyph = mark, .ground = Colour::tint, .label = mark};
}

Scene scene_of(const Play& play, int turn) {
  const Step& now = play.steps[turn];
  const auto& [trees, herbicide] = now.land;
  const Trees& before = play.steps[std::max(turn - 1, 0)].land.trees;
  Scene scene{.tiles = {trees.rows(), trees.columns()}, .sentence = sentence_of(play, turn)};
  for (const Cell cell : trees.cells())
    scene.tiles[cell] = tile_of(trees[cell], herbicide[cell], trees[cell] != before[cell]);
  if (!now.target) return scene;
  scene.tiles[now.target->centre].ring = Colour::red;
  for (const Cell cell : now.reached) {
    if (trees[cell] != wall) scene.tiles[cell].ring = Colour::blue;
  }
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Legend legend{
      {"A number is trees, # is a wall, and x2 is herbicide that blocks 2 breedings. A cell is "
       "(row,column), from 1.",
       "수는 나무, #은 벽, x2는 번식을 2번 막을 제초제입니다. 칸은 (행,열)이며 1부터 셉니다."},
      {"A number is trees, on yellow if it has just changed. x2 is herbicide that blocks 2 "
       "breedings. The red ring is the sprayed cell, and blue rings show the spread. A cell is "
       "(row,column), from 1.",
       "수는 나무이고, 방금 바뀐 칸은 노란색입니다. x2는 번식을 2번 막을 제초제입니다. 빨간 고리는 "
       "제초제를 뿌린 칸, 파란 고리는 퍼진 칸입니다. 칸은 (행,열)이며 1부터 셉니다."},
      {"Killed", "없앤 나무"}};
  return grid_view(play, legend, scene_of);
}

}  // namespace bestplay::tree_kill_all
