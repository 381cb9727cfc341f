#pragma once

#include "kit/rules/heading.hpp"
#include "kit/schema/input_builder.hpp"

namespace bestplay::royal_knight_duel {

inline constexpr int trap = 1;
inline constexpr int wall = 2;

struct Rectangle {
  Cell corner;  ///< The top left cell, from 0.
  int height;
  int width;
};

struct Knight {
  Rectangle place;
  int first_health;
  int damage = 0;

  [[nodiscard]] int health() const { return first_health - damage; }
};

struct Order {
  int knight;  ///< From 0.
  Heading way;
};

struct Court {
  Grid<int> ground;
  std::vector<Knight> knights{};
  std::vector<Order> orders{};
};

inline Court input_of(const Values& values) {
  Court court{values.table("board")};
  const Grid<int> knights = values.table("knights");
  for (int row = 0; row < knights.rows(); ++row) {
    const auto item = [&](int column) { return knights[{row, column}]; };
    court.knights.push_back({{{item(0) - 1, item(1) - 1}, item(2), item(3)}, item(4)});
  }
  const Grid<int> orders = values.table("orders");
  for (int row = 0; row < orders.rows(); ++row)
    court.orders.push_back({orders[{row, 0}] - 1, headings[orders[{row, 1}]]});
  return court;
}

inline bool lies_within(Rectangle place, int side) {
  const auto [top, left] = place.corner;
  return top >= 0 && left >= 0 && top + place.height <= side && left + place.width <= side;
}

/// Visits each of the rectangle's cells that is on the board, row by row.
template <class Visit>
void for_cells_of(Rectangle place, const Grid<int>& board, const Visit& visit) {
  const auto [top, left] = place.corner;
  const int bottom = std::min(top + place.height, board.rows());
  const int right = std::min(left + place.width, board.columns());
  for (int row = std::max(top, 0); row < bottom; ++row) {
    for (int column = std::max(left, 0); column < right; ++column) visit(Cell{row, column});
  }
}

inline int count_in(Rectangle place, const Grid<int>& board, int value) {
  int count = 0;
  for_cells_of(place, board, [&](Cell cell) { count += board[cell] == value ? 1 : 0; });
  return count;
}

inline void paint(Rectangle place, Grid<int>& board, int value) {
  for_cells_of(place, board, [&](Cell cell) { board[cell] = value; });
}

/// If there is room for a knight, walls its place off against later ones.
inline bool claim(Rectangle place, Grid<int>& room) {
  if (!lies_within(place, room.rows()) || count_in(place, room, wall) > 0) return false;
  paint(place, room, wall);
  return true;
}

inline std::optional<Cell> misplaced_knight(const Values& values) {
  Court court = input_of(values);
  for (int row = 0; row < std::ssize(court.knights); ++row) {
    if (!claim(court.knights[row].place, court.ground)) return Cell{row, 0};
  }
  return std::nullopt;
}

/// The limits are upper ones. The knights start `margin` cells or more from the edge.
inline auto scattered(int side, int margin, int knights, Cell size, int health, int orders) {
  return [=](InputBuilder& builder) {
    Random& random = builder.random;
    const int end = builder.pick("L", side * 3 / 4, side) - margin;
    builder.pick("Q", orders / 3, orders);
    const double traps = builder.share(20, 70);
    const double walls = builder.share(0, 16) / size.column;
    builder.fill("board", [&](Cell) {
      return random.chance(walls) ? wall : random.chance(traps) ? trap : 0;
    });
    Grid<int> room = builder.values.table("board");
    std::vector<std::array<int, 5>> lines;
    for (int tries = 0; tries < 4 * knights && std::ssize(lines) < knights; ++tries) {
      const int h = random.between(1, size.row);
      const int w = random.between(1, size.column);
      const Cell at{random.between(margin, end - h), random.between(margin, end - w)};
      if (claim({at, h, w}, room))
        lines.push_back({at.row + 1, at.column + 1, h, w, random.between(1, health)});
    }
    builder.set("N", std::ssize(lines));
    builder.fill("knights", [&](Cell at) { return lines[at.row][at.column]; });
  };
}

/// Every order moves every knight, and there are too few traps for any to fall.
inline void stack_of_planks(InputBuilder& builder) {
  builder.set("L", 40);
  builder.set("N", 30);
  builder.set("Q", 100);
  builder.fill("board", [](Cell at) { return at.column == 0 && at.row % 2 == 0 ? trap : 0; });
  builder.fill("knights", [](Cell at) { return std::array{at.row + 1, 1, 1, 40, 100}[at.column]; });
  builder.fill("orders",
               [](Cell at) { return std::array{1, 2, 30, 0}[at.row / 10 % 2 * 2 + at.column]; });
}

inline void add_to_schema(Schema& schema) {
  schema.require("knights",
                 {"Each knight starts inside the board, and overlaps no wall and no other knight.",
                  "처음에 모든 기사는 판 안에 있고, 벽이나 다른 기사와 겹치지 않습니다."},
                 misplaced_knight, "stand_clear(board, knights)");

  schema.shape("tiny", {"up to 4 x 4", "4 x 4 이하"}, scattered(4, 0, 4, {2, 2}, 3, 15));
  schema.shape("frail", {"knights soon fall", "금방 탈락함"}, scattered(6, 0, 9, {2, 2}, 3, 45));
  schema.shape("sturdy", {"few knights fall", "탈락이 드묾"}, scattered(8, 1, 8, {3, 3}, 20, 45));
  schema.shape("bricks", {"flat, packed knights", "납작한 기사가 빽빽함"},
               scattered(7, 1, 12, {1, 3}, 9, 24));
  schema.shape("large", {"up to 40 x 40", "40 x 40 이하"}, scattered(40, 5, 30, {9, 9}, 100, 100));
  schema.landmark("many small knights", scattered(12, 0, 30, {2, 2}, 5, 100));
  schema.landmark("thirty knights as wide as the board, pushed to and fro", stack_of_planks);
}

}  // namespace bestplay::royal_knight_duel
