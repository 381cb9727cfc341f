#pragma once

#include "cli/checking/check_options.hpp"

namespace bestplay::cli {

/// Whether the operands are several programs or one from an export, or the result is wanted as a
/// table or as feedback.
bool is_a_class(const Invocation& invocation);

Exit check_class(const Invocation& invocation, CheckRequest request, int jobs);

}  // namespace bestplay::cli
