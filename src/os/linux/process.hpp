#pragma once

#include <string>
#include <vector>

#include <sys/types.h>

#include "os/launch.hpp"

namespace bestplay {

/// This program's file, even after an update has replaced it.
inline constexpr const char* this_program = "/proc/self/exe";

struct Spawn {
  std::string program;  ///< A path, or a name to look for in PATH.
  Command command;
  std::vector<int> descriptors;  ///< The child gets these as its 0, 1, 2 and so on, and no others.
  bool is_detached = false;      ///< Whether it is out of the reach of the terminal's Ctrl-C.
};

/// Returns the child's id, or -1 with `errno` set.
pid_t spawn(const Spawn& child);

}  // namespace bestplay
