#pragma once

#include <algorithm>
#include <cstddef>

namespace bestplay {

/// One span of time, for searches that run `jobs` at a time. Each gets an equal share, and a part
/// of what those before it left unused. One that overruns takes nothing from the rest.
class FairShares {
 public:
  FairShares(double seconds, std::size_t searches, int jobs)
      : seconds_(seconds), waiting_(searches), jobs_(jobs), equal_(share_of(seconds)) {}

  /// For the search that starts `elapsed` seconds after the first.
  double take(double elapsed) {
    const double share = std::max(equal_, share_of(seconds_ - elapsed));
    --waiting_;
    return share;
  }

 private:
  [[nodiscard]] double share_of(double seconds) const {
    const std::size_t rounds = (waiting_ + jobs_ - 1) / jobs_;
    return seconds / static_cast<double>(std::max<std::size_t>(rounds, 1));
  }

  double seconds_;
  std::size_t waiting_;
  std::size_t jobs_;
  double equal_;
};

}  // namespace bestplay
