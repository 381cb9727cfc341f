#pragma once

#include <vector>

#include "platform/classroom/file_tree.hpp"

// Which of a class's files and folders are students', and what those are called. It goes by names
// alone, and where it is wrong a student still has a row.
namespace bestplay::classroom {

using Files = std::vector<const File*>;

/// Whether its name is that of a source file.
bool is_a_program(const File& file);

/// Without what a teacher or a platform keeps beside the students' work.
Files entries_in(const File& folder);

/// One for each student: these, or what is inside those that are whole classes.
Files students_among(const Files& entries, bool are_operands);

/// Without extensions such as .cpp.txt. Moodle's "NAME_ID_assignsubmission_file" gives NAME_ID.
std::string handle_of(const File& entry);

/// Without Moodle's id. A name such as main.cpp names nobody, and then a folder above it does.
std::string student_of(const File& entry);

}  // namespace bestplay::classroom
