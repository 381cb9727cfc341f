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
using BuildInStandard = Executable (*)(const std::string& standard, const Source&, Tools&);
/// In the usual standard or else, with a warning, in the newest.
Executable build_in_some_standard(const Source& source, Tools& tools, BuildInStandard build);

// These three are in c_advice.cpp. They tell of what works on a learner's own machine, and not on
// a judge.

void warn_of_visual_cpp(const std::vector<Token>& tokens, std::vector<Warning>& warnings);

/// The headers that would mend the undeclared names in a compiler's complaint.
void suggest_headers(std::string_view complaint, std::vector<Warning>& warnings);

/// Those of gcc's own warnings that decide a verdict, or that a newer gcc makes errors.
void pass_on_warnings(const std::string& said, const std::string& source_name,
                      std::vector<Warning>& warnings);

}  // namespace bestplay
