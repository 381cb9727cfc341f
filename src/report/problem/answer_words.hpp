#pragma once

#include <string>

#include "kit/problem.hpp"

namespace bestplay {

/// Appends what `solve` prints: the contest's output, or one line of JSON.
void append_answer(std::string& printed, const Problem& problem, const Answer& answer, bool json);

/// For an answer with an upper bound.
Text unproven_note(const Answer& answer);

}  // namespace bestplay
