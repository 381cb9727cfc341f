#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "kit/problem.hpp"
#include "kit/settings.hpp"
#include "os/console.hpp"
#include "own/layout.hpp"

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

struct Subcommand {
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
struct NamedSubcommand {
  std::string_view name;
  Subcommand (*describe)();
};

Subcommand check_command();
Subcommand run_command();
Subcommand serve_command();
Subcommand solve_command();
Subcommand show_command();
Subcommand rules_command();
Subcommand mistakes_command();
Subcommand gen_command();
Subcommand export_command();
Subcommand list_command();
Subcommand solution_command();

std::span<const NamedSubcommand> commands();

/// "check [PROBLEM] SOURCE...".
std::string usage_of(std::string_view name, const Subcommand& command);

/// An option that names a file, as this system writes its path.
std::optional<std::string> path_option(const Settings& settings, std::string_view name);

/// The options that every command takes.
std::vector<Option> common_options();

/// The options that stand without a command.
std::vector<Option> lone_options();

/// Those of every problem, such as --pieces.
std::vector<Option> problem_options();

/// All that `command` takes with some problem: its own, the problems' and the common ones.
std::vector<Option> all_options(const Subcommand& command);

}  // namespace bestplay::cli
