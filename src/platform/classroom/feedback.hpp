#pragma once

#include "engine/classroom.hpp"
#include "engine/report_words.hpp"
#include "platform/classroom/roster.hpp"

namespace bestplay::classroom {

bool is_our_page(const std::string& path);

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

 private:
  std::filesystem::path folder_;
  std::vector<std::string> names_;
};

/// The main one first.
std::vector<engine::SourceFile> sources_to_show(const HandIn& hand_in);

}  // namespace bestplay::classroom
