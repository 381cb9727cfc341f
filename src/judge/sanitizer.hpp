#pragma once

#include <optional>
#include <span>

#include "judge/examiner.hpp"
#include "judge/program.hpp"

namespace bestplay::judge {

/// Runs the sanitized build on the inputs in order, and tells of the first bad access or other
/// undefined behaviour, with its line in the user's file.
std::optional<Warning> find_undefined_behaviour(const Exercise& exercise, const Program& program,
                                                const Launch& checked, std::span<Runner> runners,
                                                std::span<const Case> inputs, Deadline deadline);

}  // namespace bestplay::judge
