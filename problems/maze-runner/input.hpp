#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "kit/schema/input_builder.hpp"

namespace bestplay::maze_runner {

/// Cells count from 0.
struct Game {
  Grid<int> walls;  ///< A wall's strength, or 0.
  int seconds;
  Cell exit{};
  std::vector<Cell> runners{};
};

inline Game input_of(const Values& values) {
  Game game{values.table("maze"), values["K"], {values["er"] - 1, values["ec"] - 1}};
  const Grid<int> runners = values.table("runners");
  for (int row = 0; row < runners.rows(); ++row)
    game.runners.push_back({runners[{row, 0}] - 1, runners[{row, 1}] - 1});
  return game;
}

/// Takes away any wall under the exit or a runner.
inline void write(Game game, InputBuilder& builder) {
  game.walls[game.exit] = 0;
  for (const Cell runner : game.runners) game.walls[runner] = 0;
  builder.set("N", game.walls.rows());
  builder.set("M", std::ssize(game.runners));
  builder.set("K", game.seconds);
  builder.set("er", game.exit.row + 1);
  builder.set("ec", game.exit.column + 1);
  builder.fill("maze", [&](Cell cell) { return game.walls[cell]; });
  builder.fill("runners", [&](Cell place) {
    const Cell runner = game.runners[place.row];
    return (place.column == 0 ? runner.row : runner.column) + 1;
  });
}

struct Shape {
  int least_side;
  int most_side;
  int most_runners;
  int most_seconds;
  int least_wall_percent;

  void operator()(InputBuilder& builder) const {
    Random& random = builder.random;
    const int side = random.between(least_side, most_side);
    Game game{{side, side}, random.between(1, most_seconds)};
    const double walled = builder.share(least_wall_percent, least_wall_percent + 40);
    std::vector<Cell> cells;
    for (const Cell cell : game.walls.cells()) {
      if (random.chance(walled)) game.walls[cell] = random.between(1, 9);
      cells.push_back(cell);
    }
    random.shuffle(cells);
    game.exit = cells.back();
    cells.pop_back();
    for (int left = random.between(1, most_runners); left > 0; --left)
      game.runners.push_back(random.pick(cells));
    write(game, builder);
  }
};

inline void far_behind_walls(InputBuilder& builder) {
  Game game{{10, 10, 9}, 100};
  for (int column = 0; column < 10; ++column) game.runners.push_back({9, column});
  write(game, builder);
}

inline std::optional<Cell> misplaced_runner(const Values& values) {
  const Game game = input_of(values);
  for (int row = 0; row < std::ssize(game.runners); ++row) {
    if (game.walls[game.runners[row]] != 0 || game.runners[row] == game.exit) return Cell{row, 0};
  }
  return std::nullopt;
}

inline std::optional<Cell> wall_on_exit(const Values& values) {
  const Cell exit{values["er"] - 1, values["ec"] - 1};
  return values.table("maze")[exit] != 0 ? std::optional(exit) : std::nullopt;
}

inline void add_to_schema(Schema& schema) {
  schema.require("maze", {"The exit is on an empty cell.", "출구는 빈칸에 있습니다."}, wall_on_exit,
                 "maze[er - 1][ec - 1] == 0");
  schema.require("runners",
                 {"Every runner starts on an empty cell other than the exit.",
                  "참가자는 모두 출구가 아닌 빈칸에서 출발합니다."},
                 misplaced_runner,
                 "all(maze[r - 1][c - 1] == 0 and (r, c) != (er, ec) for r, c in runners)");

  schema.shape("tiny", {"4 x 4, for a few seconds", "4 x 4, 짧은 시간"}, Shape{4, 4, 3, 4, 0});
  schema.shape("crowded", {"many runners, who meet", "참가자가 많아 자주 만남"},
               Shape{4, 6, 10, 8, 10});
  schema.shape("walled", {"mostly walls", "대부분이 벽"}, Shape{4, 7, 6, 30, 55});
  schema.shape("large", {"up to 10 x 10 and 100 seconds", "10 x 10 이하, 100초 이하"},
               Shape{7, 10, 10, 100, 20});
  schema.landmark("the only runner leaves in the first second",
                  [](InputBuilder& builder) { write({{4, 4}, 100, {3, 3}, {{3, 2}}}, builder); });
  schema.landmark("ten runners behind the strongest walls, so the whole maze turns",
                  far_behind_walls);
}

}  // namespace bestplay::maze_runner
