#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/command.hpp"

// Parsing the command line with CLI11. Its header is slow to compile, so only command_line.cpp
// includes it.
namespace bestplay::cli {

struct CommandLine {
  const Subcommand* command = nullptr;  ///< Null if the line names none.
  std::vector<std::string> operands{};
  Settings settings{};
  std::string help{};  ///< Filled in if the line asks for help, or names no command.
  bool asks_for_help = false;
};

/// The last valid --lang. It is read before the rest, so that any error is told in that language.
std::optional<Language> language_asked_for(std::span<const std::string> words);

/// Throws `Error` for an unknown command or option, and for a value that its option does not take.
CommandLine parse_command_line(std::span<const std::string> words, const Screen& screen);

}  // namespace bestplay::cli
