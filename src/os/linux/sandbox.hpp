#pragma once

#include "os/launch.hpp"
#include "os/sandbox.hpp"

namespace bestplay {

/// The command that starts a supervisor inside bubblewrap.
Command bubblewrap_command(const Sandbox& sandbox);

}  // namespace bestplay
