#pragma once

#include <string>
#include <string_view>

namespace bestplay::cli {

/// Quotes a word for bash or zsh, so that it is safe both to show and to paste.
std::string shell_word(std::string_view word);

/// This program as the user called it, such as scripts/run.
std::string own_name();

}  // namespace bestplay::cli
