#pragma once

#include <vector>

#include "kit/rules/heading.hpp"

namespace bestplay {

/// A grid, cut into its connected parts. They are numbered from 0 in the order of their first
/// cells, row by row.
struct Regions {
  Grid<int> number_of;
  std::vector<int> sizes;  ///< By number.
};

/// Cells that share a side are in one region if `are_joined(one, other)` holds. O(cells).
template <class Value, class AreJoined>
Regions regions_of(const Grid<Value>& grid, const AreJoined& are_joined) {
  constexpr int unseen = -1;
  Regions regions{{grid.rows(), grid.columns(), unseen}, {}};
  std::vector<Cell> waiting;
  for (const Cell first : grid.cells()) {
    if (regions.number_of[first] != unseen) continue;
    regions.number_of[first] = static_cast<int>(regions.sizes.size());
    int& size = regions.sizes.emplace_back();
    for (waiting.push_back(first); !waiting.empty(); ++size) {
      const Cell at = waiting.back();
      waiting.pop_back();
      for (const Heading heading : headings) {
        const Cell next = at + heading;
        if (!grid.contains(next) || regions.number_of[next] != unseen || !are_joined(at, next))
          continue;
        regions.number_of[next] = regions.number_of[first];
        waiting.push_back(next);
      }
    }
  }
  return regions;
}

/// The regions of equal values.
template <class Value>
Regions regions_of(const Grid<Value>& grid) {
  return regions_of(grid, [&](Cell one, Cell other) { return grid[one] == grid[other]; });
}

}  // namespace bestplay
