#pragma once

#include <string>
#include <vector>

#include "os/run.hpp"

namespace bestplay {

using Command = std::vector<std::string>;

inline Command operator+(Command first, const Command& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

struct Launch {
  Command command;
  std::string directory{};
  /// Changes to this process's environment: NAME=value sets a variable, and a bare NAME removes it.
  std::vector<std::string> environment{};
  /// For a worker (see supervisor.hpp): the words that tell it what to do.
  /// Otherwise empty.
  std::string order{};
};

}  // namespace bestplay
