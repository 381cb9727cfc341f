#pragma once

#include <filesystem>
#include <optional>

#include "base/text.hpp"
#include "platform/launch.hpp"
#include "platform/toolchain.hpp"

// bubblewrap, around a supervisor and so around all that it starts. Inside there is no network, and
// of this machine's files only its tools. docs/classes.md says what that protects.
namespace bestplay::sandbox {

/// For compilers, which may write in `scratch`.
Command for_building(const Toolchain& toolchain, const std::filesystem::path& scratch);

/// For a program, which may read `scratch`. `own_space`, a folder in it, is new, empty and bounded.
Command for_running(const Toolchain& toolchain, const std::filesystem::path& scratch,
                    const std::filesystem::path& own_space);

/// Why no sandbox starts here, if none does.
std::optional<Text> trouble();

}  // namespace bestplay::sandbox
