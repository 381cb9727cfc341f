#pragma once

#include <vector>

#include "kit/rules/grid.hpp"

namespace bestplay {

/// A square part of a grid, which can be turned about its centre.
struct Block {
  Cell corner;  ///< The top left one.
  int side = 0;

  friend bool operator==(const Block&, const Block&) = default;

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= corner.row && cell.row < corner.row + side && cell.column >= corner.column &&
           cell.column < corner.column + side;
  }

  /// Row by row.
  [[nodiscard]] std::vector<Cell> cells() const {
    std::vector<Cell> all;
    for (const auto [row, column] : Cells(side, side))
      all.push_back({corner.row + row, corner.column + column});
    return all;
  }

  /// Where a cell goes in so many clockwise quarter turns. One outside the block stays.
  [[nodiscard]] Cell turned(Cell cell, int quarters = 1) const {
    for (; quarters > 0 && contains(cell); --quarters) {
      cell = {corner.row + (cell.column - corner.column),
              corner.column + side - 1 - (cell.row - corner.row)};
    }
    return cell;
  }
};

/// The grid after so many clockwise quarter turns of the block, which must lie inside it.
template <class Value>
Grid<Value> with_block_turned(const Grid<Value>& grid, Block block, int quarters = 1) {
  Grid<Value> after = grid;
  // Not by `Block::cells`, whose vector would cost more than the turn.
  for (const auto [row, column] : Cells(block.side, block.side)) {
    const Cell from{block.corner.row + row, block.corner.column + column};
    after[block.turned(from, quarters)] = grid[from];
  }
  return after;
}

}  // namespace bestplay
