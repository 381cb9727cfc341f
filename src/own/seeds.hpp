#pragma once

#include "own/helper.hpp"

// A generator must print what its seed decides, or the suite, and so a mark, would be luck.
namespace bestplay::own {

/// The output is decoded like a test's file. Throws `Error` if the generator fails or prints
/// nothing.
std::string input_for_seed(Helper& generator, int seed);

/// The inputs for the seeds from 1 on: `most` of them, or as many as pass `most_bytes`. Throws
/// `Error` if a seed does not always give the same one.
std::vector<std::string> repeatable_inputs(Helper& generator, int most, std::size_t most_bytes);

}  // namespace bestplay::own
