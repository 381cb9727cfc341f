#include "kit/rules/offset.hpp"
#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::magical_forest_exploration {
namespace {

/// From the forest's cells to the picture's, which has three more rows on top.
constexpr Offset sky{3, 0};

Sentence falling_sentence(const Step& step) {
  const Golem last = step.path.back();
  const Text happens = text("golem {} stops at {} with its exit to the {}",
                            "{}번 골렘이 {}에 멈추고, 출구는 {}입니다", step.number,
                            cell_name(last.centre), compass_name(last.exit));
  const Golem first = step.path.front();
  Sentence sentence{step.total, text("Now {}.", "{}.", happens), happens};
  sentence.details.push_back(text("It starts in column {} with its exit to the {}.",
                                  "{}열에서 출발하며, 처음 출구는 {}입니다.",
                                  first.centre.column + 1, compass_name(first.exit)));
  for (std::size_t move = 1; move < step.path.size(); ++move) {
    const Cell from = step.path[move - 1].centre;
    const int sideways = step.path[move].centre.column - from.column;
    if (sideways == 0) continue;
    sentence.details.push_back(text("At {} it rolls {}.", "{}에서 {}으로 구릅니다.",
                                    cell_name(from),
                                    compass_name(sideways < 0 ? Heading::west : Heading::east)));
  }
  return sentence;
}

Sentence sentence_of(const Step& step) {
  if (step.phase == Phase::start) return {0, {"The forest is empty.", "숲은 비어 있습니다."}};
  if (step.phase == Phase::falling) return falling_sentence(step);
  const Text happens = step.phase == Phase::emptying
                           ? Text{"the golem sticks out, so the forest is emptied",
                                  "골렘이 숲 밖에 걸려 숲을 비웁니다"}
                           : text("the spirit reaches row {}", "정령이 {}행까지 갑니다",
                                  southernmost(step.reached).row + 1);
  return {step.total,
          text("Then {}. The sum is {}.", "{}. 지금까지의 합은 {}입니다.", happens, step.total),
          happens};
}

void draw_patch(Tile& tile, Patch patch) {
  if (patch.golem == 0) return;
  tile.glyph =
      std::string(1, static_cast<char>((patch.is_exit ? 'A' : 'a') + (patch.golem - 1) % 26));
  tile.label = patch.is_exit ? "E" : std::to_string(patch.golem);
  tile.disc = team_colour(patch.golem - 1);
}

Scene scene_of(const Play& play, int turn) {
  const Step& step = play.steps[turn];
  const Forest forest = forest_after(play, turn);
  Scene scene{.tiles = {forest.rows() + sky.rows, forest.columns(), {"~", Colour::tint}},
              .sentence = sentence_of(step)};
  for (int row = 1; row <= scene.tiles.rows(); ++row)
    scene.row_names.push_back(std::to_string(row - sky.rows));
  for (const Cell cell : forest.cells()) draw_patch(scene.tiles[cell + sky] = {"."}, forest[cell]);
  for (const Cell cell : step.reached) scene.tiles[cell + sky].ground = Colour::gold;
  if (step.phase == Phase::exploring) {
    Tile& goal = scene.tiles[southernmost(step.reached) + sky];
    goal.glyph = "*";
    goal.ring = Colour::red;
  }
  if (step.phase != Phase::falling) return scene;
  // The forest does not hold a golem that sticks out.
  const auto [centre, exit] = step.path.back();
  const auto number = static_cast<std::int16_t>(step.number);
  draw_patch(scene.tiles[centre + sky], {number});
  for (const Heading arm : headings)
    draw_patch(scene.tiles[centre + sky + arm], {number, arm == exit});
  for (std::size_t move = 1; move < step.path.size(); ++move)
    scene.segments.emplace_back(step.path[move - 1].centre + sky, step.path[move].centre + sky);
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  return grid_view(
      play,
      {{"Golems are a, b, c and so on, with a capital for the exit. * is where the spirit ends, "
        "and ~ "
        "is outside the forest. A golem's place is its centre's (row,column).",
        "골렘은 차례로 a, b, c 등이고 대문자는 출구입니다. *는 정령이 도착한 칸, ~는 숲 밖입니다. "
        "골렘의 위치는 중앙의 (행,열)입니다."},
       {"A golem's discs show its number, and E its exit. The line is its centre's path. The "
        "spirit "
        "can reach the yellow cells, and ends at the ring. The top three rows are outside the "
        "forest.",
        "골렘의 원에는 번호가, 출구에는 E가 적혀 있습니다. 선은 중앙이 지나온 길입니다. 정령은 "
        "노란 "
        "칸을 다닐 수 있고 고리가 있는 칸에 도착합니다. 맨 위 세 행은 숲 밖입니다."},
       {"Sum of rows", "행 번호의 합"}},
      scene_of);
}

}  // namespace bestplay::magical_forest_exploration
