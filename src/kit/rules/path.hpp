#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "kit/rules/heading.hpp"

namespace bestplay {

/// The headings in the order that a statement prefers them, where several lead to a shortest path.
using Preference = std::array<Heading, 4>;

/// The shortest path whose first step is the most preferred, then its second, and so on: the cells
/// after `start`, up to `goal`. `step(cell, heading)` gives the cell of the grid that a step
/// reaches, or nothing if it is barred, so edges may wrap. O(cells).
template <class Value, class Step>
std::optional<std::vector<Cell>> shortest_path(const Grid<Value>& grid, Cell start, Cell goal,
                                               const Preference& preference, const Step& step) {
  // The queue holds each distance's cells in the order of their paths, so the first path to reach a
  // cell is the preferred one.
  Grid<std::optional<Cell>> came_from(grid.rows(), grid.columns());
  came_from[start] = start;
  std::vector<Cell> queue;
  queue.reserve(grid.values().size());
  queue.push_back(start);
  for (std::size_t taken = 0; taken < queue.size() && !came_from[goal]; ++taken) {
    const Cell at = queue[taken];
    for (const Heading heading : preference) {
      const std::optional<Cell> next = step(at, heading);
      if (!next || came_from[*next]) continue;
      came_from[*next] = at;
      queue.push_back(*next);
    }
  }
  if (!came_from[goal]) return std::nullopt;
  std::vector<Cell> path = std::move(queue);  // For its room.
  path.clear();
  for (Cell at = goal; at != start; at = came_from[at].value_or(start)) path.push_back(at);
  std::ranges::reverse(path);
  return path;
}

}  // namespace bestplay
