#pragma once

#include <chrono>
#include <cstddef>
#include <mutex>

#include <bestplay/options.hpp>

namespace bestplay {

/// Half of the machine's memory.
std::size_t default_memory_limit();

/// The limits of one search, counted from construction. Safe to share between threads.
class SearchBudget {
 public:
  /// `options` must outlive the budget.
  explicit SearchBudget(const Options& options);

  /// Whether time is up or a stop was requested. Costs a clock read.
  [[nodiscard]] bool spent() const;
  [[nodiscard]] std::size_t memory() const;
  [[nodiscard]] int threads() const { return options_.threads; }

  /// Tells the caller's callback, if this is news.
  void report(Progress progress);

 private:
  const Options& options_;
  std::chrono::steady_clock::time_point started_;
  std::mutex reporting_;
  Progress reported_{-1, -1};
};

}  // namespace bestplay
