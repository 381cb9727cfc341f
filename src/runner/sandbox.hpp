#pragma once

#include <filesystem>

#include "languages/toolchain.hpp"
#include "os/sandbox.hpp"

namespace bestplay {

/// A compiler may write in `scratch`, and read `shared` if there is one.
Sandbox sandbox_for_building(const Toolchain& toolchain, const std::filesystem::path& scratch,
                             const std::filesystem::path& shared = {});

/// A program may read `scratch` and `shared`, and write in `temporary`, a folder in `scratch`.
Sandbox sandbox_for_running(const Toolchain& toolchain, const std::filesystem::path& scratch,
                            const std::filesystem::path& temporary,
                            const std::filesystem::path& shared);

}  // namespace bestplay
