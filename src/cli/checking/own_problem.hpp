#pragma once

#include "cli/command.hpp"
#include "own/layout.hpp"

// A problem of the user's own, on the command line.
namespace bestplay::cli {

/// --reference and the like, without --tests.
std::vector<Option> own_problem_options();

/// The paths of those options and of --tests.
own::Given files_given(const Settings& settings);

/// If the line brings a problem of its own, its parts; its folder is then removed from the
/// operands.
std::optional<own::Given> take_own_problem(std::vector<std::string>& operands,
                                           const Settings& settings);

}  // namespace bestplay::cli
