#pragma once

namespace bestplay::server {

/// Reads an order from standard input: `kind` (check, run or play), `problem`, `own` and the page's
/// `request`. Writes a line of JSON for each finding; the last has `done` or `error`.
int do_job();

}  // namespace bestplay::server
