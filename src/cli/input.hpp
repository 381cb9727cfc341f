#pragma once

#include <memory>
#include <optional>
#include <string>

#include "cli/command.hpp"
#include "core/files.hpp"

namespace bestplay::cli {

/// The games in a file or on standard input, held to --strict.
class Input {
 public:
  /// An empty path or "-" means standard input.
  Input(const Invocation& invocation, const std::string& path);
  explicit Input(const Invocation& invocation)
      : Input(invocation, invocation.operands.empty() ? "" : invocation.operands.front()) {}

  /// Null after the last game. Throws `Error` for a bad game, or if there is none at all.
  std::unique_ptr<Puzzle> next(Reading reading);

  /// For a caller that deals with such input itself.
  void keep_quiet_about_limits() { noted_limits_ = true; }

  /// Whether the next game has begun to arrive.
  bool ready() { return lines_.ready(); }

  /// Nothing for a pipe, whose length is unknown.
  [[nodiscard]] std::optional<double> fraction_read() const;

 private:
  std::size_t read_bytes(char* into, std::size_t room);
  void hold_to_contest(const Puzzle& puzzle, long long first_line);

  Console& console_;
  PuzzleReader reader_;
  bool strict_;
  std::string path_;
  Descriptor file_;
  int descriptor_;
  NumberLines lines_;
  bool found_game_ = false;
  bool noted_limits_ = false;
};

}  // namespace bestplay::cli
