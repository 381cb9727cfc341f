#pragma once

#include "judge/report.hpp"

namespace bestplay {

/// Sets the trial's verdict and answer from its run.
void grade(Trial& trial, const AnyProblem& problem, AnswerPosition place = AnswerPosition::last);

}  // namespace bestplay
