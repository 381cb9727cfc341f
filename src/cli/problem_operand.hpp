#pragma once

#include "cli/command.hpp"

namespace bestplay::cli {

/// Removes the problem's name from the operands. If they begin with a program and `naming` allows
/// that, the problem is taken from the program's path, with a note. Throws `Error` if no problem is
/// named.
const Problem& take_problem(std::vector<std::string>& operands, Naming naming,
                            const Settings& settings, Console& console);

/// Throws `Error` for an option such as --archers that belongs to another problem.
void refuse_options_of_others(const Problem& problem, const Settings& settings);

}  // namespace bestplay::cli
