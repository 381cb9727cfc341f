#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::maze_runner {
namespace {

Sentence walking_sentence(const Step& before, const Step& now) {
  Sentence sentence{now.total};
  sentence.happens = text("the runners take {}", "참가자들이 모두 합해 {}칸 움직입니다",
                          counted(now.total - before.total, "step"));
  sentence.caption = text("In second {}, {}.", "{}초: {}.", now.second, sentence.happens);
  if (!has_runners(now.maze)) sentence.caption += {" Everyone has left.", " 모두 탈출했습니다."};
  for (int number = 0; const Runner& runner : now.maze.runners) {
    const Runner& was = before.maze.runners[number++];
    if (was.has_left) continue;
    const std::string to = cell_name(runner.at);
    const Text does = runner.at == now.maze.exit ? Text{"leaves by the exit", "출구로 탈출합니다"}
                      : runner.at == was.at      ? Text{"stays", "움직이지 못합니다"}
                                                 : text("steps to {}", "{} 칸으로 갑니다", to);
    sentence.details.push_back(
        text("Runner {} at {} {}.", "{}번 참가자는 {}에서 {}.", number, cell_name(was.at), does));
  }
  return sentence;
}

Sentence sentence_of(const Play& play, int turn) {
  const Step& now = play.steps[turn];
  const std::string exit = cell_name(now.maze.exit);
  if (turn == 0) return {0, text("The exit is at {}.", "출구는 {}에 있습니다.", exit)};
  if (now.phase == Phase::walking) return walking_sentence(play.steps[turn - 1], now);
  const Block square = now.maze.square;
  const Text happens = square.side == 0 ? Text{"no square turns", "회전하는 정사각형이 없습니다"}
                                        : text("the square of side {0} at {1} turns",
                                               "{1}에서 시작하는 크기 {0}의 정사각형이 회전합니다",
                                               square.side, cell_name(square.corner));
  return {now.total,
          text("Then {}. The exit is now at {}.", "{}. 이제 출구는 {}에 있습니다.", happens, exit),
          happens};
}

Scene scene_of(const Play& play, int turn) {
  const Maze& maze = play.steps[turn].maze;
  const Maze& before = play.steps[std::max(turn - 1, 0)].maze;
  Scene scene{.tiles = {maze.walls.rows(), maze.walls.columns(), {.glyph = "."}},
              .sentence = sentence_of(play, turn)};
  for (const Cell cell : maze.walls.cells()) {
    const std::string strength = std::to_string(maze.walls[cell]);
    const bool has_turned = play.steps[turn].phase == Phase::turning && maze.square.contains(cell);
    if (has_turned) scene.tiles[cell] = {":", Colour::tint};
    if (maze.walls[cell] > 0) scene.tiles[cell] = {strength, Colour::wall, strength};
    if (maze.walls[cell] > 0 && has_turned) scene.tiles[cell].ring = Colour::red;
  }
  scene.tiles[maze.exit] = {"E", Colour::gold, "E"};
  const Grid<int> counts = runners_by_cell(maze);
  for (int number = 0; const Runner& runner : maze.runners) {
    const Runner& was = before.runners[number++];
    if (!was.has_left && play.steps[turn].phase == Phase::walking)
      scene.arrows.push_back({was.at, runner.at, Colour::blue});
    if (runner.has_left) continue;
    Tile& tile = scene.tiles[runner.at];
    tile.label =
        counts[runner.at] > 1 ? fmt::format("x{}", counts[runner.at]) : std::to_string(number);
    tile.glyph = counts[runner.at] > 1 ? tile.label : "@" + tile.label;
    tile.disc = Colour::blue;
    tile.came_from = was.at;
  }
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  return grid_view(
      play,
      {{"E is the exit, a digit a wall's strength, @2 runner 2, and x3 three runners. Colons mark "
        "the square that has just turned. A cell is (row,column), from 1.",
        "E는 출구, 숫자는 벽의 내구도, @2는 2번 참가자, x3은 참가자 세 명입니다. 쌍점(:)은 방금 "
        "회전한 정사각형입니다. 칸은 (행,열)이며 1부터 셉니다."},
       {"E is the exit. A wall shows its strength. A disc is a runner, and x3 is three. The square "
        "that has just turned is tinted, and its walls are ringed. A cell is (row,column), from 1.",
        "E는 출구이고, 벽에는 내구도가 적혀 있습니다. 원은 참가자이며 x3은 세 명이라는 뜻입니다. "
        "방금 회전한 정사각형은 색칠하고, 그 안의 벽에는 고리를 둘렀습니다. 칸은 (행,열)이며 1부터 "
        "셉니다."},
       {"Steps", "이동 거리"}},
      scene_of);
}

}  // namespace bestplay::maze_runner
