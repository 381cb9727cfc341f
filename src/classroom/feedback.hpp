#pragma once

#include "classroom/classroom.hpp"
#include "classroom/roster/roster.hpp"
#include "report/findings.hpp"

namespace bestplay::classroom {

/// A student's name as a part of a file's, on Windows too.
std::string as_file_name(const std::string& student);

/// The folder with a page for each hand-in, and index.html for the teacher.
class FeedbackFolder {
 public:
  /// Throws `Error` if it cannot be written, or a page would replace a file that is not one of
  /// ours.
  FeedbackFolder(std::filesystem::path folder, const std::vector<HandIn>& hand_ins);

  [[nodiscard]] std::filesystem::path page(std::size_t index) const {
    return folder_ / names_[index];
  }
  [[nodiscard]] std::filesystem::path index() const { return folder_ / "index.html"; }

  /// Whether an earlier run's pages were there at the start.
  [[nodiscard]] bool had_pages() const { return had_pages_; }
  /// Where a stopped run's pages go then.
  [[nodiscard]] std::filesystem::path partial_folder() const { return folder_ / "partial"; }

  /// Removes the students' pages that this run does not write, and a stopped run's folder. Returns
  /// the names of the former. A page that has been edited stays.
  [[nodiscard]] std::vector<std::string> remove_stale_pages() const;

 private:
  std::filesystem::path folder_;
  std::vector<std::string> names_;
  bool had_pages_ = false;
};

/// The main one first.
std::vector<SourceFile> sources_to_show(const HandIn& hand_in);

}  // namespace bestplay::classroom
