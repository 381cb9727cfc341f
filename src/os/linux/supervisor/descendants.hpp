#pragma once

#include <cstddef>

#include <sys/types.h>

// The descendants of this process.
namespace bestplay {

struct TreeUsage {
  double cpu_seconds = 0;
  std::size_t resident_bytes = 0;
  std::size_t tasks = 0;   ///< Processes and threads. The count stops soon after the limit.
  bool is_active = false;  ///< Whether any thread is running, or waiting for a core or a disk.
};

/// In a sandbox this process is the first, and every other is its descendant.
bool is_in_a_sandbox();

/// `child` is counted even where the kernel lists no children.
TreeUsage usage_of_descendants(pid_t child);

/// Includes the time of the children that the process has reaped.
double cpu_seconds_of(pid_t process);

/// Kills and reaps them all. This process must be a subreaper.
void end_descendants(pid_t process_group);

}  // namespace bestplay
