#pragma once

#include <vector>

#include "cli/command.hpp"

// What the commands that solve an input have in common.
namespace bestplay::cli {

/// The options --strict, --method, --threads, --time-limit and --memory-limit.
std::vector<Option> search_options();
Options search_settings(const Settings& settings);

/// The same options, with progress on the terminal and Ctrl-C as one more limit.
Options watched_by(Console& console, Options options);

}  // namespace bestplay::cli
