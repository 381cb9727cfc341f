#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/command.hpp"

namespace bestplay::cli {

/// Throws `Error` if `output` is a file that this run reads, or a program's source: `--html my.cpp`
/// is an easy slip.
void refuse_to_overwrite_inputs(const Invocation& invocation,
                                const std::optional<std::string>& output);

/// Writes the file whole, and says so. "-" is standard output.
void write_output(Console& console, const std::string& path, std::string_view bytes);

}  // namespace bestplay::cli
