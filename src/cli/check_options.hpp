#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "engine/judge.hpp"
#include "platform/program_runner.hpp"

// From the command line of `check` and `run` to the judge's terms, and back.
namespace bestplay::cli {

std::vector<Option> check_options();
std::vector<Option> run_options();

Submission submission_at(const Invocation& invocation, const std::string& path);
/// Of the first operand, or of --cmd.
Submission submission_of(const Invocation& invocation);

/// A problem of the user's own is made ready by this.
engine::JudgeRequest request_from(const Invocation& invocation);

/// A command that gets `report` again.
std::string reproducing_command(const Invocation& invocation, const Submission& submission,
                                const engine::Report& report);

Exit status_of(const engine::Report& report);

void save_if_asked(const Invocation& invocation, const engine::Report& report);

}  // namespace bestplay::cli
