#pragma once

#include "base/json.hpp"

namespace bestplay::workbench {

/// Carries out an order of `Workbench::order_for`, in a process or a worker that can be stopped.
/// Tells its parent a line of JSON for each of workbench/messages.hpp and of the findings. Returns
/// false if it was stopped.
bool do_job(const Json& order);

}  // namespace bestplay::workbench
