#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "explain/syntax/grammar.hpp"
#include "judge/runner.hpp"

namespace bestplay {

/// Replaces the unusual spaces in a decoded source, which a compiler would refuse. No line moves.
std::string cleaned_source(std::string_view source, const Grammar* grammar,
                           std::vector<Warning>& warnings);

}  // namespace bestplay
