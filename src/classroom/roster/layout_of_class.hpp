#pragma once

#include <functional>
#include <vector>

#include "classroom/roster/file_tree.hpp"

// Which of a class's files and folders belong together.
namespace bestplay::classroom {

struct StudentFile {
  const File* file;
  /// Starts at the student's own file or folder, and lacks what an export adds to a name.
  std::filesystem::path path;
  std::size_t position;  ///< In the order of the whole class.
};

/// All of one student's files; or all the files of one folder that nothing ties to a student.
struct Work {
  std::string student;  ///< Empty for loose files.
  std::string id;       ///< An export's, which tells namesakes apart.
  const File* entry;    ///< The first of its files and folders.
  std::vector<StudentFile> files{};
  std::size_t position = 0;

  [[nodiscard]] bool is_loose() const { return student.empty(); }
};

/// Gets a note about a layout that can be read in two ways, which says the way that was taken.
using OnDoubt = std::function<void(const Text&)>;

/// Folders around the whole class, or around its sections, are looked into.
std::vector<Work> works_among(const Files& entries, const OnDoubt& on_doubt);

/// Whether it is what a teacher or a platform keeps beside the students' work.
bool belongs_to_teacher(const File& entry, const Files& beside);

}  // namespace bestplay::classroom
