#pragma once

#include "kit/schema/input_builder.hpp"

namespace bestplay::artistry {

/// The colour of each cell.
using Painting = Grid<int>;

inline Painting input_of(const Values& values) {
  return values.table("painting");
}

/// Paintings of these odd sizes, in so many colours. `alike` per cent of the cells copy the cell
/// above or to the left, which makes the groups larger.
inline auto paintings(int least, int most, int colours, int alike) {
  return [=](InputBuilder& builder) {
    Random& random = builder.random;
    const int side = 2 * random.between(least / 2, most / 2) + 1;
    const int lowest = random.between(1, 11 - colours);
    Painting painting(side, side);
    builder.set("N", side);
    builder.fill("painting", [&](Cell at) {
      const Cell earlier =
          random.chance(0.5) ? Cell{at.row - 1, at.column} : Cell{at.row, at.column - 1};
      const bool copies = painting.contains(earlier) && random.chance(alike / 100.0);
      painting[at] = copies ? painting[earlier] : random.between(lowest, lowest + colours - 1);
      return painting[at];
    });
  };
}

inline auto pattern(int side, int (*colour_at)(Cell)) {
  return [=](InputBuilder& builder) {
    builder.set("N", side);
    builder.fill("painting", colour_at);
  };
}

/// Two groups whose teeth interlock, so that both are large and they share many sides.
inline int two_combs(Cell at) {
  return at.row == 0 || (at.row < 28 && at.column % 2 == 0) ? 10 : 9;
}

inline void add_to_schema(Schema& schema) {
  schema.shape("tiny", {"up to 5 x 5", "5 x 5 이하"}, paintings(3, 5, 4, 20));
  schema.shape("patches", {"a few large groups", "큰 그룹 몇 개"}, paintings(5, 9, 10, 80));
  schema.shape("two-colours", {"winding groups of two colours", "두 가지 색의 구불구불한 그룹"},
               paintings(5, 9, 2, 0));
  schema.shape("speckled", {"many small groups", "작은 그룹이 많음"}, paintings(5, 11, 10, 0));
  schema.shape("large", {"up to 29 x 29", "29 x 29 이하"}, paintings(11, 29, 5, 70));
  schema.landmark("the smallest painting, in one colour", pattern(3, [](Cell) { return 1; }));
  schema.landmark("the largest group", pattern(29, [](Cell) { return 10; }));
  schema.landmark("two large groups with a long border", pattern(29, two_combs));
  schema.landmark("the largest painting, in random colours", paintings(29, 29, 10, 0));
  schema.landmark("every cell is a group, after every rotation", pattern(29, [](Cell at) {
                    const bool is_on_cross = at.row == 14 || at.column == 14;
                    return (is_on_cross ? 9 : 1) + (at.row + at.column) % 2;
                  }));
}

}  // namespace bestplay::artistry
