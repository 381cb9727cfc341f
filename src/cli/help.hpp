#pragma once

#include <string>

#include "cli/command.hpp"

namespace bestplay::cli {

std::string general_help(const Screen& screen);
std::string command_help(const NamedSubcommand& named, const Screen& screen);

Text about_problem_names();

}  // namespace bestplay::cli
