#include "os/threads.hpp"

#include <algorithm>

#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

namespace bestplay {

int thread_count(int wanted) {
  const int cores = tbb::info::default_concurrency();
  return wanted <= 0 ? cores : std::min(wanted, cores);
}

void with_threads(int wanted, const std::function<void()>& work) {
  tbb::task_arena(thread_count(wanted)).execute(work);
}

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work) {
  if (count == 1) return work(0);
  tbb::parallel_for(std::size_t{0}, count, work);
}

int thread_index() {
  return tbb::this_task_arena::current_thread_index();
}

// At most `slots` items are under way, and they leave in order, so the next slot is always free.
void run_pipeline(const Pipeline& stages) {
  using tbb::filter_mode;
  std::size_t items = 0;
  const auto read = [&](tbb::flow_control& flow) {
    const std::size_t slot = items++ % stages.slots;
    if (!stages.read(slot)) flow.stop();
    return slot;
  };
  const auto work = [&](std::size_t slot) {
    stages.work(slot);
    return slot;
  };
  tbb::parallel_pipeline(
      stages.slots,
      tbb::make_filter<void, std::size_t>(filter_mode::serial_in_order, read) &
          tbb::make_filter<std::size_t, std::size_t>(filter_mode::parallel, work) &
          tbb::make_filter<std::size_t, void>(filter_mode::serial_in_order, stages.write));
}

}  // namespace bestplay
