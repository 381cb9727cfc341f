#pragma once

#include <span>

#include "platform/classroom/roster.hpp"

namespace bestplay::classroom {

/// Of programs that may belong together: gives each Java program the files without a main method
/// that it uses, and removes those from the list.
void join_java_files(std::vector<HandIn>& programs);

/// Gives a C or C++ program the headers in its own folder, from among its student's files.
void add_headers(HandIn& program, const File& source, std::span<const File> files);

}  // namespace bestplay::classroom
