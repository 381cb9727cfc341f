#include "os/linux/supervisor/descendants.hpp"

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include <sys/wait.h>
#include <unistd.h>

#include "os/run.hpp"

namespace bestplay {
namespace {

/// The folders of a process's threads in /proc. The process may end at any moment.
std::vector<std::filesystem::path> threads_of(pid_t process) {
  std::vector<std::filesystem::path> threads;
  std::error_code gone;
  for (std::filesystem::directory_iterator thread("/proc/" + std::to_string(process) + "/task",
                                                  gone);
       !gone && thread != std::filesystem::directory_iterator(); thread.increment(gone)) {
    threads.push_back(thread->path());
  }
  return threads;
}

std::vector<pid_t> descendants() {
  std::vector<pid_t> found{getpid()};
  // A program that forks without end would keep this list growing.
  const std::size_t most = is_in_a_sandbox() ? most_tasks + 1 : SIZE_MAX;
  for (std::size_t next = 0; next < found.size() && found.size() <= most; ++next) {
    for (const std::filesystem::path& thread : threads_of(found[next])) {
      std::ifstream children(thread / "children");
      for (pid_t child = 0; children >> child;) found.push_back(child);
    }
  }
  found.erase(found.begin());
  return found;
}

/// The fields of `stat` from 3 on, as proc(5) numbers them. Field 2, the name, may hold spaces.
std::istringstream status_in(const std::filesystem::path& folder) {
  std::string line;
  std::getline(std::ifstream(folder / "stat"), line, '\0');
  return std::istringstream(line.substr(line.rfind(')') + 1));
}

bool is_active(const std::filesystem::path& thread) {
  char state = 0;
  status_in(thread) >> state;
  return state == 'R' || state == 'D';
}

/// The time and the memory of one process.
TreeUsage own_usage_of(pid_t process) {
  constexpr int state = 3;
  constexpr int first_time = 14;
  constexpr int last_time = 17;
  constexpr int resident_pages = 24;
  TreeUsage usage;
  std::istringstream fields = status_in("/proc/" + std::to_string(process));
  std::string field;
  for (int number = state; number <= resident_pages && fields >> field; ++number) {
    if (number >= first_time && number <= last_time) {
      usage.cpu_seconds += std::stod(field) / static_cast<double>(sysconf(_SC_CLK_TCK));
    }
    if (number == resident_pages) usage.resident_bytes = std::stoull(field) * getpagesize();
  }
  return usage;
}

}  // namespace

bool is_in_a_sandbox() {
  return getpid() == 1;
}

double cpu_seconds_of(pid_t process) {
  return own_usage_of(process).cpu_seconds;
}

TreeUsage usage_of_descendants(pid_t child) {
  TreeUsage usage;
  std::vector<pid_t> processes = descendants();
  if (processes.empty()) processes = {child};
  if (is_in_a_sandbox() && processes.size() > most_tasks) return {.tasks = processes.size()};
  for (const pid_t process : processes) {
    const std::vector<std::filesystem::path> threads = threads_of(process);
    usage.tasks += threads.size();
    usage.is_active = usage.is_active || std::ranges::any_of(threads, is_active);
    const TreeUsage own = own_usage_of(process);
    usage.cpu_seconds += own.cpu_seconds;
    usage.resident_bytes += own.resident_bytes;
  }
  return usage;
}

void end_descendants(pid_t process_group) {
  constexpr int most_rounds = 5000;  // What cannot be killed in five seconds never will be.
  for (int round = 0; round < most_rounds; ++round) {
    pid_t reaped = 1;
    while (reaped > 0) reaped = waitpid(-1, nullptr, WNOHANG);
    if (reaped < 0) return;
    if (round == 0) kill(is_in_a_sandbox() ? -1 : -process_group, SIGKILL);
    for (const pid_t process : descendants()) kill(process, SIGKILL);
    usleep(1000);
  }
}

}  // namespace bestplay
