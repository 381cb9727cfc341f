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

/// Reads the names that Moodle, Canvas or Blackboard gave to a folder's entries. Such names have an
/// id, so no student's own files look like them.
ExportNames names_with_ids(const Files& entries);

/// Reads the names of every kind of export. The entries must be known to be a class's.
ExportNames export_names(const Files& entries);

/// Whether any of the names is more than a guess.
bool is_an_export(const ExportNames& names);

}  // namespace bestplay::classroom
