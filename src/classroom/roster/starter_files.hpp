#pragma once

#include "classroom/roster/programs.hpp"

// Programs that the teacher handed out, and that came back with the students' own.
namespace bestplay::classroom {

/// Drops a program that most students have, byte for byte, beside another. `programs` has a list
/// for each of `works`. Nobody is left without a program.
void drop_starter_files(const std::vector<Work>& works, std::vector<std::vector<Program>>& programs,
                        const OnDoubt& on_doubt);

}  // namespace bestplay::classroom
