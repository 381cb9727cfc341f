#pragma once

#include <string>
#include <vector>

#include "base/json.hpp"
#include "base/style.hpp"
#include "kit/problem.hpp"
#include "report/problem/problem_groups.hpp"

// The lists of problems (list_problems.cpp) and of a problem's mistakes (list_mistakes.cpp).
namespace bestplay {

/// Each problem has its place in the order to learn them all in. The JSON is an array with an
/// object a problem.
std::string problems_for_terminal(const std::vector<ProblemGroup>& groups, const Screen& screen);
std::string problems_as_markdown(const std::vector<ProblemGroup>& groups, Language language);
Json problems_as_json(const std::vector<const Problem*>& problems, Language language);

/// Each kind of mistake, with an input that shows it and that cannot be shrunk further. The JSON is
/// an array with an object a kind.
std::string mistakes_for_terminal(const Problem& problem, const Screen& screen);
Json mistakes_as_json(const Problem& problem, Language language);

/// Each element of an array on a line of its own, as `--json` prints a list.
std::string as_json_lines(const Json& array);

}  // namespace bestplay
