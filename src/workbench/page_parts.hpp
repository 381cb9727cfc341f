#pragma once

#include <optional>
#include <string>

#include "own/layout.hpp"
#include "report/problem/replay.hpp"
#include "report/render/json.hpp"
#include "workbench/messages.hpp"

// Problems, pictures and findings in the form and the size that the page takes.
namespace bestplay::workbench {

/// As `Listing` and `Statement` in web/src/api.ts.
Json listing_of(const AnyProblem& problem);
Json statement_of(const Problem& problem);
/// Only what the problem's files say, since the server itself runs no program.
Json statement_of(const own::Layout& layout);

Markup opening_picture(const Replay& replay);
/// From turn `first`, or else from the opening one.
ReplayPart part_of(const Replay& replay, std::optional<int> first);

/// As much of a stream as a page can hold without a stall.
std::string shown_stream(const std::string& printed);

/// The same findings, less what is too large for a page.
VerdictFinding for_page(VerdictFinding found);
DoneFinding for_page(DoneFinding done);
RunFinding for_page(RunFinding run);

}  // namespace bestplay::workbench
