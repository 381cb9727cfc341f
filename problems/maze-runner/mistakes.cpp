#include "kit/rules/mistake_list.hpp"
#include "rules.hpp"

namespace bestplay::maze_runner {
namespace {

/// Stretches down or right from the exit where the runner lies that way, unless the edge stops it.
Block square_from_the_exit(Cell runner, const Maze& maze) {
  Block square = smallest_square(runner, maze);
  const int last = maze.walls.rows() - square.side;
  if (runner.row > maze.exit.row) square.corner.row = std::min(maze.exit.row, last);
  if (runner.column > maze.exit.column) square.corner.column = std::min(maze.exit.column, last);
  return square;
}

std::vector<Cell> with_leavers_at(Cell cell, const Maze& maze) {
  std::vector<Cell> cells = cells_of_runners(maze);
  cells.resize(maze.runners.size(), cell);
  return cells;
}

void add_square_mistakes(MistakeList<Rules>& all) {
  const auto always = [](const Maze&) { return true; };
  all.add({"turns-after-all-left",
           {"the last square turns once more after everyone has left",
            "모두 탈출한 뒤에 직전의 정사각형을 한 번 더 회전합니다"},
           {"When the last runner leaves, the game ends before anything turns.",
            "마지막 참가자가 탈출하면 회전하지 않고 바로 게임이 끝납니다."},
           {"The test that everyone has left: it belongs between the walk and the turn.",
            "모두 탈출했는지 확인하는 곳. 이동과 회전 사이에 있어야 합니다."},
           {Mend::order, Mend::jump}})
      .replace(&Rules::must_turn, always);
  all.form({"the last square goes on turning after everyone has left",
            "모두 탈출한 뒤에도 직전의 정사각형을 계속 회전합니다"})
      .replace(&Rules::must_turn, always)
      .replace(&Rules::goes_on, always);

  const Text choice{
      "The square is the smallest that holds the exit and a runner still in the maze. "
      "Ties go to the highest top row, and then to the leftmost column.",
      "출구와 남은 참가자를 포함하는 가장 작은 정사각형을 고릅니다. 여럿이면 왼쪽 위 "
      "칸의 행, 열 순으로 작은 것을 고릅니다."};
  all.add({"tie-by-runner",
           {"a tie between squares goes to the highest runner, and then to the leftmost",
            "크기가 같으면 정사각형이 아니라 참가자의 행과 열을 비교해 고릅니다"},
           choice,
           {"The choice of the square: compare the squares' corners, over all the runners.",
            "정사각형을 고르는 곳. 모든 참가자에 대해 정사각형의 왼쪽 위 칸을 비교해야 합니다."},
           {Mend::names, Mend::condition}})
      .replace(&Rules::rank, [](Block square, Cell runner, Cell) {
        return Rank{square.side, runner.row, runner.column};
      });
  all.form({"a tie between squares goes to the runner who is first in the input",
            "크기가 같으면 입력에서 먼저 나온 참가자의 정사각형을 고릅니다"})
      .replace(&Rules::rank, [](Block square, Cell, Cell) { return Rank{square.side}; });
  all.add({"nearest-runner",
           {"the square is made for the runner who is the fewest steps from the exit",
            "출구까지의 거리가 가장 짧은 참가자를 기준으로 정사각형을 잡습니다"},
           choice,
           {"The square's size: it comes from the larger of the two gaps, not from their sum.",
            "정사각형의 크기. 행 차이와 열 차이의 합이 아니라 둘 중 큰 값으로 정해집니다."},
           {Mend::formula}})
      .replace(&Rules::rank, [](Block square, Cell runner, Cell exit) {
        return Rank{manhattan_distance(runner, exit), square.corner.row, square.corner.column};
      });
  all.form().replace(&Rules::rank, [](Block, Cell runner, Cell exit) {
    return Rank{manhattan_distance(runner, exit)};
  });
  all.form().replace(&Rules::rank, [](Block, Cell runner, Cell exit) {
    return Rank{manhattan_distance(runner, exit), runner.row, runner.column};
  });
  all.add({"square-not-slid",
           {"a square starts at the exit's row or column when the runner is below or to the right",
            "참가자가 아래나 오른쪽에 있으면 출구의 행이나 열에서 정사각형을 시작합니다"},
           choice,
           {"The square's corner: slide it up and left as far as it can go.",
            "왼쪽 위 칸을 구하는 식. 가능한 한 위쪽, 왼쪽으로 밀어야 합니다."},
           {Mend::formula}})
      .replace(&Rules::square_for, square_from_the_exit);
  all.add({"last-square-missed",
           {"no square may reach the last row or column",
            "마지막 행이나 열에 닿는 정사각형은 살펴보지 않습니다"},
           choice,
           {"The bounds of the loops over the square's corner.",
            "정사각형의 왼쪽 위 칸을 훑는 반복문의 범위."},
           {Mend::comparison}})
      .replace(&Rules::fits, [](int start, int side, int size) { return start + side < size; });
  all.add({"leaver-still-counts",
           {"a runner who has left stands on the exit when the square is chosen",
            "정사각형을 고를 때 탈출한 참가자도 출구에 서 있는 것으로 칩니다"},
           choice,
           {"The search for the square: skip the runners who have left.",
            "정사각형을 찾는 곳. 탈출한 참가자는 건너뛰어야 합니다."},
           {Mend::condition, Mend::jump}})
      .replace(&Rules::runners_to_hold,
               [](const Maze& maze) { return with_leavers_at(maze.exit, maze); });
  all.form({"a runner who has left stands at (N,N), which is Python's [-1][-1]",
            "탈출한 참가자가 파이썬의 [-1][-1]에 해당하는 (N,N)에 서 있는 것으로 칩니다"})
      .replace(&Rules::runners_to_hold, [](const Maze& maze) {
        return with_leavers_at({maze.walls.rows() - 1, maze.walls.columns() - 1}, maze);
      });
}

/// Runners who meet never part, so losing all but one of them changes only the count of steps.
int count_a_step_a_cell(Maze& maze, const Rules& rules) {
  Maze merged = maze;
  Grid<int> counts = runners_by_cell(maze);
  for (Runner& runner : merged.runners) {
    if (!runner.has_left && --counts[runner.at] > 0) runner.has_left = true;
  }
  walk_each(maze, rules);
  return walk_each(merged, rules);
}

Cell only_the_first_nearer_step(const Maze& maze, Cell at, const Rules& rules) {
  for (const Heading heading : rules.preference) {
    if (is_nearer(maze, at, heading)) return maze.walls[at + heading] == 0 ? at + heading : at;
  }
  return at;
}

void add_walking_mistakes(MistakeList<Rules>& all) {
  all.add({"runners-merge",
           {"runners who share a cell count as one", "한 칸에 모인 참가자들을 한 명으로 셉니다"},
           {"Runners may share a cell, and each one's steps count.",
            "한 칸에 여러 명이 있을 수 있고, 이동 거리는 각자 셉니다."},
           {"The board of runners and the total: add a cell's whole number of runners to each.",
            "참가자를 적는 배열과 이동 거리의 합. 둘 다 그 칸의 인원수만큼 더해야 합니다."},
           {Mend::formula, Mend::statement}})
      .replace(&Rules::walk, count_a_step_a_cell);

  const Text stepping{
      "A runner steps up or down if that is open and nearer, or else left or right.",
      "위나 아래로 가까워질 수 있으면 그리로, 아니면 왼쪽이나 오른쪽으로 갑니다."};
  using enum Heading;
  all.add({"sideways-first",
           {"left and right come before up and down", "상하보다 좌우를 먼저 고릅니다"},
           stepping,
           {"The table of steps, and whether the loop stops at the first that fits.",
            "방향 배열의 순서, 그리고 처음 찾은 방향에서 반복을 멈추는지."},
           {Mend::value, Mend::jump, Mend::comparison}})
      .replace(&Rules::preference, {west, east, north, south});
  all.form({"right comes before down", "아래쪽보다 오른쪽을 먼저 고릅니다"})
      .replace(&Rules::preference, {north, east, south, west});
  all.form({"left comes before down", "아래쪽보다 왼쪽을 먼저 고릅니다"})
      .replace(&Rules::preference, {north, west, south, east});
  all.add({"no-sidestep",
           {"a runner with a wall above or below does not try left or right",
            "위나 아래가 벽에 막히면 좌우는 살펴보지 않고 멈춥니다"},
           stepping,
           {"The test for a wall: it belongs inside the choice of a step.",
            "벽인지 확인하는 곳. 방향을 고르는 조건 안에 있어야 합니다."},
           {Mend::condition, Mend::jump}})
      .replace(&Rules::step_from, only_the_first_nearer_step);
}

void carry_one_a_cell(Maze& maze) {
  Grid<int> served(maze.walls.rows(), maze.walls.columns());
  for (Runner& runner : maze.runners) {
    if (!runner.has_left && served[runner.at]++ == 0) runner.at = maze.square.turned(runner.at);
  }
}

void carry_cell_by_cell(Maze& maze) {
  for (const Cell cell : maze.square.cells()) {
    for (Runner& runner : maze.runners) {
      if (!runner.has_left && runner.at == cell) runner.at = maze.square.turned(cell);
    }
  }
}

void keep_only_the_square(Maze& maze, const Rules& rules) {
  turn_and_wear(maze, rules);
  for (const Cell cell : maze.walls.cells()) {
    if (!maze.square.contains(cell)) maze.walls[cell] = 0;
  }
}

void add_turning_mistakes(MistakeList<Rules>& all) {
  const Text carrying{"Every runner in the square turns with it, once.",
                      "정사각형 안의 참가자는 모두 한 번씩 함께 회전합니다."};
  all.add({"one-runner-turned",
           {"only the first runner in a cell turns with the square",
            "한 칸에 여러 명이 있으면 첫 번째 참가자만 회전시킵니다"},
           carrying,
           {"The search for the runners in a cell: do not stop at the first.",
            "칸에 있는 참가자를 찾는 곳. 한 명을 찾고 멈추면 안 됩니다."},
           {Mend::jump}})
      .replace(&Rules::carry_runners, carry_one_a_cell);
  all.add({"runner-turned-twice",
           {"a runner who is turned onto a later cell, row by row, is turned again",
            "아직 훑지 않은 칸으로 옮겨진 참가자를 또 회전시킵니다"},
           carrying,
           {"The loop over the square's cells: write the new places to a copy.",
            "정사각형의 칸을 훑는 반복문. 새 위치는 복사본에 적어야 합니다."},
           {Mend::copy}})
      .replace(&Rules::carry_runners, carry_cell_by_cell);

  const Text wearing{"Each wall in the square loses 1, and the walls outside it do not change.",
                     "정사각형 안의 벽만 내구도가 1씩 줄고, 밖의 벽은 그대로입니다."};
  all.add({"walls-do-not-wear",
           {"turned walls keep their strength", "회전한 벽의 내구도를 줄이지 않습니다"},
           wearing,
           {"Where the turned walls are written back.", "회전한 벽을 다시 적는 곳."},
           {Mend::statement, Mend::condition}})
      .replace(&Rules::worn, [](int strength) { return strength; });
  all.form({"only walls of strength 1 wear", "내구도가 1인 벽만 내구도를 줄입니다"})
      .replace(&Rules::worn, [](int strength) { return strength == 1 ? 0 : strength; });
  all.add({"outer-walls-lost",
           {"the walls outside the square vanish", "정사각형 밖의 벽을 모두 지웁니다"},
           wearing,
           {"The second board: start it as a copy, or copy back only the square.",
            "임시 배열. 원본을 복사해 두거나, 정사각형 부분만 되돌려 적어야 합니다."},
           {Mend::copy, Mend::value}})
      .replace(&Rules::turn_walls, keep_only_the_square);
}

}  // namespace

void add_mistakes(MistakeList<Rules>& all) {
  add_square_mistakes(all);
  add_walking_mistakes(all);
  add_turning_mistakes(all);
}

}  // namespace bestplay::maze_runner
