#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "explain/batch/host.hpp"
#include "explain/syntax/splice.hpp"

// Shares a batch of edits out among a few compilations, in C, C++ and Java.
namespace bestplay {

/// A copy of the whole program, with many edits behind switches (switched_program.hpp).
struct Unit {
  int number = 0;
  std::string text{};
};

/// Units that are compiled together, and that one host runs.
struct UnitGroup {
  int number = 0;
  std::vector<Unit> units{};
};

struct UnitCompiler {
  Rewrite adapt;  ///< Makes the changes that the host needs.
  std::size_t room_in_a_function;
  /// For each group: nothing if it compiled, and otherwise the compiler's messages, in which unit 7
  /// is a file named "unit7".
  std::function<std::vector<std::optional<std::string>>(const std::vector<UnitGroup>&)> compile;
  std::function<Host(int group)> host_of;
  /// Stands before the unit's number in the settings.
  std::string settings_start{};
};

/// A run's settings are its unit's number, and then those of `SwitchedProgram`.
HostedEdits build_in_units(const SyntaxTree& tree, std::span<const EditSet> wanted,
                           std::size_t room, const UnitCompiler& compiler);

}  // namespace bestplay
