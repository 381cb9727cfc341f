#pragma once

#include <string>

#include "base/json.hpp"
#include "kit/problem.hpp"

namespace bestplay {

/// Appends what `solve` prints: the contest's output, or one line of JSON.
void append_answer(std::string& printed, const Problem& problem, const Answer& answer, bool json);

/// The same JSON as a value, for a caller that has one answer and not a batch.
Json answer_as_json(const Problem& problem, const Answer& answer);

/// Says that the search stopped early. The answer must have an upper bound.
Text unproven_note(const Answer& answer);

}  // namespace bestplay
