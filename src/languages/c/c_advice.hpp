#pragma once

#include <string>
#include <vector>

#include "explain/syntax/tokens.hpp"
#include "judge/runner.hpp"

// What to tell someone whose C or C++ works on their own machine, and not on a judge.
namespace bestplay {

void warn_of_visual_cpp(const std::vector<Token>& tokens, std::vector<Warning>& warnings);

/// The headers that would mend the undeclared names in a compiler's complaint.
void suggest_headers(std::string_view complaint, std::vector<Warning>& warnings);

/// Those of gcc's own warnings that decide a verdict, or that a newer gcc makes errors.
void pass_on_warnings(const std::string& said, const std::string& source_name,
                      std::vector<Warning>& warnings);

}  // namespace bestplay
