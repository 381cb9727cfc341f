#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <vector>

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/block.hpp"
#include "kit/rules/observer.hpp"
#include "kit/rules/offset.hpp"
#include "kit/rules/path.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::maze_runner {

struct Runner {
  Cell at;
  bool has_left = false;
};

struct Maze {
  Grid<int> walls;
  Cell exit;
  std::vector<Runner> runners{};  ///< In the input's order.
  Block square{};                 ///< The last that was chosen.
};

enum class Phase : std::uint8_t { start, walking, turning };

struct Step {
  Phase phase;
  int second;
  int total;
  Maze maze;
};

inline bool has_runners(const Maze& maze) {
  return !std::ranges::all_of(maze.runners, &Runner::has_left);
}

inline std::vector<Cell> cells_of_runners(const Maze& maze) {
  std::vector<Cell> cells;
  for (const Runner& runner : maze.runners) {
    if (!runner.has_left) cells.push_back(runner.at);
  }
  return cells;
}

/// Of the squares that the runners offer, the one of the least rank is chosen.
using Rank = std::array<int, 3>;

struct Rules;
inline Cell first_open_step(const Maze& maze, Cell at, const Rules& rules);
inline int walk_each(Maze& maze, const Rules& rules);
inline Block smallest_square(Cell runner, const Maze& maze);
inline void carry_each(Maze& maze);
inline void turn_and_wear(Maze& maze, const Rules& rules);

struct Rules {
  /// Each runner steps nearer to the exit if it can: up or down, or else left or right.
  int (*walk)(Maze&, const Rules&) = walk_each;
  Cell (*step_from)(const Maze&, Cell, const Rules&) = first_open_step;
  Preference preference{Heading::north, Heading::south, Heading::west, Heading::east};

  /// Once all have left, nothing turns and no new second begins.
  bool (*must_turn)(const Maze&) = has_runners;
  bool (*goes_on)(const Maze&) = has_runners;

  /// The square holds the exit and a runner. It is the smallest, then highest, then leftmost.
  std::vector<Cell> (*runners_to_hold)(const Maze&) = cells_of_runners;
  Block (*square_for)(Cell runner, const Maze&) = smallest_square;
  bool (*fits)(int start, int side, int size) = [](int start, int side, int size) {
    return start + side <= size;
  };
  Rank (*rank)(Block, Cell runner, Cell exit) = [](Block square, Cell, Cell) {
    return Rank{square.side, square.corner.row, square.corner.column};
  };

  /// It turns clockwise with all that is in it, and its walls wear.
  void (*turn_walls)(Maze&, const Rules&) = turn_and_wear;
  int (*worn)(int strength) = [](int strength) { return std::max(strength - 1, 0); };
  void (*carry_runners)(Maze&) = carry_each;
};

/// A cell that is nearer to the exit is never outside the maze.
inline bool is_nearer(const Maze& maze, Cell at, Heading heading) {
  return manhattan_distance(at + heading, maze.exit) < manhattan_distance(at, maze.exit);
}

inline Cell first_open_step(const Maze& maze, Cell at, const Rules& rules) {
  for (const Heading heading : rules.preference) {
    if (is_nearer(maze, at, heading) && maze.walls[at + heading] == 0) return at + heading;
  }
  return at;
}

/// Returns the number of steps taken.
inline int walk_each(Maze& maze, const Rules& rules) {
  int steps = 0;
  for (Runner& runner : maze.runners) {
    if (runner.has_left) continue;
    const Cell to = rules.step_from(maze, runner.at, rules);
    steps += to != runner.at ? 1 : 0;
    runner = {to, to == maze.exit};
  }
  return steps;
}

/// The longer gap between the two sets the side. The square then slides up and left as far as it
/// can.
inline Block smallest_square(Cell runner, const Maze& maze) {
  const Offset gap = runner - maze.exit;
  const int reach = std::max({std::abs(gap.rows), std::abs(gap.columns), 1});
  return {{std::max(std::max(runner.row, maze.exit.row) - reach, 0),
           std::max(std::max(runner.column, maze.exit.column) - reach, 0)},
          reach + 1};
}

inline void choose_square(Maze& maze, const Rules& rules) {
  const int size = maze.walls.rows();
  std::optional<Rank> best;
  for (const Cell runner : rules.runners_to_hold(maze)) {
    const Block square = rules.square_for(runner, maze);
    if (!rules.fits(std::max(square.corner.row, square.corner.column), square.side, size)) continue;
    const Rank rank = rules.rank(square, runner, maze.exit);
    if (best && *best <= rank) continue;
    best = rank;
    maze.square = square;
  }
}

inline void turn_and_wear(Maze& maze, const Rules& rules) {
  maze.walls = with_block_turned(maze.walls, maze.square);
  for (const Cell cell : maze.square.cells()) maze.walls[cell] = rules.worn(maze.walls[cell]);
}

inline void carry_each(Maze& maze) {
  for (Runner& runner : maze.runners) {
    if (!runner.has_left) runner.at = maze.square.turned(runner.at);
  }
}

inline Output simulate(const Game& game, const Rules& rules, Trace<Step>& trace) {
  Maze maze{game.walls, game.exit};
  for (const Cell at : game.runners) maze.runners.push_back({at});
  int total = 0;
  const auto record = [&](Phase phase, int second) {
    trace.step([&] { return Step{phase, second, total, maze}; });
  };
  record(Phase::start, 0);
  for (int second = 1; second <= game.seconds && rules.goes_on(maze); ++second) {
    total += rules.walk(maze, rules);
    record(Phase::walking, second);
    if (!rules.must_turn(maze)) break;
    choose_square(maze, rules);
    rules.turn_walls(maze, rules);
    rules.carry_runners(maze);
    maze.exit = maze.square.turned(maze.exit);
    record(Phase::turning, second);
  }
  Output output(total);
  output.add_line(std::array<long long, 2>{maze.exit.row + 1, maze.exit.column + 1});
  return output;
}

using Play = PlayOf<Game, Rules, Step>;

inline Grid<int> runners_by_cell(const Maze& maze) {
  Grid<int> counts(maze.walls.rows(), maze.walls.columns());
  for (const Cell at : cells_of_runners(maze)) ++counts[at];
  return counts;
}

inline void name_events(const Play& play, int turn, Observer& seen) {
  if (turn == 0) return;
  const Maze& before = play.steps[turn - 1].maze;
  const Maze& now = play.steps[turn].maze;
  const bool walks = play.steps[turn].phase == Phase::walking;
  bool sidesteps = false;
  bool is_tied = false;
  for (const Cell at : cells_of_runners(before)) {
    sidesteps |= at.row != before.exit.row && first_open_step(before, at, {}).column != at.column;
    const Block square = smallest_square(at, before);
    is_tied |= square.side == now.square.side && square != now.square;
  }
  const Block square = now.square;
  seen.event({"every runner leaves", "참가자가 모두 탈출하는"}, !has_runners(now));
  seen.event({"runners share a cell", "한 칸에 참가자가 여러 명 모이는"},
             std::ranges::max(runners_by_cell(now).values()) > 1);
  seen.event({"a wall above or below makes a runner step sideways",
              "위나 아래가 벽에 막혀 참가자가 옆으로 가는"},
             walks && sidesteps);
  seen.event({"different runners give different squares of the least size",
              "가장 작은 정사각형이 참가자에 따라 다르게 잡히는"},
             !walks && is_tied);
  seen.event({"the square reaches the last row or column", "정사각형이 마지막 행이나 열에 닿는"},
             !walks && std::max(square.corner.row, square.corner.column) + square.side ==
                           now.walls.rows());
  seen.event({"the maze turns after a runner has left", "누군가 탈출한 뒤에도 미로가 회전하는"},
             !walks && std::ranges::any_of(now.runners, &Runner::has_left));
}

inline void observe(const Play& play, int turn, Observer& seen) {
  constexpr std::array<Name, 3> phases{
      {start_phase, {"the runners walk", "참가자 이동"}, {"a square turns", "미로 회전"}}};
  const auto& [phase, second, total, maze] = play.steps[turn];
  seen.phase(phases[static_cast<int>(phase)]);
  seen.grid({"the wall's strength", "벽의 내구도"}, maze.walls);
  seen.may_hold_anything_at(maze.exit);  // Many programs mark the exit on this board.
  seen.grid({"the number of runners", "참가자 수"}, runners_by_cell(maze));
  seen.cells({"the list of the runners' cells", "남은 참가자의 위치"}, cells_of_runners(maze));
  seen.cell({"the exit", "출구의 위치"}, maze.exit);
  seen.cells({"the square's top left cell", "정사각형의 왼쪽 위 칸"},
             std::vector<Cell>(phase == Phase::turning ? 1 : 0, maze.square.corner));
  seen.number({"the square's side", "정사각형의 크기"},
              phase == Phase::turning ? maze.square.side : 0);
  seen.number({"the total of steps", "이동 거리의 합"}, total);
  name_events(play, turn, seen);
}

}  // namespace bestplay::maze_runner
