#pragma once

#include "languages/toolchain.hpp"

// The builds of C and C++, and what they share.
namespace bestplay {

/// What a judge defines, and stand-ins for the functions of Visual C++.
Command judges_macros();

/// The object file that tells which files a program opens.
std::filesystem::path open_hook(const Source& source, Tools& tools);

inline bool is_cpp(const Source& source) {
  return source.toolchain.tool == "g++";
}

Executable build_c(const Source& source, Tools& tools);
/// In c_helper.cpp.
Executable build_c_helper(const Source& source, Tools& tools);
/// In c_edits.cpp.
std::vector<RunWords> build_c_edits(const EditBatch& batch, Tools& tools);

}  // namespace bestplay
