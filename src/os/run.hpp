#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "os/crash.hpp"

// One run of a program: its limits, and what came of it.
namespace bestplay {

inline constexpr std::size_t megabyte = std::size_t{1} << 20;

/// The most bytes of an input or an output, in a problem that a user brings.
inline constexpr std::size_t largest_own_file = 64 * megabyte;

/// Processes and threads that a program may have at once, in a sandbox.
inline constexpr std::size_t most_tasks = 256;

/// The two ends of what was printed, without its trailing white space.
struct Capture {
  static constexpr std::size_t most = 8192;
  std::string head{};
  std::string tail{};    ///< The same as `head` when that is all of it.
  bool is_whole = true;  ///< Whether `head` is all of it.
  std::string trailing_space{};
};

inline Capture capture_of(const std::string& printed) {
  const std::size_t end = printed.find_last_not_of(" \t\r\n\v\f") + 1;
  const std::size_t tail = std::min(end, Capture::most);
  return {printed.substr(0, end), printed.substr(end - tail, tail), true, printed.substr(end)};
}

/// CPU time and memory count the child together with its descendants.
struct Limits {
  double cpu_seconds = 1;
  double idle_seconds = 1.5;  ///< Spent asleep or blocked. Waiting for a core does not count.
  std::size_t memory_bytes = 512 * megabyte;
  std::size_t output_bytes = 16 * megabyte;  ///< For each stream and each file written.
  std::size_t stack_bytes = 0;               ///< 0 leaves the stack as it is.
  std::size_t kept_bytes = Capture::most;    ///< How much of the output's start to keep.
};

/// Thrown by whoever waits for a run, once the time that it was given for all its runs is over.
struct OutOfTime {};

enum class Ending : std::uint8_t {
  exited,
  signalled,
  cpu_limit,
  idle_limit,
  memory_limit,
  output_limit,
  task_limit,  ///< It had too many processes and threads, in a sandbox.
  not_started,
  killed,      ///< It was killed from outside, as by a kernel short of memory.
  starved,     ///< It hardly ever got a core.
  not_hosted,  ///< Its worker ended without answering.
};

/// Why a run that failed in a browser might pass on a judge.
enum class Doubt : std::uint8_t {
  none,
  time,       ///< A judge's time may be on either side of the limit.
  memory,     ///< It would pass the limit only with a judge's larger pointers, if at all.
  stack,      ///< The browser's own stack ran out.
  feature,    ///< It used a module or a call that the browser lacks.
  word_size,  ///< It relies on the 64 bits that a size or an argument has on a judge.
};

struct Usage {
  Ending ending = Ending::not_started;
  int code = 0;  ///< The exit status, the signal, or the `errno` that kept it from starting.
  double cpu_seconds = 0;
  std::size_t peak_bytes = 0;
  double wall_seconds = 0;
  double idle_seconds = 0;      ///< Spent asleep or blocked.
  bool spoiled_worker = false;  ///< It left its worker unfit for another run.
  Doubt doubt = Doubt::none;

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && code == 0; }
  [[nodiscard]] bool passed_a_limit() const {
    return ending == Ending::cpu_limit || ending == Ending::idle_limit ||
           ending == Ending::memory_limit || ending == Ending::output_limit;
  }
};

struct Run {
  Usage usage;
  Capture output{};
  Capture errors{};
  bool was_warm = false;
  // A `Runner` fills in the rest, and makes `errors` speak of the user's file and not of a copy.
  std::string error_excerpt{};   ///< The few lines of `errors` that are worth showing.
  std::optional<Crash> crash{};  ///< Unless the program succeeded or passed a limit.
  MemoryCheck memory_check{};    ///< Of a run under the sanitizers or Valgrind.
};

}  // namespace bestplay
