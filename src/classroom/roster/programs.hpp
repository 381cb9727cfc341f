#pragma once

#include "classroom/roster/layout_of_class.hpp"
#include "runner/submission.hpp"

// The programs among a student's files. A program may consist of several files.
namespace bestplay::classroom {

struct Program {
  const StudentFile* main;
  Submission submission{};  ///< Its companions are the other files that it uses.
  Text trouble{};           ///< Why it cannot be judged.
};

/// Leaves out unit tests, and files that are only parts of a program. No program gets a file
/// from outside `work`, nor a loose one that may be another student's.
std::vector<Program> programs_in(const Work& work, const std::optional<std::string>& toolchain,
                                 const OnDoubt& on_doubt);

/// The files that would each start a program, if all were one student's.
std::vector<StudentFile> mains_among(const std::vector<StudentFile>& files);

}  // namespace bestplay::classroom
