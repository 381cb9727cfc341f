#include "kit/search_budget.hpp"

#include "os/machine.hpp"

namespace bestplay {

std::size_t default_memory_limit() {
  return usable_memory() / 2;
}

SearchBudget::SearchBudget(const Options& options)
    : options_(options), started_(std::chrono::steady_clock::now()) {}

bool SearchBudget::spent() const {
  return options_.stop.stop_requested() ||
         (options_.time_limit &&
          std::chrono::steady_clock::now() - started_ >= *options_.time_limit);
}

std::size_t SearchBudget::memory() const {
  return options_.memory_limit ? *options_.memory_limit : default_memory_limit();
}

void SearchBudget::report(Progress progress) {
  if (!options_.on_progress) return;
  const std::scoped_lock lock(reporting_);
  if (progress.score == reported_.score && progress.upper_bound == reported_.upper_bound) return;
  reported_ = progress;
  options_.on_progress(progress);
}

}  // namespace bestplay
