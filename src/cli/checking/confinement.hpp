#pragma once

#include "cli/command.hpp"

// Who runs in the sandbox, by --sandbox and --no-sandbox. docs/sandbox.md has the table.
namespace bestplay::cli {

std::vector<Option> sandbox_options();

/// For the programs that are judged. Throws `Error` if it is wanted and cannot start.
bool uses_sandbox(const Invocation& invocation, bool by_default);

/// For a problem's own programs. Where it cannot start and nothing requires it, this says so.
bool problem_uses_sandbox(const Invocation& invocation, bool is_for_a_class);

}  // namespace bestplay::cli
