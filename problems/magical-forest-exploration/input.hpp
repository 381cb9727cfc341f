#pragma once

#include <algorithm>
#include <vector>

#include "kit/rules/heading.hpp"
#include "kit/schema/input_builder.hpp"

namespace bestplay::magical_forest_exploration {

/// Cells count from 0, so the rows north of the forest are negative.
struct Golem {
  Cell centre;
  Heading exit;
};

inline constexpr int first_row = -2;

struct Expedition {
  int rows;
  int columns;
  std::vector<Golem> golems{};
};

inline Expedition input_of(const Values& values) {
  Expedition expedition{values["R"], values["C"]};
  const Grid<int> golems = values.table("golems");
  for (int row = 0; row < golems.rows(); ++row)
    expedition.golems.push_back({{first_row, golems[{row, 0}] - 1}, headings[golems[{row, 1}]]});
  return expedition;
}

struct Shape {
  int least_side;
  int most_side;
  int most_golems;
  int spread = 70;  ///< Golems that start in a few columns pile up, and so roll far.

  void operator()(InputBuilder& builder) const {
    builder.pick("R", least_side, most_side);
    const int last = builder.pick("C", least_side, most_side) - 1;
    builder.pick("K", 1 + most_golems / 4, most_golems);
    const int west = builder.random.between(2, std::max(2, last - spread + 1));
    const int east = std::min(west + spread - 1, last);
    builder.fill("golems", [&](Cell place) {
      return place.column == 0 ? builder.random.between(west, east) : builder.random.between(0, 3);
    });
  }
};

inline void most_golems_in(int rows, int columns, InputBuilder& builder) {
  builder.set("R", rows);
  builder.set("C", columns);
  builder.set("K", 1000);
}

inline void add_to_schema(Schema& schema) {
  schema.shape("tiny", {"up to 7 x 7", "7 x 7 이하"}, Shape{5, 7, 8});
  schema.shape("refilled", {"a small forest that fills many times", "여러 번 가득 차는 작은 숲"},
               Shape{5, 9, 30});
  schema.shape("piled", {"golems from three columns", "세 열에서만 출발하는 골렘"},
               Shape{7, 14, 30, 3});
  schema.shape("roomy", {"up to 20 x 20", "20 x 20 이하"}, Shape{10, 20, 70});
  schema.shape("large", {"up to 70 x 70", "70 x 70 이하"}, Shape{21, 70, 200});
  schema.landmark("one golem in the last corner", [](InputBuilder& builder) {
    builder.set("R", 70);
    builder.set("C", 70);
    builder.set("K", 1);
    builder.fill("golems", [](Cell place) { return place.column == 0 ? 69 : 1; });
  });
  schema.landmark("the most golems in the largest forest",
                  [](InputBuilder& builder) { most_golems_in(70, 70, builder); });
  schema.landmark("the most golems in the narrowest forest",
                  [](InputBuilder& builder) { most_golems_in(70, 5, builder); });
  schema.landmark("the most golems in the shallowest forest",
                  [](InputBuilder& builder) { most_golems_in(5, 70, builder); });
}

}  // namespace bestplay::magical_forest_exploration
