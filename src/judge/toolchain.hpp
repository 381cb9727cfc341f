#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "process/run.hpp"

namespace bestplay::judge {

enum class Family : std::uint8_t { c, java, python };

/// A language as the original judge ran it.
struct Toolchain {
  std::string_view id;
  Family family;
  std::vector<std::string> extensions;
  std::string tool;     ///< The compiler or interpreter.
  std::string package;  ///< Debian's package that has it.
  std::string standard{};
  /// Its allowance over the stated limits.
  int time_factor = 1;
  int extra_seconds = 0;
  int memory_factor = 1;
  int extra_megabytes = 0;
};

std::span<const Toolchain> toolchains();

/// By the file's extension. Null for one that is not known.
const Toolchain* toolchain_for(const std::string& path);

/// For a problem's stated limits, with the allowance of `toolchain` if there is one.
Limits limits_for(double seconds, int megabytes, const Toolchain* toolchain);

}  // namespace bestplay::judge
