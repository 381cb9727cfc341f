#pragma once

#include "platform/classroom/file_tree.hpp"
#include "platform/submission.hpp"

// Who handed in what.
namespace bestplay::classroom {

/// A program, or a student's lack of one.
struct HandIn {
  std::string student;
  std::string shown;   ///< Its path, for people.
  std::string within;  ///< The same, from the student's own file or folder on.
  std::string owner;   ///< The same for all of one student's folder, and empty for a loose file.
  Submission submission{};
  Text trouble{};  ///< Why there is nothing to judge.
  bool is_archived = false;
};

struct RosterRules {
  std::optional<std::string> toolchain{};
  /// What this run writes, which is no student's.
  std::vector<std::string> outputs{};
};

/// An operand is a program, or a folder or a zip file with a file or a folder for each student. The
/// result needs `trees` to live. Throws `Error` if there is no student.
std::vector<HandIn> hand_ins_in(const std::vector<std::string>& operands, const RosterRules& rules,
                                FileTrees& trees);

}  // namespace bestplay::classroom
