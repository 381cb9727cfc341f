#pragma once

#include <string>
#include <vector>

#include "explain/syntax/tokens.hpp"

namespace bestplay::site {

/// A judge's `long` has 64 bits and a browser's has 32. This makes each a `long long`, with its
/// literals, limits, functions and formats. The lines stay as they are.
std::string with_wide_long(std::string source, const std::vector<Token>& tokens);

}  // namespace bestplay::site
