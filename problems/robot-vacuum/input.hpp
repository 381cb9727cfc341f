#pragma once

#include "kit/schema/input_builder.hpp"

namespace bestplay::robot_vacuum {

enum class Ground : std::uint8_t { dirty, wall, clean };

struct Room {
  Grid<Ground> ground;
  Cell start;
  int heading_code;
};

inline Room input_of(const Values& values) {
  Room room{{values["N"], values["M"]}, {values["r"], values["c"]}, values["d"]};
  const Grid<int>& cells = values.table("room");
  for (const Cell cell : cells.cells())
    room.ground[cell] = cells[cell] == 1 ? Ground::wall : Ground::dirty;
  return room;
}

/// Rooms of these sizes, with up to `walls` per cent of wall inside.
inline auto rooms(Cell least, Cell most, int walls) {
  return [=](InputBuilder& builder) {
    builder.pick("r", 1, builder.pick("N", least.row, most.row) - 2);
    builder.pick("c", 1, builder.pick("M", least.column, most.column) - 2);
    const double share = builder.share(walls / 3, walls);
    builder.fill("room", [&](Cell) { return builder.random.chance(share); });
  };
}

inline Schema schema() {
  Schema schema;
  schema.line({{"N", {"the number of rows", "행의 수"}, between(3, 50)},
               {"M", {"the number of columns", "열의 수"}, between(3, 50)}});
  schema.line({{"r", {"the robot's row", "로봇의 행"}, index_along("N", 0)},
               {"c", {"the robot's column", "로봇의 열"}, index_along("M", 0)},
               {"d", {"the robot's heading", "로봇의 방향"}, between(0, 3)}});
  schema.grid("N", "M", {"room", {"a cell", "칸의 값"}, one_of({0, 1})});
  schema.border("room", 1, {"The whole border is wall.", "가장자리는 모두 벽입니다."});
  schema.cell("room", "r", "c", 0, {"The robot starts on floor.", "로봇은 바닥에서 출발합니다."});

  schema.shape("small", {"up to 8 x 8", "8 x 8 이하"}, rooms({3, 3}, {8, 8}, 25));
  schema.shape("open", {"no wall inside", "안쪽에 벽이 없음"}, rooms({3, 3}, {14, 14}, 0));
  schema.shape("cluttered", {"many walls", "벽이 많음"}, rooms({7, 7}, {15, 15}, 35));
  schema.shape("wide", {"few rows", "행이 적음"}, rooms({3, 10}, {6, 50}, 10));
  schema.shape("tall", {"few columns", "열이 적음"}, rooms({10, 3}, {50, 6}, 10));
  schema.shape("large", {"up to 50 x 50", "50 x 50 이하"}, rooms({20, 20}, {50, 50}, 12));
  schema.landmark("the smallest room", rooms({3, 3}, {3, 3}, 0));
  schema.landmark("the largest room, empty: deep for a recursion", rooms({50, 50}, {50, 50}, 0));
  schema.landmark("the largest room, with walls", rooms({50, 50}, {50, 50}, 4));
  schema.landmark("one corridor from west to east", rooms({3, 50}, {3, 50}, 0));
  schema.landmark("one corridor from north to south", rooms({50, 3}, {50, 3}, 0));
  return schema;
}

}  // namespace bestplay::robot_vacuum
