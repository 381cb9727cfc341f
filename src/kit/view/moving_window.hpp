#pragma once

#include <algorithm>
#include <string>
#include <utility>

#include "kit/view/grid_view.hpp"

// For a board too large to draw whole, whose scenes each show the part where something happens.
namespace bestplay {

/// Where a window of `side` places begins, among those from `first` to `last`, to hold `focus`. It
/// moves half its side at a time, so that it mostly stands still.
constexpr int window_start(int focus, int first, int last, int side) {
  const int stride = std::max(side / 2, 1);
  const int start = first + (focus - first - stride / 2) / stride * stride;
  return std::max(first, std::min(start, last - side + 1));
}

/// Turns the columns' names into a last row of tiles. A page draws names only once, and tiles on
/// every turn.
inline void let_column_names_move(Scene& scene) {
  const int last = scene.tiles.rows();
  Grid<Tile> tiles(last + 1, scene.tiles.columns());
  for (const Cell cell : scene.tiles.cells()) tiles[cell] = std::move(scene.tiles[cell]);
  for (int column = 0; std::string & name : scene.column_names) {
    const std::string last_digit = name.empty() ? "" : name.substr(name.size() - 1);
    tiles[{last, column++}] = {last_digit, Colour::margin, std::exchange(name, {})};
  }
  scene.row_names.resize(last + 1);
  scene.tiles = std::move(tiles);
}

}  // namespace bestplay
