#pragma once

#include "judge/trial.hpp"

namespace bestplay {

/// Sets the verdict, the ruling and the answer of a trial that has only its run.
void grade(Trial& trial, const AnyProblem& problem, AnswerPosition position = AnswerPosition::last);

}  // namespace bestplay
