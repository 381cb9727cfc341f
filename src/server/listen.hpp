#pragma once

#include "base/json.hpp"
#include "os/console.hpp"

namespace bestplay::server {

/// Serves the workbench until Ctrl-C. `options` has `port`, `open`, `language`, `own` and
/// `sandbox`.
void listen(const Json& options, Console& console);

}  // namespace bestplay::server
