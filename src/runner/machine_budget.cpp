#include "runner/machine_budget.hpp"

#include <algorithm>
#include <chrono>

#include "os/interrupt.hpp"
#include "os/launcher.hpp"
#include "os/machine.hpp"
#include "os/threads.hpp"

namespace bestplay {

double MachineBudget::now() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double MachineBudget::work_done() const {
  return thread_cpu_seconds();
}

double MachineBudget::spent() const {
  return work_done() + Launcher::seconds_of_this_threads_runs();
}

void MachineBudget::for_each(std::size_t count,
                             const std::function<void(std::size_t)>& work) const {
  parallel_for(count, [&](std::size_t index) {
    if (!was_interrupted()) work(index);
  });
  throw_if_interrupted();
}

// One run a core, but no more than fit in memory: a run that the kernel kills tells nothing.
int usual_jobs(int megabytes) {
  constexpr int most_jobs = 16;
  const std::size_t each = 2 * megabyte * megabytes;  // A language's allowance about doubles it.
  return static_cast<int>(
      std::clamp<std::size_t>(usable_memory() / each, 1, std::min(thread_count(0), most_jobs)));
}

}  // namespace bestplay
