#pragma once

#include "classroom/roster/layout_of_class.hpp"
#include "runner/submission.hpp"

// Who handed in what.
namespace bestplay::classroom {

/// A program, or a student's lack of one.
struct HandIn {
  std::string student;
  std::string shown;   ///< Its path, for people.
  std::string within;  ///< Its path from the student's own file or folder on.
  Submission submission{};
  Text trouble{};  ///< Why there is nothing to judge.
  bool is_archived = false;
};

struct RosterRules {
  std::optional<std::string> toolchain{};
  /// What this run writes, or reads as tests. Those are no student's.
  std::vector<std::string> left_out{};
  OnDoubt on_doubt = [](const Text&) {};
};

/// An operand is a program, or a folder or a zip file with a file or a folder for each student. The
/// result needs `trees` to live. Throws `Error` if there is no student, or a folder is missing.
std::vector<HandIn> hand_ins_in(const std::vector<std::string>& operands, const RosterRules& rules,
                                FileTrees& trees);

}  // namespace bestplay::classroom
