#pragma once

#include <filesystem>
#include <optional>

#include "base/text.hpp"
#include "languages/toolchain.hpp"
#include "os/launch.hpp"

// bubblewrap, around a supervisor and so around all that it starts. Inside there is no network, and
// of this machine's files only its tools. docs/sandbox.md says what that protects.
namespace bestplay::sandbox {

/// For compilers, which may write in `scratch`, and read `shared` if there is one.
Command for_building(const Toolchain& toolchain, const std::filesystem::path& scratch,
                     const std::filesystem::path& shared = {});

/// For a program, which may read `scratch` and `shared`. `own_space`, a folder in `scratch`, is
/// new, empty and bounded.
Command for_running(const Toolchain& toolchain, const std::filesystem::path& scratch,
                    const std::filesystem::path& own_space,
                    const std::filesystem::path& shared = {});

/// Keeps a file or a folder out of every later sandbox, even if it lies among the tools, as a
/// problem in /usr/share would.
void conceal(const std::filesystem::path& path);

/// Why no sandbox starts here, if none does.
const std::optional<Text>& trouble();

}  // namespace bestplay::sandbox
