#pragma once

// What the kernel lets a sandbox's processes ask of it, through libseccomp. A supervisor calls
// these for its own thread, and all that it starts inherits them.
namespace bestplay::supervisor {

/// Allows the calls that compilers, runtimes and ordinary programs make. Any other fails with
/// ENOSYS, as on a kernel without it. Returns 0, or the `errno` that kept the filter from loading.
int filter_system_calls();

/// Set in a sandbox whose supervisor should call `limit_tasks`.
inline constexpr const char* limit_tasks_variable = "BESTPLAY_LIMIT_TASKS";

/// RLIMIT_NPROC does not bind root. After this, each new process or thread needs permission from a
/// thread of ours, which refuses it past `most_tasks`. Call it before `filter_system_calls`. It
/// does nothing where a container's manager already listens to system calls, for only one may.
void limit_tasks();

}  // namespace bestplay::supervisor
