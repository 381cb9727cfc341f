#include "os/machine.hpp"

#include <algorithm>
#include <cstdint>
#include <ctime>
#include <fstream>

#include <unistd.h>

#include "os/linux/machine.hpp"

namespace bestplay {

std::size_t cgroup_memory_limit(std::istream& membership, const std::string& root) {
  std::size_t least = SIZE_MAX;
  // A line is ID:CONTROLLERS:PATH, and version 2 names no controllers.
  for (std::string line; std::getline(membership, line);) {
    const bool is_version_2 = line.starts_with("0::");
    if (!is_version_2 && line.find(":memory:") == std::string::npos) continue;
    const std::string mount = is_version_2 ? root : root + "/memory";
    const char* name = is_version_2 ? "/memory.max" : "/memory.limit_in_bytes";
    for (std::string group = line.substr(line.find(":/") + 1);; group.resize(group.rfind('/'))) {
      std::ifstream file((mount + group).append(name));
      if (std::size_t allowed = 0; file >> allowed) least = std::min(least, allowed);
      if (group.find('/') == std::string::npos) break;
    }
  }
  return least;
}

std::size_t usable_memory() {
  static const std::size_t bytes = [] {
    std::ifstream membership("/proc/self/cgroup");
    return std::min(static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE)),
                    cgroup_memory_limit(membership, "/sys/fs/cgroup"));
  }();
  return bytes;
}

double thread_cpu_seconds() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

}  // namespace bestplay
