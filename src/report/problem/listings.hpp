#pragma once

#include <string>

#include "base/style.hpp"
#include "kit/problem.hpp"

// What there is to read about the problems.
namespace bestplay {

std::string problems_for_terminal(const Screen& screen);
/// A line each.
std::string problems_as_json(Language language);

/// The statement, the limits and the examples.
std::string statement_for_terminal(const Problem& problem, const Screen& screen);

/// Time, memory, and the bounds of the input, a line each.
std::vector<Text> limits_of(const Problem& problem);

/// In the language of that toolchain, or else in C++.
std::string_view model_solution(const Problem& problem, std::string_view toolchain);

/// Each kind of mistake, with an input that shows it and has no simpler step.
std::string mistakes_for_terminal(const Problem& problem, const Screen& screen);
/// A line each.
std::string mistakes_as_json(const Problem& problem, Language language);

}  // namespace bestplay
