#pragma once

#include <string>

#include "base/json.hpp"
#include "base/style.hpp"
#include "kit/problem.hpp"

// The lists of problems (list_problems.cpp) and of a problem's mistakes (list_mistakes.cpp).
namespace bestplay {

/// Every problem, in the order to learn them in. The JSON is an array with an object a problem.
std::string problems_for_terminal(const Screen& screen);
Json problems_as_json(Language language);

/// Each kind of mistake, with an input that shows it and that cannot be shrunk further. The JSON is
/// an array with an object a kind.
std::string mistakes_for_terminal(const Problem& problem, const Screen& screen);
Json mistakes_as_json(const Problem& problem, Language language);

/// Each element of an array on a line of its own, as `--json` prints a list.
std::string as_json_lines(const Json& array);

}  // namespace bestplay
