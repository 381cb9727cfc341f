#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/runner.hpp"
#include "languages/toolchain.hpp"

namespace bestplay {

/// A source file, as a learner saved it, as UTF-8 that a compiler takes, line for line.
std::string cleaned_source(std::string_view bytes, Syntax syntax, std::vector<Warning>& warnings);

}  // namespace bestplay
