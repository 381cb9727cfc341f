#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace bestplay {

/// Tells when a file has been saved. It looks at the file itself, since WSL sends no events for
/// Windows' drives, and editors replace a file in many ways.
class FileWatcher {
 public:
  explicit FileWatcher(std::string path) : path_(std::move(path)), seen_(stamp()) {}

  /// Whether it was saved since the last `wait`. Looks at most ten times a second.
  bool was_saved();

  /// Returns once the file has been saved and has then stopped changing. Throws `Interrupted`.
  void wait();

 private:
  using Clock = std::chrono::steady_clock;

  /// Changes whenever the file is saved. Empty while there is no such file.
  [[nodiscard]] std::string stamp() const;

  std::string path_;
  std::string seen_;
  Clock::time_point looked_{};
};

}  // namespace bestplay
