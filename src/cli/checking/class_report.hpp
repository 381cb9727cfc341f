#pragma once

#include "classroom/feedback.hpp"
#include "cli/checking/check_options.hpp"

namespace bestplay::cli {

/// All that a class's run prints and writes, as its results come.
class ClassReport {
 public:
  /// Throws `Error` for an output that cannot be written, before any work is done.
  ClassReport(const Invocation& invocation, const std::vector<classroom::HandIn>& hand_ins,
              std::optional<std::string> csv_path);

  /// The student's row waits until it is final, and for all before it.
  void take(std::size_t index, bool is_final);

  Exit finish(bool was_stopped);

  std::vector<Student> students;

 private:
  void print(const Student& student);
  void attempt(const std::function<void()>& write);
  void write_page(std::size_t index);
  [[nodiscard]] bool may_write(const std::string& path, bool has_earlier_result) const;
  void finish_pages(bool was_stopped);
  [[nodiscard]] std::string page_for_teacher(const std::filesystem::path& path,
                                             bool was_stopped) const;

  const Invocation& invocation_;
  const std::vector<classroom::HandIn>& hand_ins_;
  std::optional<std::string> csv_path_;
  std::optional<classroom::FeedbackFolder> feedback_;
  std::vector<bool> is_final_;
  std::size_t printed_ = 0;
  int name_width_ = 0;
  Exit status_ = Exit::done;
};

}  // namespace bestplay::cli
