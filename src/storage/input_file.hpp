#pragma once

#include <memory>
#include <optional>
#include <string>

#include "kit/problem.hpp"
#include "os/console.hpp"
#include "os/files.hpp"

namespace bestplay {

/// The inputs in a file or on standard input, with --strict applied.
class InputFile {
 public:
  /// An empty path or "-" means standard input.
  InputFile(const Problem& problem, const Settings& settings, const std::string& path,
            Console& console);

  [[nodiscard]] const Problem& problem() const { return problem_; }

  /// Null after the last input. Throws `Error` for a bad input, or if there is none at all.
  std::unique_ptr<Input> next(Reading reading);

  /// Stops the note about an input outside the contest's limits, for a caller that reports it
  /// itself.
  void keep_quiet_about_limits() { noted_limits_ = true; }

  /// Whether the next input has begun to arrive.
  bool ready() { return lines_.ready(); }

  /// Nothing for a pipe, whose length is unknown.
  [[nodiscard]] std::optional<double> fraction_read() const { return stream_.fraction_read(); }

 private:
  void check_contest_limits(const Input& input, long long first_line);

  const Problem& problem_;
  Console& console_;
  InputReader reader_;
  bool strict_;
  InputStream stream_;
  InputLines lines_;
  bool found_input_ = false;
  bool noted_limits_ = false;
};

}  // namespace bestplay
