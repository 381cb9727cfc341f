#pragma once

#include "base/text.hpp"
#include "os/run.hpp"

// A browser is not a judge. Where that may be why a program failed, there is no verdict.
namespace bestplay {

/// Throws the `Error` that gives this reason, and points to the command.
[[noreturn]] void refuse_to_judge_in_a_browser(const Text& reason);

/// Does that if the failed run has a doubt.
void require_no_doubt(const Run& failed);

}  // namespace bestplay
