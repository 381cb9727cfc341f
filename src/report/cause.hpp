#pragma once

#include "report/report.hpp"

namespace bestplay {

/// Why a trial failed, where its verdict and numbers do not say it all.
Text cause_of(const AnyProblem& problem, const Trial& trial, const Report& report);

}  // namespace bestplay
