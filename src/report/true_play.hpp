#pragma once

#include "report/problem/replay.hpp"
#include "report/remark.hpp"

// The true play of a counterexample, as a report tells it.
namespace bestplay {

/// Whether the problem can play inputs, and this one is small enough to show.
bool has_replay(const AnyProblem& problem, const std::string& input);

/// The counterexample, played by the true rules, and beside that with the mistakes if there are
/// any.
Replay counterexample_replay(const AnyProblem& problem, const std::string& input,
                             const Mistakes& made);

/// The first turns of the true play, a line each.
Remarks true_play_remarks(const Replay& replay);

}  // namespace bestplay
