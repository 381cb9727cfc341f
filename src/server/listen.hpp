#pragma once

#include "base/json.hpp"
#include "os/console.hpp"

namespace bestplay::server {

/// Serves the workbench until Ctrl-C. `wishes` has `port`, `open`, `language`, `own` and
/// `sandbox`.
void listen(const Json& wishes, Console& console);

}  // namespace bestplay::server
