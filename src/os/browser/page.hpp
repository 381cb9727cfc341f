#pragma once

#include "base/json.hpp"

// In a browser, the script around this code does what a kernel would (web/site/engine_worker.ts).
// process.cpp, launcher.cpp and interrupt.cpp put their questions to it.
namespace bestplay {

/// Waits for the answer. `question` has a `kind`, and what else that kind needs.
Json ask_page(const Json& question);

}  // namespace bestplay
