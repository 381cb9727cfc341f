#pragma once

#include <string>
#include <string_view>

namespace bestplay {

/// One word for bash or zsh, safe both to show and to paste.
std::string shell_word(std::string_view word);

/// This program as the user called it, such as scripts/run.
std::string own_name();

}  // namespace bestplay
