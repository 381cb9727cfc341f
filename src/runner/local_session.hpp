#pragma once

#include <optional>

#include "runner/submission.hpp"
#include "session/check.hpp"

// The calls of session/check.hpp, for a program that runs on this machine.
namespace bestplay {

/// `jobs` is how many runs may be under way at once: by default one a core, memory allowing.
Report check(const AnyProblem& problem, const Submission& submission, const CheckRequest& request,
             const Listener& listener, std::optional<int> jobs = {});

/// On one core, since a class searches many programs side by side.
Report with_lines(const AnyProblem& problem, const Submission& submission,
                  const CheckRequest& request, Report report, const Listener& listener);

RunFinding run_once(const AnyProblem& problem, const Submission& submission,
                    const CheckRequest& request);

}  // namespace bestplay
