#pragma once

#include <functional>
#include <string>

#include "cli/input.hpp"

namespace bestplay::cli {

/// Solves a puzzle and appends its line of output.
using LineWriter = std::function<Answer(const Puzzle&, const Options&, std::string& output)>;

/// Reads, solves and prints in a pipeline: in input order, on all threads, in bounded memory.
Exit solve_batch(Input& input, Options options, const LineWriter& write, Console& console);

}  // namespace bestplay::cli
