#pragma once

#include <algorithm>

#include "kit/schema/input_builder.hpp"

namespace bestplay::paper_squares {

inline constexpr int side = 10;
inline constexpr int largest_size = 5;

using Sheet = Grid<int>;

inline Sheet input_of(const Values& values) {
  return values.table("sheet");
}

struct Block {
  Cell corner;
  int rows;
  int columns;

  [[nodiscard]] bool holds(Cell cell) const {
    return cell.row >= corner.row && cell.row < corner.row + rows && cell.column >= corner.column &&
           cell.column < corner.column + columns;
  }
  /// Whether the other, grown by `gap` on every side, shares a cell with this.
  [[nodiscard]] bool is_within(int gap, const Block& other) const {
    return corner.row < other.corner.row + other.rows + gap &&
           other.corner.row < corner.row + rows + gap &&
           corner.column < other.corner.column + other.columns + gap &&
           other.corner.column < corner.column + columns + gap;
  }
};

inline Block anywhere(int rows, int columns, Random& random) {
  return {{random.between(0, side - rows), random.between(0, side - columns)}, rows, columns};
}

inline void draw(const std::vector<Block>& blocks, InputBuilder& builder) {
  builder.fill("sheet", [&](Cell cell) {
    return std::ranges::any_of(blocks, [&](const Block& one) { return one.holds(cell); }) ? 1 : 0;
  });
}

/// Up to `most` squares, at least `gap` cells apart. Fewer if there is no room.
inline auto squares(int most, int smallest, int largest, int gap) {
  return [=](InputBuilder& builder) {
    Random& random = builder.random;
    std::vector<Block> blocks;
    for (int left = random.between(most / 2, most); left > 0; --left) {
      const int size = random.between(smallest, largest);
      for (int tries = 0; tries < 20; ++tries) {
        const Block block = anywhere(size, size, random);
        const auto is_near = [&](const Block& other) { return block.is_within(gap, other); };
        if (std::ranges::any_of(blocks, is_near)) continue;
        blocks.push_back(block);
        break;
      }
    }
    draw(blocks, builder);
  };
}

inline void two_rectangles(InputBuilder& builder) {
  Random& random = builder.random;
  std::vector<Block> blocks;
  for (const int longest : {8, 5}) {
    const int rows = random.between(2, longest);
    blocks.push_back(anywhere(rows, random.between(2, longest), random));
  }
  draw(blocks, builder);
}

/// The top two rows take every 2 x 2 square, and another would fit where the cells below begin.
inline void short_of_squares(InputBuilder& builder) {
  const int size = builder.random.between(2, largest_size);
  const int row = builder.random.between(3, side - size - 1);
  const int column = builder.random.between(0, side - size - 1);
  draw({{{0, 0}, 2, side}, {{row, column}, 2, 2}, {{row + 1, column + 1}, size, size}}, builder);
}

inline auto only(Block block) {
  return [=](InputBuilder& builder) { draw({block}, builder); };
}

inline void add_to_schema(Schema& schema) {
  schema.shape("few", {"a few squares", "정사각형 몇 개"}, squares(4, 1, 5, 0));
  schema.shape("packed", {"squares that touch", "서로 맞닿은 정사각형"}, squares(12, 1, 5, 0));
  schema.shape("small", {"many small squares", "작은 정사각형이 많음"}, squares(13, 1, 2, 1));
  schema.shape("middling", {"many 2 x 2 and 3 x 3 squares", "2 x 2와 3 x 3 정사각형이 많음"},
               squares(12, 2, 3, 0));
  schema.shape("rectangles", {"two rectangles that may overlap", "겹칠 수도 있는 직사각형 두 개"},
               two_rectangles);
  schema.shape("short", {"a size runs out early", "한 크기가 일찍 떨어짐"}, short_of_squares);
  schema.landmark("nothing to cover", only({{0, 0}, 0, 0}));
  schema.landmark("only the last cell", only({{9, 9}, 1, 1}));
  schema.landmark("a 7 x 7 block", only({{3, 3}, 7, 7}));
  schema.landmark("a 9 x 9 block", only({{0, 0}, 9, 9}));
  schema.landmark("the whole sheet", only({{0, 0}, side, side}));
}

}  // namespace bestplay::paper_squares
