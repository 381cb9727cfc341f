#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "kit/schema/input_builder.hpp"

namespace bestplay::array_rotation {

using Array = Grid<int>;

struct Rotation {
  Cell centre;
  int rings;

  friend auto operator<=>(const Rotation&, const Rotation&) = default;
};

struct Puzzle {
  Array array;
  std::vector<Rotation> rotations;
};

inline Puzzle input_of(const Values& values) {
  Puzzle puzzle{values.table("array"), {}};
  const Grid<int> listed = values.table("rotations");
  for (int row = 0; row < listed.rows(); ++row)
    puzzle.rotations.push_back({{listed[{row, 0}] - 1, listed[{row, 1}] - 1}, listed[{row, 2}]});
  return puzzle;
}

struct Span {
  int least;
  int most;
};

/// A square has as many of `rings` as fit.
inline auto puzzles(Span rows, Span columns, Span rotations, Span rings, Span numbers) {
  return [=](InputBuilder& builder) {
    Random& random = builder.random;
    const int height = builder.pick("N", rows.least, rows.most);
    const int width = builder.pick("M", columns.least, columns.most);
    const int most_rings = std::min(rings.most, (std::min(height, width) - 1) / 2);
    builder.pick("K", rotations.least, rotations.most);
    builder.fill("array", [&](Cell) { return random.between(numbers.least, numbers.most); });
    std::vector<int> record;
    builder.fill("rotations", [&](Cell at) {
      if (at.column == 0) {
        const int s = random.between(rings.least, most_rings);
        record = {random.between(1 + s, height - s), random.between(1 + s, width - s), s};
      }
      return record[at.column];
    });
  };
}

/// Only one order carries the 1 in the top row down six rows, to the row of the other 1.
inline auto staircase(int first_row, int step) {
  return [=](InputBuilder& builder) {
    builder.set("N", 8);
    builder.set("M", 4);
    builder.set("K", 6);
    builder.fill("array", [](Cell at) { return at == Cell{0, 2} || at == Cell{6, 3} ? 1 : 100; });
    builder.fill("rotations",
                 [&](Cell at) { return std::array{first_row + step * at.row, 2, 1}[at.column]; });
  };
}

/// Pulls each square back into an array that has shrunk.
inline void fit_squares(Values& values) {
  Grid<Value>& listed = values.cells("rotations");
  for (int row = 0; row < listed.rows(); ++row) {
    const Value r = listed[{row, 0}] = std::min<Value>(listed[{row, 0}], values["N"] - 1);
    const Value c = listed[{row, 1}] = std::min<Value>(listed[{row, 1}], values["M"] - 1);
    listed[{row, 2}] = std::min({listed[{row, 2}], r - 1, c - 1, values["N"] - r, values["M"] - c});
  }
}

inline void add_to_schema(Schema& schema) {
  constexpr Span any_rings{1, 24};
  constexpr Span any_number{1, 100};
  schema.keep_in_step(fit_squares);
  schema.shape("tiny", {"up to 4 x 4", "4 x 4 이하"},
               puzzles({3, 4}, {3, 4}, {1, 3}, any_rings, {1, 9}));
  schema.shape("crowded", {"many squares that overlap", "정사각형 여러 개가 서로 겹침"},
               puzzles({4, 6}, {4, 6}, {3, 6}, any_rings, any_number));
  schema.shape("nested", {"squares of several rings", "테두리가 여러 겹인 정사각형"},
               puzzles({5, 10}, {5, 10}, {1, 4}, {2, 24}, any_number));
  schema.shape("wide", {"few rows", "행이 적음"},
               puzzles({3, 5}, {6, 14}, {2, 4}, any_rings, any_number));
  schema.shape("tall", {"few columns", "열이 적음"},
               puzzles({6, 14}, {3, 5}, {2, 4}, any_rings, any_number));
  schema.shape("large", {"up to 50 x 50", "50 x 50 이하"},
               puzzles({11, 50}, {11, 50}, {1, 3}, any_rings, any_number));
  schema.landmark("the smallest answer", puzzles({3, 3}, {3, 3}, {1, 1}, any_rings, {1, 1}));
  schema.landmark("the largest answer", puzzles({3, 3}, {50, 50}, {2, 2}, any_rings, {100, 100}));
  schema.landmark("the same rotation six times",
                  puzzles({3, 3}, {3, 3}, {6, 6}, any_rings, any_number));
  schema.landmark("the most rows and the fewest columns",
                  puzzles({50, 50}, {3, 3}, {3, 3}, any_rings, any_number));
  schema.landmark("six of the largest squares in the largest array",
                  puzzles({50, 50}, {50, 50}, {6, 6}, {24, 24}, any_number));
  schema.landmark("only the input's order of six is best", staircase(2, 1));
  schema.landmark("only the reverse order of six is best", staircase(7, -1));
}

}  // namespace bestplay::array_rotation
