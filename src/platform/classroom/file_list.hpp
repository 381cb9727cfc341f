#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "platform/scratch.hpp"

// The files of a class, from folders and from zip files alike.
namespace bestplay::classroom {

inline constexpr std::size_t most_archived_files = 100'000;
inline constexpr std::size_t most_archived_megabytes = 1024;
inline constexpr int most_nested_archives = 3;

struct File {
  /// From the class down, readable. A zip file is a step like a folder.
  std::vector<std::string> steps;
  std::string shown;        ///< Its whole path, for people.
  std::string stored_at{};  ///< Empty for a folder, and for what a zip has that is of no use.
  bool is_archived = false;
  bool is_folder = false;
  Text trouble{};  ///< Why it cannot be read.
};

bool is_a_zip(const std::string& name);

/// Holds what it takes out of zip files for as long as it lives. No name in one is ever used as a
/// path: each file is stored under a number.
class FileList {
 public:
  /// Of a folder or a zip file, by name, without what tools leave behind. Throws `Error` if that
  /// itself cannot be read or is past a limit; trouble further down is only that file's.
  std::vector<File> files_in(const std::string& path);

 private:
  void add_folder(const File& folder, std::vector<File>& files);
  void add_file(File file, int depth, std::vector<File>& files);
  void add_archive(const File& archive, int depth, std::vector<File>& files);
  void require_room_for(const File& archive);

  Scratch spool_;
  std::size_t archived_files_ = 0;
  std::size_t archived_bytes_ = 0;
  std::size_t spooled_ = 0;
};

}  // namespace bestplay::classroom
