#pragma once

#include "languages/toolchain.hpp"
#include "os/sandbox.hpp"

namespace bestplay {

/// A sandbox that holds a toolchain's tools and what is cached for them, and no folder to work in.
Sandbox sandbox_with(const Toolchain& toolchain);

}  // namespace bestplay
