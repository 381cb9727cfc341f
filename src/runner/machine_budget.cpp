#include "runner/machine_budget.hpp"

#include <algorithm>
#include <ctime>

#include <tbb/parallel_for.h>

#include "base/search_budget.hpp"
#include "base/threads.hpp"
#include "os/interrupt.hpp"
#include "os/launcher.hpp"
#include "os/run.hpp"

namespace bestplay {
namespace {

double seconds_on(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

}  // namespace

double MachineBudget::now() const {
  return seconds_on(CLOCK_MONOTONIC);
}

double MachineBudget::work_done() const {
  return seconds_on(CLOCK_THREAD_CPUTIME_ID);
}

double MachineBudget::spent() const {
  return work_done() + Launcher::seconds_of_this_threads_runs();
}

void MachineBudget::for_each(std::size_t count,
                             const std::function<void(std::size_t)>& work) const {
  tbb::parallel_for(std::size_t{0}, count, [&](std::size_t index) {
    if (caught_signal() == 0) work(index);
  });
  throw_if_interrupted();
}

// One a core, as far as the memory goes: a run that the kernel kills tells nothing.
int usual_jobs(int megabytes) {
  const std::size_t each = 2 * megabyte * megabytes;  // A language's allowance about doubles it.
  return static_cast<int>(
      std::clamp<std::size_t>(usable_memory() / each, 1, std::min(thread_count(0), 16)));
}

}  // namespace bestplay
