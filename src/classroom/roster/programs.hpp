#pragma once

#include "classroom/roster/layout_of_class.hpp"
#include "runner/submission.hpp"

// The programs among a student's files. One may be in several.
namespace bestplay::classroom {

struct Program {
  const OwnFile* main;
  Submission submission{};  ///< Its companions are the other files that it uses.
  Text trouble{};           ///< Why it cannot be judged.
};

/// Without unit tests, and without files that are only parts of another. No program gets a file
/// from outside `work`, nor a loose one that may be another student's.
std::vector<Program> programs_in(const Work& work, const std::optional<std::string>& toolchain,
                                 const OnDoubt& on_doubt);

/// The files that would each start a program, if all were one student's.
std::vector<OwnFile> mains_among(const std::vector<OwnFile>& files);

}  // namespace bestplay::classroom
