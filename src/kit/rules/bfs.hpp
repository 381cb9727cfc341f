#pragma once

#include <optional>
#include <queue>
#include <set>
#include <utility>
#include <vector>

#include "kit/rules/heading.hpp"

namespace bestplay {

/// The queue of a breadth-first search, which lets each key in only once. O(log n) a state.
template <class Key, class State>
class Frontier {
 public:
  void offer(const Key& key, State state) {
    if (seen_.insert(key).second) waiting_.push(std::move(state));
  }

  /// The state that has waited longest, or nothing when the search is over.
  std::optional<State> take() {
    if (waiting_.empty()) return std::nullopt;
    State state = std::move(waiting_.front());
    waiting_.pop();
    return state;
  }

 private:
  std::set<Key> seen_;
  std::queue<State> waiting_;
};

inline constexpr int unreachable = -1;

/// The fewest steps from `start` to each cell, through cells for which `is_open(cell)` holds, or
/// `unreachable`. O(cells).
template <class Value, class IsOpen>
Grid<int> distances_from(const Grid<Value>& grid, Cell start, const IsOpen& is_open) {
  Grid<int> distances(grid.rows(), grid.columns(), unreachable);
  distances[start] = 0;
  std::vector<Cell> queue(grid.values().size());  // Each cell enters once at most.
  queue[0] = start;
  for (std::size_t taken = 0, end = 1; taken < end; ++taken) {
    const Cell at = queue[taken];
    const int steps = distances[at] + 1;
    for (const Heading heading : headings) {
      const Cell next = at + heading;
      if (!grid.contains(next) || distances[next] != unreachable || !is_open(next)) continue;
      distances[next] = steps;
      queue[end++] = next;
    }
  }
  return distances;
}

}  // namespace bestplay
