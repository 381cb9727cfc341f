#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <utility>
#include <vector>

#include "kit/rules/heading.hpp"
#include "kit/schema/input_builder.hpp"

namespace bestplay::hide_and_seek {

struct Runner {
  Cell at;
  Heading heading;
  bool is_free = true;
};

struct Field {
  Grid<char> trees;
  std::vector<Runner> runners;
  int rounds;
};

constexpr Cell centre_of(int side) {
  return {side / 2, side / 2};
}

/// A runner's or a tree's record begins with its row and column.
inline Cell cell_of(const Grid<int>& records, int row) {
  return {records[{row, 0}] - 1, records[{row, 1}] - 1};
}

inline Field input_of(const Values& values) {
  Field field{{values["n"], values["n"]}, {}, values["k"]};
  const Grid<int> runners = values.table("runners");
  field.runners.reserve(runners.rows());
  for (int row = 0; row < runners.rows(); ++row) {
    field.runners.push_back(
        {cell_of(runners, row), runners[{row, 2}] == 1 ? Heading::east : Heading::south});
  }
  const Grid<int> trees = values.table("trees");
  for (int row = 0; row < trees.rows(); ++row) field.trees[cell_of(trees, row)] = 1;
  return field;
}

/// The first record whose cell is already taken.
inline std::optional<Cell> first_clash(const Grid<int>& records, Grid<char> taken) {
  for (int row = 0; row < records.rows(); ++row) {
    if (std::exchange(taken[cell_of(records, row)], 1) != 0) return Cell{row, 0};
  }
  return std::nullopt;
}

inline std::optional<Cell> misplaced_runner(const Values& values) {
  Grid<char> taken(values["n"], values["n"]);
  taken[centre_of(values["n"])] = 1;
  return first_clash(values.table("runners"), std::move(taken));
}

/// In 100 rounds the seeker sees no more rows or columns than this from the centre.
inline constexpr int farthest_seen = 7;

struct Span {
  int least;
  int most;
};

/// Runners and trees lie within `reach` rows and columns of the centre.
inline auto fields(Span sides, Span runners, Span trees, Span rounds, int reach = farthest_seen) {
  return [=](InputBuilder& builder) {
    Random& random = builder.random;
    const int half = random.between(sides.least / 2, sides.most / 2);
    builder.set("n", 2 * half + 1);
    builder.pick("m", runners.least, runners.most);
    builder.pick("h", trees.least, trees.most);
    builder.pick("k", rounds.least, rounds.most);
    std::vector<Cell> cells;
    for (const Cell cell : Cells(2 * half + 1, 2 * half + 1)) {
      const int ring = std::max(std::abs(cell.row - half), std::abs(cell.column - half));
      if (ring > 0 && ring <= reach) cells.push_back(cell);
    }
    for (const char* table : {"runners", "trees"}) {
      random.shuffle(cells);
      builder.fill(table, [&](Cell place) {
        const Cell at = cells[place.row];
        return std::array{at.row + 1, at.column + 1, random.between(1, 2)}[place.column];
      });
      cells.push_back({half, half});  // A tree may stand in the centre.
    }
  };
}

inline void add_to_schema(Schema& schema) {
  const auto even_side = [](const Values& values) {
    return values["n"] % 2 == 0 ? std::optional(Cell{}) : std::nullopt;
  };
  const auto misplaced_tree = [](const Values& values) {
    return first_clash(values.table("trees"), {values["n"], values["n"]});
  };
  schema.require("n m h k", {"n is odd.", "n은 홀수입니다."}, even_side, "n % 2 == 1");
  schema.require("runners",
                 {"The runners start in different cells, and none in the centre.",
                  "처음에 도망자의 위치는 모두 다르고, 정중앙이 아닙니다."},
                 misplaced_runner,
                 "len({(row[0], row[1]) for row in runners} - {(n // 2 + 1, n // 2 + 1)}) == m");
  schema.require("trees", {"No two trees share a cell.", "나무의 위치는 모두 다릅니다."},
                 misplaced_tree, "len({(row[0], row[1]) for row in trees}) == h");

  schema.shape("short", {"5 x 5, and a few rounds", "5 x 5, 짧은 놀이"},
               fields({5, 5}, {1, 8}, {1, 4}, {1, 10}));
  schema.shape("crowded", {"many runners that share cells", "도망자가 많아 자주 겹침"},
               fields({5, 7}, {12, 24}, {1, 8}, {3, 30}));
  schema.shape("there-and-back", {"the seeker comes back to the centre", "술래가 중앙으로 돌아옴"},
               fields({5, 5}, {6, 24}, {4, 20}, {45, 100}));
  schema.shape("wooded", {"trees keep runners in the game", "나무가 많아 도망자가 오래 남음"},
               fields({7, 9}, {15, 40}, {15, 40}, {80, 100}));
  schema.shape("large", {"up to 99 x 99", "99 x 99 이하"},
               fields({11, 99}, {10, 80}, {1, 30}, {30, 100}));
  schema.landmark("the largest field, full of runners, with few trees",
                  fields({99, 99}, {9800, 9800}, {99, 99}, {100, 100}, 49));
  schema.landmark("the largest field, full of runners and trees",
                  fields({99, 99}, {9800, 9800}, {9800, 9800}, {100, 100}, 49));
}

}  // namespace bestplay::hide_and_seek
