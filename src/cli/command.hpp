#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "kit/problem.hpp"
#include "kit/settings.hpp"
#include "platform/console.hpp"
#include "platform/own/layout.hpp"

namespace bestplay::own {
class OwnProblem;
}

namespace bestplay::cli {

enum class Exit : std::uint8_t { done = 0, program_failed = 1, bad_input = 2, not_proven = 3 };

struct Invocation {
  const AnyProblem* named;            ///< Null for a command that takes none.
  std::vector<std::string> operands;  ///< What follows PROBLEM.
  Settings settings;
  Console& console;
  std::span<const std::string> words;  ///< The whole command line.
  own::OwnProblem* own = nullptr;      ///< The same as `named`, where the user brought it.
  own::Given brought{};                ///< And its parts.

  /// For a command that takes only ours.
  [[nodiscard]] const Problem& problem() const { return *named->modelled(); }
  [[nodiscard]] std::string first_operand() const {
    return operands.empty() ? "" : operands.front();
  }
};

/// Whether a command's first operand is a problem.
enum class Naming : std::uint8_t { required, none, or_from_source };

struct Command {
  std::string_view operands;  ///< As help shows them.
  std::size_t most_operands;
  Text summary;
  std::vector<Option> options;
  Naming naming = Naming::required;
  bool takes_problem_options = false;
  std::string_view example;
  Exit (*run)(const Invocation&);
};

/// Described on demand, so that a run pays only for the command that it uses.
struct NamedCommand {
  std::string_view name;
  Command (*describe)();
};

Command check_command();
Command run_command();
Command serve_command();
Command solve_command();
Command show_command();
Command rules_command();
Command mistakes_command();
Command gen_command();
Command export_command();
Command list_command();
Command solution_command();

std::span<const NamedCommand> commands();

/// "check [PROBLEM] SOURCE...".
std::string usage_of(std::string_view name, const Command& command);

/// An option that names a file, as this system writes its path.
std::optional<std::string> path_option(const Settings& settings, std::string_view name);

/// The options that every command takes.
std::vector<Option> common_options();

/// The options that stand without a command.
std::vector<Option> lone_options();

/// Those of every problem, such as --pieces.
std::vector<Option> problem_options();

/// All that `command` takes with some problem: its own, the problems' and the common ones.
std::vector<Option> all_options(const Command& command);

}  // namespace bestplay::cli
