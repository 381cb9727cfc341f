#pragma once

#include <nlohmann/json.hpp>

#include "own/problem.hpp"
#include "report/report_formats.hpp"

// What the page shows, as JSON that web/src/api.ts describes. All words are the engine's, in both
// languages, and all markup is the picture layer's.
namespace bestplay::server {

/// {"en": ..., "ko": ...}.
Json json_of(const Text& words);

Json listing_of(const AnyProblem& problem);
Json statement_of(const Problem& problem);
/// Of what its files say, since the server itself runs no program.
Json statement_of(const own::Layout& layout);

// A report, in the order in which its parts become known.

Json verdict_part(const AnyProblem& problem, const Report& report);
Json rule_part(const AnyProblem& judged, const Report& report);
Json line_part(const Report& report, const std::string& file);

Json run_part(const AnyProblem& problem, const OneRun& outcome);

Json answer_part(const Output& answer);
/// The answer, and a page of the replay: from turn `first`, or the opening one.
Json play_part(const Replay& replay, std::optional<int> first,
               const std::optional<Text>& beyond_contest);

}  // namespace bestplay::server
