#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "explain/syntax/grammar.hpp"
#include "judge/runner.hpp"

namespace bestplay {

/// Turns a source file as a learner saved it into UTF-8 that a compiler takes. No line moves.
std::string cleaned_source(std::string_view bytes, const Grammar* grammar,
                           std::vector<Warning>& warnings);

}  // namespace bestplay
