#include "os/threads.hpp"

namespace bestplay {

int thread_count(int /*wanted*/) {
  return 1;
}

void with_threads(int /*wanted*/, const std::function<void()>& work) {
  work();
}

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work) {
  for (std::size_t index = 0; index < count; ++index) work(index);
}

int thread_index() {
  return 0;
}

void run_pipeline(const Pipeline& stages) {
  while (stages.read(0)) {
    stages.work(0);
    stages.write(0);
  }
}

}  // namespace bestplay
