#pragma once

#include <string>

#include "cli/command.hpp"
#include "judge/judge.hpp"

// The user's own cases: NAME.in, with its answer in NAME.out.
namespace bestplay::cli {

judge::OwnInput own_input(const Invocation& invocation, const std::string& path);

/// Adds every NAME.in of the folder to the plan, with a warning for each saved answer that is
/// wrong.
void add_saved_cases(const Invocation& invocation, const std::string& folder, judge::Plan& plan);

/// Under the first name that neither file has yet.
void save_case(const Invocation& invocation, const judge::Trial& trial, const std::string& folder);

}  // namespace bestplay::cli
