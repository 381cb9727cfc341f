#pragma once

#include <climits>
#include <optional>
#include <string>
#include <vector>

#include <bestplay/options.hpp>

#include "core/exercise.hpp"
#include "picture/replay.hpp"

// What `show` asks of a game, and what it gets.
namespace bestplay {

/// The turns to draw, from 1.
struct TurnRange {
  int first = 1;
  int last = INT_MAX;

  /// The position before the first turn comes with the first.
  [[nodiscard]] bool holds(int turn) const {
    return turn <= last && (turn >= first || (turn == 0 && first == 1));
  }
};

struct ShowRequest {
  Options options{};
  /// The user's own plan, counted from 0, in place of a best one.
  std::optional<std::vector<int>> plan{};
  /// To play beside the true rules. Only for a puzzle that `is_quick`.
  Mistakes mistakes{};
  TurnRange turns{};
  /// The turns to give as JSON, if that is asked for.
  std::optional<TurnRange> json_turns{};
};

/// One side of a replay.
struct Side {
  int score = 0;
  /// The JSON members that give the plan and "frames". Empty unless asked for.
  std::string json{};
};

struct Showing {
  int best_score = 0;
  int upper_bound = 0;
  /// One for each track. The caller gives the tracks their titles.
  std::vector<Side> sides{};
  /// Of the best plan under the mistakes.
  int mistaken_best = 0;
  picture::Replay replay{};
};

}  // namespace bestplay
