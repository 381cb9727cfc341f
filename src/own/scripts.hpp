#pragma once

#include "languages/toolchain.hpp"
#include "os/launch.hpp"

// A program of a Kattis package that is a folder with a `build` or a `run` script.
namespace bestplay::own {

/// It starts `run` in that folder. The format promises the scripts python3, cc and c++.
const Toolchain& script_toolchain();

/// Runs `build`, if there is one, in `copy`: our copy of the folder, and in the sandbox all that it
/// may write. Returns what it said if that leaves no `run`.
std::optional<std::string> build_by_script(const std::filesystem::path& copy, bool is_sandboxed);

}  // namespace bestplay::own
