#pragma once

#include <string_view>
#include <vector>

namespace bestplay {

/// The programs that go into a game's problem package.
struct Programs {
  /// A wrong program: the right C++ one with one piece of text replaced.
  struct Fault {
    std::string_view name;
    std::string_view right;
    std::string_view wrong;
  };

  std::string_view validator_python;
  std::string_view accepted_cpp;
  std::string_view accepted_python;
  std::vector<Fault> faults;
};

}  // namespace bestplay
