#pragma once

#include "cli/command.hpp"
#include "own/layout.hpp"

// A problem of the user's own, on the command line.
namespace bestplay::cli {

/// The options that name a problem's programs: --reference, --generator, --validator and --checker.
std::vector<Option> own_problem_options();

/// The paths that were given to those options and to --tests.
own::Given files_given(const Settings& settings);

/// The files of the user's own problem, or none if the command line names no such problem. Its
/// folder, if it has one, is removed from the operands.
own::Given take_own_problem(std::vector<std::string>& operands, const Settings& settings);

}  // namespace bestplay::cli
