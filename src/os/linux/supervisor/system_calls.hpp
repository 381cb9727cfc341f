#pragma once

// What the kernel lets a sandbox's processes ask of it, through libseccomp. A supervisor calls
// these for its own thread, and all that it starts inherits them.
namespace bestplay::sandbox {

/// Leaves the calls that compilers, runtimes and ordinary programs make. Any other fails with
/// ENOSYS, as on a kernel without it. Returns 0, or the `errno` that kept the filter from loading.
int filter_system_calls();

/// Set in a sandbox whose supervisor should call `ration_tasks`.
inline constexpr const char* ration_variable = "BESTPLAY_RATION_TASKS";

/// RLIMIT_NPROC does not bind root. After this, each new process or thread needs the leave of a
/// thread of ours, which refuses it past `most_tasks`. Call it before `filter_system_calls`. It
/// does nothing where a container's manager already listens to system calls, for only one may.
void ration_tasks();

}  // namespace bestplay::sandbox
