#pragma once

#include <nlohmann/json.hpp>

#include "own/problem.hpp"
#include "report/problem/replay.hpp"
#include "report/render/json.hpp"

// What the page shows, as JSON that web/src/api.ts describes. All words are the engine's, in both
// languages, and all markup is the picture layer's.
namespace bestplay::server {

Json listing_of(const AnyProblem& problem);
Json statement_of(const Problem& problem);
/// Of what its files say, since the server itself runs no program.
Json statement_of(const own::Layout& layout);

Json answer_part(const Output& answer);
/// The answer, and a page of the replay: from turn `first`, or the opening one.
Json play_part(const Replay& replay, std::optional<int> first,
               const std::optional<Text>& beyond_contest);

}  // namespace bestplay::server
