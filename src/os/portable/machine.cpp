#include "os/machine.hpp"

#include <ctime>

namespace bestplay {

std::size_t usable_memory() {
  return std::size_t{2} << 30;  // Standard C++ cannot ask. A browser grants a page about this much.
}

double thread_cpu_seconds() {
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

}  // namespace bestplay
