#pragma once

#include <chrono>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "base/style.hpp"
#include "base/text.hpp"

namespace bestplay {

/// The first of BESTPLAY_LANG, LC_ALL, LC_MESSAGES and LANG that is set decides.
Language language_from_environment();

/// Results go to standard output; notes, errors and progress to standard error. Safe to share
/// between threads.
class Console {
 public:
  explicit Console(Language language) : language_(language) {}
  ~Console() { clear_progress(); }

  [[nodiscard]] Language language() const { return language_; }
  [[nodiscard]] const std::string& say(const Text& words) const { return words.in(language_); }

  /// Describes standard output. It has colours only when it is a terminal and NO_COLOR is unset,
  /// and is 100 columns wide unless it is one.
  [[nodiscard]] Screen screen() const;

  /// Throws `Error` when the output cannot be written.
  void print(std::string_view bytes);
  void print_line(const Text& line) { print(say(line) + '\n'); }
  /// Prints a judged program's two streams. Where one is a terminal, control characters become
  /// escapes.
  void pass_on(std::string_view output, std::string_view errors);
  /// Prints on standard error.
  void print_aside(std::string_view lines);
  void note(const Text& message);
  void error(const Text& message);

  /// Whether there is a terminal to show progress on.
  [[nodiscard]] static bool shows_progress();
  /// Whether a line of progress would be shown now: on a terminal, some ten times a second.
  [[nodiscard]] bool progress_is_due();
  /// `fraction` draws a bar.
  void show_progress(const Text& status, std::optional<double> fraction = std::nullopt);
  void clear_progress();

 private:
  void erase_progress();

  Language language_;
  std::mutex writing_;
  std::chrono::steady_clock::time_point last_progress_ = std::chrono::steady_clock::now();
  bool progress_shown_ = false;
};

}  // namespace bestplay
