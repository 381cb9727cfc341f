#pragma once

#include "languages/toolchain.hpp"

namespace bestplay::site {

/// With the options that every build for WebAssembly has.
Command compiler_for(const Source& source, const std::string& standard);

/// C or C++, by clang and libc++ for 32-bit WebAssembly, made as like a judge's gcc as they can be.
/// Throws `Error` where a refusal may be this compiler's alone.
Executable build_with_clang(const Source& source, Tools& tools);

}  // namespace bestplay::site
