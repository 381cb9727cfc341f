#pragma once

#include "own/dependencies.hpp"
#include "runner/submission.hpp"

namespace bestplay::own {

/// Copies the dependencies into `stage`, each under its whole path so that they keep their places
/// among each other, and returns the program as it is built and run from there.
Submission staged(const Program& program, const Dependencies& dependencies, const Path& stage);

}  // namespace bestplay::own
