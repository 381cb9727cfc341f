#pragma once

#include <nlohmann/json.hpp>

#include "engine/report_formats.hpp"
#include "platform/own/problem.hpp"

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

Json verdict_part(const AnyProblem& problem, const engine::Report& report);
Json rule_part(const AnyProblem& judged, const engine::Report& report);
Json line_part(const engine::Report& report, const std::string& file);

Json run_part(const AnyProblem& problem, const engine::OneRun& outcome);

Json answer_part(const Output& answer);
/// The answer, and a page of the replay: from turn `first`, or the opening one.
Json play_part(const engine::Showing& showing, std::optional<int> first,
               const std::optional<Text>& beyond_contest);

}  // namespace bestplay::server
