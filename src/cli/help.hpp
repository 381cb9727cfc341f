#pragma once

#include <string>

#include "cli/command.hpp"

namespace bestplay::cli {

std::string general_help(Language language);
std::string command_help(const NamedCommand& named, Language language);

/// "yut (Dice Yut, 17825), castle (...)".
Text list_of_games();

/// WSL rarely has a Korean locale, so English output offers Korean, in Korean.
inline constexpr std::string_view korean_hint = "한국어로 보려면 --lang ko 옵션을 붙이세요.";

}  // namespace bestplay::cli
