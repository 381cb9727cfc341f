#include <array>

#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::robot_vacuum {
namespace {

Sentence sentence_of(const Play& play, int turn) {
  const auto& [robot, went_forward, cleaned] = play.steps[turn];
  const int gain = cleaned - (turn > 0 ? play.steps[turn - 1].cleaned : 0);
  const Text verb = turn == 0      ? Text{"starts on", "에서 출발"}
                    : went_forward ? Text{"moves forward to", " 칸으로 전진"}
                                   : Text{"backs onto", " 칸으로 후진"};
  const Text happens =
      text("the robot {} {} facing {} (+{})", "로봇이 {2}을 보고 {1}{0}합니다(+{3})", verb,
           cell_name(robot.at, 0), compass_name(robot.heading), gain);
  const Text why =
      turn == 0 ? Text{"At first", "처음에"}
      : went_forward
          ? Text{"Having turned until it faces dirt,", "더러운 칸이 앞에 올 때까지 돈 다음,"}
          : Text{"With no dirt found beside it,", "주변에서 더러운 칸을 찾지 못해"};
  const Text end{" It can go neither forward nor back from here, and stops.",
                 " 여기서는 전진도 후진도 할 수 없어 멈춥니다."};
  return {cleaned, text("{} {}.{}", "{} {}.{}", why, happens, turn == play.turns() ? end : Text{}),
          happens};
}

Scene scene_of(const Play& play, int turn) {
  const Floor floor = floor_after(play, turn);
  Scene scene{.tiles = {floor.rows(), floor.columns()},
              .sentence = sentence_of(play, turn),
              .first_number = 0};
  const std::array<Tile, 3> tile_by_ground{
      {{".", Colour::gold}, {"#", Colour::wall}, {"o", Colour::tint}}};
  for (const Cell cell : floor.cells())
    scene.tiles[cell] = tile_by_ground[static_cast<int>(floor[cell])];
  const Robot robot = play.steps[turn].robot;
  const int way = static_cast<int>(robot.heading);
  scene.tiles[robot.at] = {.glyph = std::array{"^", ">", "v", "<"}[way],
                           .ground = Colour::tint,
                           .label = std::array{"↑", "→", "↓", "←"}[way],
                           .disc = Colour::team0,
                           .came_from = play.steps[std::max(turn - 1, 0)].robot.at};
  return scene;
}

Scene whole_route(const Play& play) {
  Scene scene = scene_of(play, play.turns());
  for (int turn = 1; turn <= play.turns(); ++turn) {
    const Step& step = play.steps[turn];
    if (step.went_forward)
      scene.arrows.push_back({play.steps[turn - 1].robot.at, step.robot.at, Colour::blue});
  }
  scene.tiles[play.input.start].ring = Colour::red;
  scene.sentence.caption = {"Ring: the start. Arrows: moves forward. Yellow: left dirty.",
                            "고리: 출발한 칸. 화살표: 전진. 노란색: 청소하지 못한 칸."};
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Legend legend{
      {"^ > v < the robot, # wall, . dirty, o cleaned. A cell is (row,column), from 0.",
       "^ > v < 로봇, # 벽, . 더러운 칸, o 청소한 칸. 칸은 (행,열)이며 0부터 셉니다."},
      {"Yellow is dirty, blue cleaned and grey wall. A cell is (row,column), from 0.",
       "노란색은 더러운 칸, 파란색은 청소한 칸, 회색은 벽입니다. 칸은 (행,열)이며 0부터 셉니다."},
      {"Cleaned", "청소한 칸"}};
  return grid_view(play, legend, scene_of, whole_route);
}

}  // namespace bestplay::robot_vacuum
