#pragma once

#include <deque>
#include <vector>

#include "explain/repair/screen.hpp"
#include "judge/subject.hpp"

namespace bestplay {

/// Failing and passing tests by turns, the cheap ones first; then some of the suite, since most
/// wrong edits that pass small inputs fail larger ones. `seen` must have a failure.
std::deque<Probe> probes_from(const Subject& subject, std::vector<const Trial*> seen);

/// Moves to the front the cheapest failure that the batch's unedited program, its edit 0, fails
/// too. Returns false if there is none: the fault then shows only in the ordinary build.
bool choose_first_probe(Screener& screen, std::deque<Probe>& probes);

}  // namespace bestplay
