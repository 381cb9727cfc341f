#pragma once

#include <cstdint>

#include "kit/rules/block.hpp"
#include "kit/rules/offset.hpp"
#include "kit/schema/input_builder.hpp"

namespace bestplay::escape_unknown_space {

enum Ground : std::uint8_t { empty, obstacle, machine, cube_base, way_out };
enum Face : std::uint8_t { east, west, south, north, top, floor };
inline constexpr std::array face_names{"east", "west", "south", "north", "top", "floor"};

struct Anomaly {
  Cell at;
  Heading heading;
  int period;
};

struct Space {
  std::array<Grid<int>, 6> faces{};
  Block cube{};
  std::vector<Anomaly> anomalies{};
};

inline Space input_of(const Values& values) {
  constexpr std::array ways{Heading::east, Heading::west, Heading::south, Heading::north};
  Space space;
  for (int face = east; face <= floor; ++face) space.faces[face] = values.table(face_names[face]);
  space.cube = {space.faces[floor].find(cube_base), values["M"]};
  const Grid<int> table = values.table("anomalies");
  for (int row = 0; row < table.rows(); ++row) {
    const auto item = [&](int column) { return table[{row, column}]; };
    space.anomalies.push_back({{item(0), item(1)}, ways[item(2)], item(3)});
  }
  return space;
}

/// The floor's cell beside one side of the cube, so many cells from that side's top or left end.
inline Cell beside(Block cube, Heading side, int along) {
  const std::array<Offset, 4> offsets{
      {{-1, along}, {along, cube.side}, {cube.side, along}, {along, -1}}};
  return cube.corner + offsets[static_cast<int>(side)];
}

/// The cube with the ring of cells around it.
inline Block fenced(Block cube) {
  return {cube.corner + Offset{-1, -1}, cube.side + 2};
}

/// The empty cell of the ring, which must lie inside the floor.
inline Cell gap_of(const Grid<int>& ground, Block cube) {
  for (const Cell at : fenced(cube).cells()) {
    if (ground[at] == empty) return at;
  }
  return {};
}

/// Spaces of these sizes, with up to so many per cent of obstacles, anomalies and turns a period.
inline auto spaces(int least, int most, int obstacles, int anomalies, int slowest) {
  return [=](InputBuilder& builder) {
    Random& random = builder.random;
    const int side = builder.pick("N", least, most);
    const int edge = builder.pick("M", std::max(2, least - 9), std::min(side - 3, 10));
    builder.pick("F", (anomalies + 2) / 3, anomalies);
    const auto any_cell = [&](int low, int high) {
      return Cell{random.between(low, high), random.between(low, high)};
    };
    const Block cube{any_cell(1, side - edge - 1), edge};
    const Heading way = random.pick(headings);
    const Cell gap = beside(cube, way, random.between(0, edge - 1));
    const double share = builder.share(obstacles / 3, obstacles);
    std::vector<Cell> starts;
    builder.fill("floor", [&](Cell at) {
      const bool is_blocked = fenced(cube).contains(at) || random.chance(share / 2);
      if (is_blocked && at != gap && at != gap + way)
        return cube.contains(at) ? cube_base : obstacle;
      if (at != gap) starts.push_back(at);
      return empty;
    });
    builder.fix("floor", any_cell(0, side - 1), way_out);
    for (int face = east; face <= top; ++face)
      builder.fill(face_names[face], [&](Cell) { return random.chance(share); });
    builder.fix("top", any_cell(0, edge - 1), machine);
    std::array<int, 4> line{};
    builder.fill("anomalies", [&](Cell place) {
      const Cell at = random.pick(starts);
      if (place.column == 0)
        line = {at.row, at.column, random.between(0, 3), random.between(1, slowest)};
      return line[place.column];
    });
    // A gap that faces the floor's edge leads nowhere, so this spoils the try.
    if (!Block{{}, side}.contains(gap + way)) builder.fix("floor", gap, obstacle);
  };
}

// These are in guarantee.cpp.
std::optional<Cell> flaw_around_cube(const Values& values);
std::optional<Cell> misplaced_anomaly(const Values& values);
std::optional<Cell> close_call(const Values& values);
void fit_base_to_cube(Values& values);

inline void add_to_schema(Schema& schema) {
  schema.require("floor",
                 {"The 3s are an M x M square away from the floor's edge. The ring around it, "
                  "corners included, is obstacles but for one empty cell that is not a corner.",
                  "3은 바닥의 가장자리에 닿지 않는 M x M 정사각형을 이룹니다. 그 둘레는 꼭짓점을 "
                  "포함해 모두 장애물이고, 꼭짓점이 아닌 한 칸만 비어 있습니다."},
                 flaw_around_cube, "is_fenced(floor, M)");
  // Most accepted programs overlook one that starts in the gap, so the judge's tests can have none.
  schema.require("anomalies",
                 {"Anomalies start in empty cells other than the gap.",
                  "이상 현상은 통로가 아닌 빈칸에서 시작합니다."},
                 misplaced_anomaly,
                 "all(is_beyond_ring(floor, M, row[0], row[1]) for row in anomalies)");
  // Accepted programs disagree on this, so the judge's tests cannot depend on it.
  schema.require("anomalies",
                 {"The answer is the same whether or not the machine may leave a cell in the very "
                  "turn that an anomaly spreads into it.",
                  "타임머신이 있는 칸에 이상 현상이 번진 바로 그 턴에 빠져나갈 수 있든 없든 답은 "
                  "같습니다."},
                 close_call,
                 "has_no_close_call([east, west, south, north, top, floor], anomalies)");
  schema.keep_in_step(fit_base_to_cube);

  schema.shape("small", {"up to 8 x 8", "8 x 8 이하"}, spaces(5, 8, 20, 3, 9));
  schema.shape("detours", {"many obstacles", "장애물이 많음"}, spaces(6, 9, 36, 1, 30));
  schema.shape("race", {"many fast anomalies", "빠른 이상 현상이 많음"}, spaces(7, 10, 9, 7, 7));
  schema.shape("large", {"up to 20 x 20", "20 x 20 이하"}, spaces(11, 20, 27, 10, 20));
  schema.landmark("the smallest space", spaces(5, 5, 0, 1, 1000));
  schema.landmark("the largest cube, with slow anomalies", spaces(19, 19, 0, 10, 1000));
}

}  // namespace bestplay::escape_unknown_space
