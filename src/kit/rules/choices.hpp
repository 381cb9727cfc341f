#pragma once

#include <numeric>
#include <span>
#include <vector>

// Ways to choose some of the numbers 0 to `among` - 1, each way in ascending order:
//
//   auto chosen = first_combination(3);
//   for (bool more = true; more; more = next_combination(chosen, among)) ...
namespace bestplay {

/// 0, 1, 2 and so on.
inline std::vector<int> first_combination(int count) {
  std::vector<int> chosen(count);
  std::iota(chosen.begin(), chosen.end(), 0);
  return chosen;
}

/// Steps to the next in dictionary order. False after the last. `chosen` is no longer than `among`.
constexpr bool next_combination(std::span<int> chosen, int among) {
  const int count = static_cast<int>(chosen.size());
  for (int moved = count - 1; moved >= 0; --moved) {
    if (chosen[moved] == among - count + moved) continue;
    std::iota(chosen.begin() + moved, chosen.end(), chosen[moved] + 1);
    return true;
  }
  return false;
}

/// The number of ways. It is approximate, since it soon exceeds every integer type.
constexpr double combination_count(int among, int count) {
  double ways = 1;
  for (int taken = 0; taken < count; ++taken) ways *= (among - taken) / (taken + 1.0);
  return ways;
}

}  // namespace bestplay
