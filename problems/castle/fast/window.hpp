#pragma once

#include <functional>
#include <optional>
#include <vector>

#include <bestplay/castle.hpp>

#include "kit/view/grid_view.hpp"

namespace bestplay::castle {

/// The part of the board that pictures show: all of a small one; of a large one, the rows next to
/// the wall and the columns around the archers.
struct Window {
  static constexpr int gap = -1;

  Window(const Board& board, const std::vector<int>& archers, int range);

  /// The rows above the wall, from `tile_of(cell of the board, place in the scene)`, and the wall.
  using TileOf = std::function<Tile(Cell, Cell)>;
  [[nodiscard]] Scene paper(int wall, const TileOf& tile_of) const;

  /// The place in a scene of a cell of the board. Nothing for one outside the window.
  [[nodiscard]] std::optional<Cell> place_of(Cell cell, int wall) const;
  /// The same for an archer's column of the wall.
  [[nodiscard]] Cell post_in(int column) const { return place_of({0, column}, 0).value(); }

  /// Flags for the places of a scene, by their rows up from the wall and their columns.
  [[nodiscard]] Grid<char> cells_where(const std::function<bool(int up, int column)>& holds) const;

  /// That pictures leave something out, if they do.
  [[nodiscard]] std::vector<Text> notes(const Board& board) const;

  int rows;
  std::vector<int> columns;  ///< With `gap` where some are left out.
};

}  // namespace bestplay::castle
