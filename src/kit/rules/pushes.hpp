#pragma once

#include <algorithm>
#include <vector>

namespace bestplay {

/// Everything that moves when `first` does: itself, what it pushes, what those push, and so on.
/// Each comes once, in the order that the push reaches it. `pushed_by(piece)` gives a range of the
/// pieces in that one's way, before anything has moved.
template <class PushedBy>
std::vector<int> chain_of_pushes(int first, const PushedBy& pushed_by) {
  std::vector<int> chain{first};
  for (std::size_t reached = 0; reached < chain.size(); ++reached) {
    for (const int piece : pushed_by(chain[reached])) {
      if (std::ranges::find(chain, piece) == chain.end()) chain.push_back(piece);
    }
  }
  return chain;
}

}  // namespace bestplay
