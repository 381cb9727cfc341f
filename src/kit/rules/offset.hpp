#pragma once

#include <array>
#include <cstdlib>

#include "kit/rules/heading.hpp"

// Moves that are more than one step in a `Heading`: diagonals, jumps, and edges that wrap.
namespace bestplay {

/// How far a move goes down and to the right.
struct Offset {
  int rows = 0;
  int columns = 0;

  friend bool operator==(const Offset&, const Offset&) = default;
};

constexpr Cell operator+(Cell cell, Offset offset) {
  return {cell.row + offset.rows, cell.column + offset.columns};
}

constexpr Offset operator-(Cell to, Cell from) {
  return {to.row - from.row, to.column - from.column};
}

constexpr Offset operator*(Offset offset, int times) {
  return {offset.rows * times, offset.columns * times};
}

constexpr Offset offset_of(Heading heading) {
  return (Cell{} + heading) - Cell{};
}

/// Clockwise from north.
inline constexpr std::array<Offset, 8> eight_ways{
    {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};

/// Clockwise from north-east.
inline constexpr std::array<Offset, 4> diagonals{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};

inline int manhattan_distance(Cell one, Cell other) {
  return std::abs(one.row - other.row) + std::abs(one.column - other.column);
}

/// Where a cell that has left by one edge comes back in by the opposite one.
template <class Value>
Cell wrapped_into(const Grid<Value>& grid, Cell cell) {
  const auto wrap = [](int place, int size) { return (place % size + size) % size; };
  return {wrap(cell.row, grid.rows()), wrap(cell.column, grid.columns())};
}

}  // namespace bestplay
