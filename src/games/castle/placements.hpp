#pragma once

#include <numeric>
#include <span>
#include <vector>

namespace bestplay::castle {

/// Columns 0, 1, 2 and so on.
inline std::vector<int> leftmost_placement(int archers) {
  std::vector<int> columns(archers);
  std::iota(columns.begin(), columns.end(), 0);
  return columns;
}

/// Roughly: it soon passes any integer.
constexpr double placement_count(int columns, int archers) {
  double count = 1;
  for (int archer = 0; archer < archers; ++archer) count *= (columns - archer) / (archer + 1.0);
  return count;
}

/// Steps ascending columns to the next placement in dictionary order. False after the last.
constexpr bool next_placement(std::span<int> archers, int columns) {
  const int count = static_cast<int>(archers.size());
  for (int moved = count - 1; moved >= 0; --moved) {
    if (archers[moved] == columns - count + moved) continue;
    std::iota(archers.begin() + moved, archers.end(), archers[moved] + 1);
    return true;
  }
  return false;
}

}  // namespace bestplay::castle
