#pragma once

#include "languages/toolchain.hpp"

// What a browser has of each language. absent_libraries.cpp stands in for what else it lacks.
namespace bestplay::site {

void adapt_to_browser(Toolchain& toolchain);

}  // namespace bestplay::site
