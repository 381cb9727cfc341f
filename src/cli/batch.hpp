#pragma once

#include "storage/input_file.hpp"

namespace bestplay::cli {

/// Reads, solves and prints in a pipeline: in input order, on all threads, in bounded memory.
/// Returns false if a limit or Ctrl-C left some answer unproven.
bool solve_batch(InputFile& file, Options options, bool json, Console& console);

}  // namespace bestplay::cli
