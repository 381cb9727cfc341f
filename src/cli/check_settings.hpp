#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "judge/judge.hpp"

// From the command line of `check` to the judge's terms, and back.
namespace bestplay::cli {

std::vector<Option> check_options();

judge::Plan plan_from(const Invocation& invocation);

/// Throws `Error` when the file's language cannot be told.
judge::Submission source_file(const std::string& path, const Settings& settings);

/// A command that gets `report` again.
std::string reproducing_command(const Invocation& invocation, const judge::Submission& submission,
                                const judge::Report& report);

}  // namespace bestplay::cli
