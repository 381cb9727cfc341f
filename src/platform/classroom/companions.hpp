#pragma once

#include "platform/classroom/roster.hpp"

// Programs in several files.
namespace bestplay::classroom {

/// Gives each program the Java files without a main method, or the Python modules, that it uses;
/// and removes those from the list.
void join_files_of_one_program(std::vector<HandIn>& hand_ins);

/// Gives each C or C++ program the headers in its folder, but for those named after another
/// student.
void add_headers(std::vector<HandIn>& hand_ins, const File& tree);

}  // namespace bestplay::classroom
