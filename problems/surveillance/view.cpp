#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::surveillance {
namespace {

Ways ways_on(const Play& play, int turn) {
  return ways_of(play.input.type_of(turn - 1), headings[play.plan[turn - 1]]);
}

Sentence aiming(const Play& play, int turn) {
  const Office& office = play.input;
  const Step& step = play.steps[turn];
  std::vector<Text> ways;
  for (const Heading way : ways_on(play, turn)) ways.push_back(direction_name(way));
  const auto sees =
      std::ranges::count(step.seen, empty_code, [&](Cell cell) { return office.cells[cell]; });
  const auto newly = std::ranges::count_if(step.seen, [&](Cell cell) {
    return office.cells[cell] == empty_code && play.steps[turn - 1].watchers[cell] == 0;
  });
  const std::string place = cell_name(office.cameras[turn - 1]);
  const Text happens =
      text("it watches {} ({} new), which leaves {}",
           "빈칸 {}개(새로 {}개)를 감시하고, 사각지대는 {}칸 남습니다", counted(sees, "empty cell"),
           newly, counted(step.blind_spots, "blind spot"));
  return {step.blind_spots,
          text("The type {} camera on {} looks {}: {}.", "{1}의 {0}번 카메라가 {2}을 봅니다. {3}.",
               office.type_of(turn - 1), place, join(ways, ", "), happens),
          happens, text("the camera on {}", "{}의 카메라", place)};
}

Sentence sentence_of(const Play& play, int turn) {
  if (turn > 0 && turn < play.turns()) return aiming(play, turn);
  const int blind = play.steps[turn].blind_spots;
  const Text happens =
      text("the count of blind spots is {}", "사각지대로 세는 칸은 {}개입니다", blind);
  return {
      blind,
      turn == 0
          ? text("Before any camera is set, {}.", "카메라의 방향을 정하기 전에 {}.", happens)
          : text("No camera is left to set, and {}.", "더 정할 카메라가 없습니다. {}.", happens),
      happens};
}

Tile tile_of(int code) {
  if (code == empty_code) return {.glyph = "."};
  if (code == watched_code) return {.glyph = "*", .ground = Colour::gold};
  if (code == wall_code) return {.glyph = "#", .ground = Colour::wall};
  const std::string type = std::to_string(code);
  return {.glyph = type, .label = type, .disc = Colour::blue};
}

/// An arrow for each way that this turn's camera looks, to the last cell that it sees.
void draw_view(Scene& scene, const Play& play, int turn) {
  const Cell camera = play.input.cameras[turn - 1];
  for (const Heading way : ways_on(play, turn)) {
    Cell last = camera;
    while (std::ranges::count(play.steps[turn].seen, last + way) > 0) last = last + way;
    if (last != camera) scene.arrows.push_back({camera, last, Colour::blue});
  }
}

Scene scene_of(const Play& play, int turn) {
  const Grid<int> cells = office_after(play, turn);
  const Step& step = play.steps[turn];
  Scene scene{.tiles = {cells.rows(), cells.columns()}, .sentence = sentence_of(play, turn)};
  for (const Cell cell : cells.cells()) {
    Tile& tile = scene.tiles[cell] = tile_of(cells[cell]);
    if (turn == play.turns() && cells[cell] == empty_code) tile.ring = Colour::red;
  }
  if (turn == 0 || turn == play.turns()) return scene;
  scene.tiles[play.input.cameras[turn - 1]].ring = Colour::ink;
  for (const Cell cell : step.seen) {
    if (cells[cell] != watched_code) continue;
    scene.tiles[cell].glyph = cell.row == play.input.cameras[turn - 1].row ? "-" : "|";
  }
  draw_view(scene, play, turn);
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Legend legend{
      {"1 to 5 camera, # wall, - and | seen by this turn's camera, * watched, . blind. A cell is "
       "(row,column).",
       "1~5 카메라, # 벽, -와 | 이번 카메라의 시야, * 감시 중, . 사각지대. 칸은 (행,열)입니다."},
      {"A blue disc is a camera, with its type. Yellow cells are watched, grey ones are walls, and "
       "red rings are the blind spots at the end. A cell is (row,column), from 1.",
       "파란 원은 카메라이고 숫자는 그 종류입니다. 노란 칸은 감시 중인 칸, 회색은 벽, 빨간 고리는 "
       "끝까지 남은 사각지대입니다. 칸은 (행,열)이며 1부터 셉니다."},
      {"Blind spots", "사각지대"}};
  return grid_view(play, legend, scene_of);
}

}  // namespace bestplay::surveillance
