#pragma once

#include <string>
#include <string_view>

namespace bestplay::cli {

/// The manual page ("man"), or the completion for "bash" or "zsh", from the table of commands.
std::string generated_manual(std::string_view kind);

}  // namespace bestplay::cli
