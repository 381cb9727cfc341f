#pragma once

#include "languages/language.hpp"

// What the ordinary build of C and C++ shares with a batch of edits.
namespace bestplay {

/// What a judge defines, and stand-ins for the functions of Visual C++.
Command judges_macros();

/// The object file that tells which files a program opens.
std::filesystem::path open_hook(const Source& source, Tools& tools);

Executable build_c_helper(const Source& source, Tools& tools);

}  // namespace bestplay
