#pragma once

#include <functional>
#include <vector>

#include "classroom/roster/file_tree.hpp"

// Which of a class's files and folders belong together.
namespace bestplay::classroom {

struct OwnFile {
  const File* file;
  /// From the student's own file or folder on, and without what an export adds to a name.
  std::filesystem::path path;
  std::size_t place;  ///< In the order of the whole class.
};

/// All of one student's files; or all the files of one folder that nothing ties to a student.
struct Work {
  std::string student;  ///< Empty for loose files.
  std::string id;       ///< An export's, which tells namesakes apart.
  const File* entry;    ///< The first of its files and folders.
  std::vector<OwnFile> files{};
  std::size_t place = 0;

  [[nodiscard]] bool is_loose() const { return student.empty(); }
};

/// Told of a layout that can be read in two ways, and of the way that was taken.
using OnDoubt = std::function<void(const Text&)>;

/// Folders around the whole class, or around its sections, are looked into.
std::vector<Work> works_among(const Files& entries, const OnDoubt& on_doubt);

/// Whether it is what a teacher or a platform keeps beside the students' work.
bool is_the_teachers(const File& entry, const Files& beside);

}  // namespace bestplay::classroom
