#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::escape_unknown_space {
namespace {

Sentence sentence_of(const Step& step, const Grid<int>& covered, bool escapes) {
  if (step.phase == Phase::start)
    return {0, {"The machine starts on the cube's top.", "타임머신이 윗면에서 출발합니다."}};
  Text happens = text("the machine can reach {}", "타임머신이 새로 닿을 수 있는 칸은 {}개입니다",
                      counted(std::ssize(step.arrivals), "new cell"));
  if (step.phase == Phase::spreading) {
    happens = text("the anomalies cover {}", "이상 현상이 새로 덮은 칸은 {}개입니다",
                   counted(std::ranges::count(covered.values(), step.turn), "new cell"));
  } else if (step.phase == Phase::end) {
    happens =
        text("the search ends {} the exit, and the answer is {}", "탈출구에 {}, 답은 {}입니다",
             escapes ? Text{"at", "도착했고"} : Text{"short of", "닿지 못했고"}, step.answer);
  }
  return {step.turn, text("At time {}, {}.", "시각 {}: {}.", step.turn, happens), happens};
}

/// The floor, and beside it the side faces in a row, with the top above the south face.
Scene scene_of(const Play& play, int turn) {
  const Step& now = play.steps[turn];
  const Grid<int> covered = play.rules.spread(play.input, play.rules);
  const std::vector<Place> route = now.phase == Phase::end ? route_of(play) : std::vector<Place>{};
  const int side = play.input.cube.side;
  Scene scene{.tiles = {covered.rows(), covered.columns()},
              .sentence = sentence_of(now, covered, !route.empty()),
              .first_number = 0};
  const Cell net = add_panel(scene, {2 * side + 2, 4 * side + 3, {.ground = Colour::margin}});
  const auto tile_at = [&](Place place) -> Tile& {
    constexpr std::array<Offset, 5> slots{{{1, 2}, {1, 0}, {1, 1}, {1, 3}, {0, 1}}};
    if (place.face == floor) return scene.tiles[place.at];
    return scene.tiles[net + slots[place.face] * (side + 1) + (place.at - Cell{-1, 0})];
  };
  const std::array<Tile, 5> grounds{
      {{"."}, {"#", Colour::wall}, {"."}, {"=", Colour::sand}, {"X", Colour::floor, "X"}}};
  for (const Face face : {east, west, south, north, top, floor}) {
    const Grid<int>& ground = play.input.faces[face];
    for (const Cell at : ground.cells()) tile_at({face, at}) = grounds[ground[at]];
    const std::string letter(1, "EWSNT"[face]);
    if (face != floor) tile_at({face, {-1, 0}}) = {letter, Colour::margin, letter};
  }
  for (int step = 0; step <= turn; ++step) {
    const std::string time = std::to_string(play.steps[step].turn);
    for (const auto& [place, from] : play.steps[step].arrivals) {
      tile_at(place) = {time, Colour::tint, time};
      if (step == turn) tile_at(place).disc = Colour::blue;
    }
  }
  for (const Cell at : covered.cells()) {
    if (covered[at] > now.turn) continue;
    scene.tiles[at].glyph = "!";
    scene.tiles[at].disc = Colour::red;
  }
  for (const Place place : route) tile_at(place).ground = Colour::gold;
  scene.tiles[play.input.faces[floor].find(way_out)].ring = Colour::ink;
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Text layout{
      "The floor is on the left. T is the cube's top, and W, S, E and N its sides, as "
      "in the input. X is the exit, and a number the earliest time of arrival. ",
      "왼쪽은 바닥입니다. T는 윗면, W, S, E, N은 서, 남, 동, 북쪽 면이며 입력과 같은 "
      "모양입니다. X는 탈출구, 수는 가장 빨리 닿는 시각입니다. "};
  return grid_view(play,
                   {layout + Text{"# is an obstacle, = the cube and ! an anomaly.",
                                  "#은 장애물, =는 정육면체, !는 이상 현상입니다."},
                    layout + Text{"Red discs are anomalies, and yellow is a fastest route.",
                                  "빨간 원은 이상 현상, 노란 칸은 가장 빠른 경로입니다."},
                    {"Time", "시각"}},
                   scene_of);
}

}  // namespace bestplay::escape_unknown_space
