#pragma once

#include <map>

#include "classroom/roster/file_tree.hpp"

// How Moodle, Canvas, Blackboard, Google Classroom and GitHub Classroom name what they export.
namespace bestplay::classroom {

struct ExportName {
  std::string student;
  std::string id{};         ///< Tells namesakes apart, where the export has one.
  std::string file{};       ///< As the student called it. Empty for a folder that the export made.
  bool is_a_guess = false;  ///< The student and the file could be the other way round.
};

using ExportNames = std::map<const File*, ExportName>;

/// For those of a folder's entries that Moodle, Canvas or Blackboard named. Such names have an id,
/// so no student's own files look like them.
ExportNames names_with_ids(const Files& entries);

/// The same for every export, of entries that are known to be a class's.
ExportNames export_names(const Files& entries);

/// Whether any is more than a guess.
bool is_an_export(const ExportNames& names);

}  // namespace bestplay::classroom
