#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/console.hpp"
#include "core/settings.hpp"
#include "games/game.hpp"

namespace bestplay::cli {

enum class Exit : std::uint8_t { done = 0, program_failed = 1, bad_input = 2, not_proven = 3 };

struct Invocation {
  const GameEntry& game;
  std::vector<std::string> operands;  ///< What follows GAME.
  Settings settings;
  Console& console;
};

struct Command {
  std::string_view operands;  ///< As help shows them.
  std::size_t most_operands;
  Text summary;
  std::vector<Option> options;
  bool takes_game_options = false;
  std::string_view example;
  Exit (*run)(const Invocation&);
};

/// Described on demand, so that a run pays only for the command that it uses.
struct NamedCommand {
  std::string_view name;
  Command (*describe)();
};

Command check_command();
Command solve_command();
Command show_command();
Command rules_command();
Command mistakes_command();
Command gen_command();
Command export_command();

std::span<const NamedCommand> commands();

/// The options that every command takes.
std::vector<Option> common_options();

/// The options that stand without a command.
std::vector<Option> lone_options();

/// All that `command` takes with some game: its own, the games' and the common ones.
std::vector<Option> all_options(const Command& command);

}  // namespace bestplay::cli
