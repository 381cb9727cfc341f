#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

namespace bestplay {

enum class Method : std::uint8_t {
  fast,   ///< Picks the quickest exact method for the game's size.
  plain,  ///< The textbook method: the readable reference.
};

/// The best score lies between these two.
struct Progress {
  int score = 0;
  int upper_bound = 0;
};

/// How to search. A search that a limit stops returns its best plan with `optimal == false`.
struct Options {
  Method method = Method::fast;
  /// 0 means all cores. Small games always run on the calling thread.
  int threads = 0;
  std::optional<std::chrono::duration<double>> time_limit{};
  /// Bytes that the search may take. The default is half the machine's memory.
  std::optional<std::size_t> memory_limit{};
  std::stop_token stop{};
  /// Called when a long search improves its score or bound: never twice at once, but from any
  /// thread.
  std::function<void(Progress)> on_progress{};
};

}  // namespace bestplay
