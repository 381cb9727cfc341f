#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"
#include "storage/our_files.hpp"

// The files that --html, --svg and --csv name. "-" is standard output.
namespace bestplay::cli {

/// Throws `Error` now, so that no work is done for an output that would be refused. Only a class's
/// page may replace a class's page.
void require_fit_output(const std::optional<std::string>& path, OutputKind kind,
                        bool is_for_a_class = false);

/// Writes the file whole, and says so. What a stopped run has goes beside an earlier result, and
/// never over it.
void write_output(Console& console, const std::string& path, OutputKind kind,
                  const std::string& bytes, bool was_stopped = false);

}  // namespace bestplay::cli
