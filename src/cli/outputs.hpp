#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"
#include "storage/our_files.hpp"

// The files that --html, --svg and --csv name. "-" is standard output.
namespace bestplay::cli {

/// Throws `Error` if the output could not be written, so that no work is done in vain. Only a
/// class's page may replace a class's page.
void require_fit_output(const std::optional<std::string>& path, OutputKind kind,
                        bool is_for_a_class = false);

/// Writes the file whole, and prints a note. If the run was stopped, its partial result goes into a
/// second file and an earlier result is kept.
void write_output(Console& console, const std::string& path, OutputKind kind,
                  const std::string& bytes, bool was_stopped = false);

}  // namespace bestplay::cli
