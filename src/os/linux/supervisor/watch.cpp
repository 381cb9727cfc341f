#include "os/linux/supervisor/watch.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>

#include <poll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/linux/supervisor/descendants.hpp"
#include "os/linux/supervisor/supervisor.hpp"

namespace bestplay::supervisor {
namespace {

constexpr int tick_milliseconds = 20;
// A run is given up as starved only if it takes longer than even a very busy machine explains.
constexpr double worst_slowdown = 20;
constexpr double grace_seconds = 30;

/// Fills in how the child ended, if it has.
bool reap(pid_t child, Usage& usage) {
  int status = 0;
  rusage used{};
  if (wait4(child, &status, WNOHANG, &used) != child) return false;
  const auto seconds = [](timeval time) { return time.tv_sec + time.tv_usec / 1e6; };
  usage.cpu_seconds = std::max(usage.cpu_seconds, seconds(used.ru_utime) + seconds(used.ru_stime));
  usage.peak_bytes = std::max(usage.peak_bytes, static_cast<std::size_t>(used.ru_maxrss) * 1024);
  usage.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
  // We have not killed it, and no program kills itself so: that is the kernel, short of memory.
  usage.ending = WIFEXITED(status)       ? Ending::exited
                 : usage.code == SIGXCPU ? Ending::cpu_limit
                 : usage.code == SIGKILL ? Ending::killed
                                         : Ending::signalled;
  return true;
}

void take_answer(int answers, Usage& usage) {
  std::array<unsigned char, 2> answer{};
  if (read(answers, answer.data(), answer.size()) != std::ssize(answer)) {
    usage.ending = Ending::not_hosted;
    return;
  }
  const auto how = static_cast<WorkerEnding>(answer[0]);
  usage.ending = how == WorkerEnding::signalled ? Ending::signalled : Ending::exited;
  usage.code = answer[1];
  usage.spoiled_worker = how == WorkerEnding::exited_and_spoiled;
}

/// What a run has used so far, from a look at its processes every tick.
class Meter {
 public:
  /// The CPU time of a worker's earlier runs is not counted.
  Meter(pid_t child, bool is_worker)
      : child_(child), earlier_cpu_(is_worker ? cpu_seconds_of(child) : 0) {}

  /// Reads the CPU time of a worker that has answered, since most runs end before the first sample.
  void take_last_sample(Usage& usage) const {
    usage.cpu_seconds = std::max(usage.cpu_seconds, cpu_seconds_of(child_) - earlier_cpu_);
  }

  [[nodiscard]] double elapsed() const {
    return std::chrono::duration<double>(Clock::now() - started_).count();
  }

  void sample(Usage& usage) {
    const double now = elapsed();
    if (now - sampled_ < tick_milliseconds / 1000.0) return;
    const TreeUsage tree = usage_of_descendants(child_);
    // A late look, as after Ctrl-Z or on a busy machine, saw only its own moment.
    if (!tree.is_active)
      usage.idle_seconds += std::min(now - sampled_, 2 * tick_milliseconds / 1000.0);
    sampled_ = now;
    tasks_ = tree.tasks;
    usage.cpu_seconds = std::max(usage.cpu_seconds, tree.cpu_seconds - earlier_cpu_);
    usage.peak_bytes = std::max(usage.peak_bytes, tree.resident_bytes);
  }

  [[nodiscard]] std::optional<Ending> limit_passed(const Usage& usage, const Limits& limits) const {
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
      struct stat file{};
      fstat(stream, &file);
      if (static_cast<std::size_t>(file.st_size) > limits.output_bytes) return Ending::output_limit;
    }
    if (tasks_ > most_tasks && is_in_a_sandbox()) return Ending::task_limit;
    if (usage.peak_bytes > limits.memory_bytes) return Ending::memory_limit;
    if (usage.cpu_seconds > limits.cpu_seconds) return Ending::cpu_limit;
    if (usage.idle_seconds > limits.idle_seconds) return Ending::idle_limit;
    // Waiting for a core is not the program's doing, but it must end some time.
    if (sampled_ > grace_seconds + limits.idle_seconds + worst_slowdown * limits.cpu_seconds)
      return Ending::starved;
    return std::nullopt;
  }

 private:
  using Clock = std::chrono::steady_clock;

  pid_t child_;
  double earlier_cpu_;
  Clock::time_point started_ = Clock::now();
  double sampled_ = 0;
  std::size_t tasks_ = 0;
};

}  // namespace

std::optional<Usage> watch(pid_t child, const Limits& limits, int child_signals, int answers) {
  const bool is_worker = answers >= 0;
  Meter meter(child, is_worker);
  for (Usage usage;;) {
    // A worker's end shows as the end of its pipe.
    std::array<pollfd, 2> events{
        {{is_worker ? answers : child_signals, POLLIN, 0}, {socket, POLLIN, 0}}};
    poll(events.data(), events.size(), tick_milliseconds);
    if (events[1].revents != 0) return std::nullopt;
    bool ended = events[0].revents != 0;
    if (ended && is_worker) {
      take_answer(answers, usage);
      meter.take_last_sample(usage);
    } else if (ended) {
      signalfd_siginfo ignored{};
      ended = read(child_signals, &ignored, sizeof ignored) > 0 && reap(child, usage);
    }
    if (!ended) meter.sample(usage);
    const std::optional<Ending> passed = meter.limit_passed(usage, limits);
    if (!passed && !ended) continue;
    usage.ending = passed.value_or(usage.ending);
    usage.wall_seconds = meter.elapsed();
    return usage;
  }
}

}  // namespace bestplay::supervisor
