#pragma once

#include <filesystem>
#include <map>
#include <set>

#include "os/files.hpp"
#include "runner/named_files.hpp"

namespace bestplay {

/// Where one run at a time takes place. It may lie in a sandbox, and a program may leave anything
/// in it; so it is reached through a descriptor, a step at a time, and no link is ever followed.
class RunFolder {
 public:
  /// `root` is what the program knows as `path`. `files` are there from the start, and are left
  /// alone.
  RunFolder(Descriptor root, std::filesystem::path path,
            const std::map<std::string, std::string>& files);

  /// Where a program starts, in the folder that it knows as `path`.
  static std::filesystem::path directory_in(const std::filesystem::path& path);

  /// If the run complained of a missing file, tries to make that name stand for standard input.
  /// Returns whether the run should be repeated.
  bool supply_missing(const Run& run, FileNotes& notes);

  /// Of a file where a program starts. Empty if there is none.
  [[nodiscard]] std::string start_of(const std::string& name) const;

  /// Removes what the run wrote. If it printed nothing, such a file is its output.
  void collect_written(Run& run, std::size_t kept_bytes, FileNotes& notes);

 private:
  /// These paths start at the root.
  [[nodiscard]] Descriptor folder_at(const std::filesystem::path& path, bool may_make) const;
  [[nodiscard]] std::vector<std::filesystem::path> written_files() const;

  Descriptor root_;
  std::filesystem::path path_;
  std::set<std::filesystem::path> own_files_;
  int supplied_ = 0;
  bool may_write_ = true;  // False once a run that printed something has written no file.
};

}  // namespace bestplay
