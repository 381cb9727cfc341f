#pragma once

#include "platform/classroom/file_list.hpp"
#include "platform/submission.hpp"

// Who handed in what.
namespace bestplay::classroom {

/// A program, or a student's lack of one.
struct HandIn {
  std::string student;
  std::string shown;  ///< Its path, for people.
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
/// result needs `list` to live. Throws `Error` if an operand has no student in it.
std::vector<HandIn> hand_ins_in(const std::vector<std::string>& operands, const RosterRules& rules,
                                FileList& list);

}  // namespace bestplay::classroom
