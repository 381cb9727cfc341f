#pragma once

#include "base/json.hpp"
#include "platform/console.hpp"

namespace bestplay::server {

/// Serves the workbench until Ctrl-C. `wishes` has `port`, `open`, `language` and `own`.
void listen(const Json& wishes, Console& console);

}  // namespace bestplay::server
