#pragma once

#include <filesystem>
#include <map>
#include <set>

#include "os/untrusted_folder.hpp"
#include "runner/named_files.hpp"

namespace bestplay {

/// Where one run at a time takes place. It lets files that a program names stand for its standard
/// streams.
class RunFolder {
 public:
  /// `root` is what the program knows as `path`. `files` are there from the start, and are left
  /// alone.
  RunFolder(UntrustedFolder root, std::filesystem::path path,
            const std::map<std::string, std::string>& files);

  /// Where a program starts, in the folder that it knows as `path`.
  static std::filesystem::path directory_in(const std::filesystem::path& path);

  /// If the run complained of a missing file, tries to make that name stand for standard input.
  /// Returns whether the run should be repeated.
  bool supply_missing(const Run& run, FileNotes& notes);

  /// The start of a file in the program's working folder. Empty if there is no such file.
  [[nodiscard]] std::string start_of(const std::string& name) const;

  /// Removes what the run wrote. If it printed nothing, such a file is its output.
  void collect_written(Run& run, std::size_t kept_bytes, FileNotes& notes);

 private:
  UntrustedFolder root_;
  std::filesystem::path path_;
  std::set<std::filesystem::path> given_files_;
  int supplied_ = 0;
  bool may_write_ = true;  // False once a run that printed something has written no file.
};

}  // namespace bestplay
