#pragma once

#include <optional>

#include <sys/types.h>

#include "os/run.hpp"

namespace bestplay::supervisor {

/// Waits until the child ends or passes a limit; or, if `answers` is a worker's pipe and not -1,
/// until it answers there. `child_signals` tells of SIGCHLD. Returns nothing if the judge is gone.
std::optional<Usage> watch(pid_t child, const Limits& limits, int child_signals, int answers);

}  // namespace bestplay::supervisor
