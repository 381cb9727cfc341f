#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "kit/rules/grid.hpp"

namespace bestplay {

/// Clockwise. North is up, towards row 0.
enum class Heading : std::uint8_t { north, east, south, west };

inline constexpr std::array headings{Heading::north, Heading::east, Heading::south, Heading::west};

constexpr Heading clockwise(Heading heading) {
  return headings[(static_cast<int>(heading) + 1) % 4];
}

constexpr Heading opposite(Heading heading) {
  return clockwise(clockwise(heading));
}

constexpr Heading counterclockwise(Heading heading) {
  return opposite(clockwise(heading));
}

/// The next cell that way, which may be off the grid.
constexpr Cell operator+(Cell cell, Heading heading) {
  constexpr std::array<Cell, 4> steps{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
  const Cell step = steps[static_cast<int>(heading)];
  return {cell.row + step.row, cell.column + step.column};
}

/// All 24 orders, for a mistake whose effect depends on the order in which a program tries them.
inline std::vector<std::vector<Heading>> every_order_of_headings() {
  std::vector<std::vector<Heading>> orders;
  std::vector<Heading> order(headings.begin(), headings.end());
  for (bool more = true; more; more = std::next_permutation(order.begin(), order.end())) {
    orders.push_back(order);
  }
  return orders;
}

}  // namespace bestplay
