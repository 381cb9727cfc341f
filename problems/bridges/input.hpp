#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "kit/rules/offset.hpp"
#include "kit/rules/regions.hpp"
#include "kit/schema/input_builder.hpp"

namespace bestplay::bridges {

inline constexpr int sea = 0;
inline constexpr int most_islands = 6;

/// As given, land is 1. Once the islands are numbered, it is its island's number.
using Chart = Grid<int>;

inline Chart input_of(const Values& values) {
  return values.table("chart");
}

/// From 1, in the order of their first cells, row by row.
inline Chart with_islands_numbered(const Chart& chart) {
  const Regions regions = regions_of(chart);
  std::vector<int> island_of(regions.sizes.size());
  Chart islands = chart;
  int count = 0;
  for (const Cell cell : chart.cells()) {
    if (chart[cell] == sea) continue;
    int& island = island_of[regions.number_of[cell]];
    if (island == 0) island = ++count;
    islands[cell] = island;
  }
  return islands;
}

inline int count_of_islands(const Chart& islands) {
  return std::ranges::max(islands.values());
}

/// Makes a cell part of an island, unless another is within `berth` steps of it.
inline bool claim(Chart& islands, Cell cell, int island, int berth) {
  if (!islands.contains(cell)) return false;
  for (const Cell at : islands.cells()) {
    if (islands[at] != sea && islands[at] != island && manhattan_distance(at, cell) <= berth)
      return false;
  }
  islands[cell] = island;
  return true;
}

/// Each island is a walk that mostly goes straight on, which makes long coasts and bays.
struct Shape {
  int least_side;
  int most_side;
  int least_islands;
  int longest_walk;
  int berth = 1;  ///< With 2, every gap is wide enough for a bridge.

  void operator()(InputBuilder& builder) const {
    Random& random = builder.random;
    const int rows = builder.pick("N", least_side, most_side);
    const int columns = builder.pick("M", least_side, most_side);
    Chart islands(rows, columns);
    for (int island = random.between(least_islands, most_islands); island > 0; --island) {
      Cell at = islands.cell_at(random.between(0, rows * columns - 1));
      for (int tries = 0; tries < 5 && !claim(islands, at, island, berth); ++tries)
        at = islands.cell_at(random.between(0, rows * columns - 1));
      if (islands[at] != island) continue;
      Heading way = random.pick(headings);
      for (int left = random.between(0, longest_walk); left > 0; --left) {
        if (random.chance(0.3)) way = random.pick(headings);
        if (claim(islands, at + way, island, berth)) at = at + way;
      }
    }
    builder.fill("chart", [&](Cell cell) { return std::min(islands[cell], 1); });
  }
};

inline auto drawn(int rows, int columns, bool (*is_land)(Cell)) {
  return [=](InputBuilder& builder) {
    builder.set("N", rows);
    builder.set("M", columns);
    builder.fill("chart", [&](Cell cell) { return is_land(cell) ? 1 : 0; });
  };
}

inline std::optional<Cell> wrong_count_of_islands(const Values& values) {
  const Chart islands = with_islands_numbered(input_of(values));
  const int count = count_of_islands(islands);
  if (count > most_islands) return islands.find(most_islands + 1);
  return count < 2 ? std::optional(Cell{}) : std::nullopt;
}

inline void add_to_schema(Schema& schema) {
  schema.require("chart", {"There are 2 to 6 islands.", "섬은 2개 이상 6개 이하입니다."},
                 wrong_count_of_islands, "2 <= count_islands(chart) <= 6");

  schema.shape("tiny", {"up to 5 x 5", "5 x 5 이하"}, Shape{1, 5, 2, 3});
  schema.shape("few", {"a few islands of middling size", "크기가 중간쯤인 섬 몇 개"},
               Shape{5, 8, 2, 10});
  schema.shape("winding", {"long islands with bays", "길고 굽은 섬"}, Shape{7, 10, 3, 30});
  schema.shape("many", {"up to six islands in a large sea", "넓은 바다에 섬이 최대 여섯 개"},
               Shape{9, 10, 6, 24});
  schema.shape("apart", {"islands that keep well apart", "서로 넉넉히 떨어진 섬"},
               Shape{8, 10, 4, 12, 2});
  schema.landmark("the smallest chart", drawn(1, 3, [](Cell at) { return at.column != 1; }));
  schema.landmark("the longest bridge", drawn(10, 1, [](Cell at) { return at.row % 9 == 0; }));
  schema.landmark("two islands that fill nearly all the chart",
                  drawn(10, 10, [](Cell at) { return at.row + at.column != 17; }));
  schema.landmark("six long islands with many bridges between them", drawn(10, 10, [](Cell at) {
                    return at.row % 9 == 0 || (at.row / 2 % 4 != 0 && at.column % 3 == 0);
                  }));
}

}  // namespace bestplay::bridges
