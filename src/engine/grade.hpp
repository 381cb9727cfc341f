#pragma once

#include "engine/report.hpp"

namespace bestplay::engine {

/// Sets the trial's verdict and answer from its run.
void grade(Trial& trial, const AnyProblem& problem, Place place = Place::last);

}  // namespace bestplay::engine
