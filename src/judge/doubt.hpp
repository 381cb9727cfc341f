#pragma once

#include "base/text.hpp"
#include "os/run.hpp"

// A browser is not a judge, and no machine is quite like one. Where that may be why a program
// failed, there is no verdict.
namespace bestplay {

struct CannotJudge : Error {
  using Error::Error;
};

/// Throws the `CannotJudge` that gives this reason, and points to the command.
[[noreturn]] void refuse_to_judge_in_a_browser(const Text& reason);

/// Does that if the failed run has a doubt. Also throws `Error` if it lacked a standard module.
void require_no_doubt(const Run& failed);

}  // namespace bestplay
