#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "base/text.hpp"

namespace bestplay {

/// Where a compiler or an interpreter is installed. A path that does not apply is empty.
struct Installation {
  std::filesystem::path tool{};
  std::filesystem::path base_prefix{};    ///< The Python that a virtual environment is made from.
  std::filesystem::path user_base{};      ///< Where `pip install --user` installs.
  std::filesystem::path user_packages{};  ///< The folder in there that has the packages.
};

/// What a confined `Launcher`'s programs can reach besides the system's own tools. They have no
/// network and no other files. docs/sandbox.md says what that protects.
struct Sandbox {
  std::vector<Installation> tools{};
  std::vector<std::filesystem::path> readable{};
  std::filesystem::path writable{};
  /// An empty folder of bounded size stands here, and is discarded with the sandbox.
  std::filesystem::path temporary{};
  /// Whether each new process may be made to wait for permission, where nothing else bounds them.
  bool may_delay_new_processes = false;
};

/// Keeps a file or a folder out of every later sandbox, even if it lies among the tools, as a
/// problem in /usr/share would.
void hide_from_sandboxes(const std::filesystem::path& path);

/// Why no sandbox starts on this machine, if none does.
const std::optional<Text>& sandbox_trouble();

}  // namespace bestplay
