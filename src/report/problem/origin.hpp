#pragma once

#include <string>

#include "base/json.hpp"
#include "kit/folder.hpp"

// Where a problem comes from, in words.
namespace bestplay {

/// "problem 17135", or for one with no number its site.
Text citation_of(const About& about);

/// Null for a problem with no number.
Json number_as_json(const About& about);

/// "baekjoon" or "codetree".
std::string source_id(const About& about);

/// "2022, first half" for "2022-1".
Text sitting_name(const std::string& sitting);

}  // namespace bestplay
