#pragma once

#include <string_view>

#include "judge/warning.hpp"

namespace bestplay {

/// The id that scripts see, as docs/warnings.md lists it. Several kinds may share one.
std::string_view id_of(WarningKind kind);

/// The message, after the line if the warning has one. Throws if an argument is missing.
Text warning_words(const Warning& warning);

}  // namespace bestplay
