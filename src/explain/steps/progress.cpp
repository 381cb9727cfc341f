#include "explain/steps/progress.hpp"

#include <algorithm>

namespace bestplay {

HeldStates progress_of(const TrueStates& truth, const Timeline& timeline) {
  HeldStates progress;
  const std::vector<Timeline::Moment>& moments = timeline.moments();
  auto now = moments.begin();
  // A right program may do several phases in one pass, but it does not skip a whole round.
  std::set<std::string_view> passed_over;
  for (std::size_t state = 0; state < truth.states.size(); ++state) {
    if (!passed_over.insert(truth.states[state].phase.english).second) break;
    const auto found = std::find_if(now, moments.end(), [&](const Timeline::Moment& moment) {
      return moment.board != nullptr && *moment.board == truth.states[state].board;
    });
    if (found == moments.end()) continue;
    // Any empty array holds an empty start, and perhaps only late in the run.
    if (state >= anchor_of(truth)) now = found;
    progress.moments[state] = now - moments.begin();
    progress.next = state + 1;
    passed_over.clear();
  }
  return progress;
}

bool is_shown_to_be_the_board(const Holder& holder, std::span<const ComparedRun> runs,
                              std::span<const TrueStates::State> missed) {
  struct Counts {
    int followed = 0;
    int lost = 0;
  };
  std::map<std::string_view, Counts> phases;
  Counts failures;
  Counts passes;
  std::size_t longest = 0;
  for (const ComparedRun& run : runs) {
    const HeldStates held = progress_of(run.truth, Timeline(run, {&holder, 1}));
    const std::vector<TrueStates::State>& states = run.truth.states;
    for (std::size_t state = anchor_of(run.truth) + 1; state < states.size() && state <= held.next;
         ++state) {
      Counts& counts = phases[states[state].phase.english];
      ++(held.moments.contains(state) ? counts.followed : counts.lost);
    }
    Counts& counts = run.has_failed ? failures : passes;
    ++(held.next == states.size() ? counts.followed : counts.lost);
    longest = std::max(longest, held.moments.size());
  }
  // A map of visited cells or a queue may match a state or two by chance.
  constexpr int fewest_followed = 4;
  const auto is_usually_followed = [&](const TrueStates::State& state) {
    const Counts counts = phases[state.phase.english];
    return counts.followed >= std::max(fewest_followed, counts.lost);
  };
  return longest > fewest_followed && std::ranges::all_of(missed, is_usually_followed) &&
         failures.lost >= 3 * failures.followed && passes.lost <= passes.followed;
}

Habits::Habits(std::span<const ComparedRun> runs, std::span<const Timeline> timelines,
               std::span<const HeldStates> progress)
    : has_places_(runs.size() > 1) {
  for (std::size_t run = 0; run < runs.size() && has_places_; ++run)
    count_changes(runs[run], timelines[run], progress[run]);
  for (std::size_t run = 0; run < runs.size(); ++run)
    count_phases(runs[run], timelines[run], progress[run]);
}

void Habits::count_changes(const ComparedRun& run, const Timeline& timeline,
                           const HeldStates& progress) {
  if (progress.next <= anchor_of(run.truth) || !progress.moments.contains(anchor_of(run.truth)))
    return;
  std::set<std::vector<int>> true_boards;
  for (const TrueStates::State& state : run.truth.states) true_boards.insert(state.board.values());
  const std::vector<Timeline::Moment>& moments = timeline.moments();
  const std::size_t first = progress.moments.at(anchor_of(run.truth));
  const std::size_t last = progress.moments.rbegin()->second;
  std::map<Viewpoint, const Grid<int>*> latest;
  turns_ += run.truth.states[progress.next - 1].turn + 1;
  for (std::size_t at = first; at < moments.size(); ++at) {
    const auto& [sighting, holder, board] = moments[at];
    // The last right board lasts until its variable is seen with another.
    if (at > last && holder == moments[last].holder && board != moments[last].board) break;
    const Viewpoint view{sighting.place, sighting.variable};
    visits_[view] += at <= last ? 1 : 0;
    const Grid<int>*& before = latest.try_emplace(view, moments[first].board).first->second;
    if (board == nullptr || std::exchange(before, board) == board) continue;
    ++(true_boards.contains(board->values()) ? changes_[view].right : changes_[view].other);
  }
}

void Habits::count_phases(const ComparedRun& run, const Timeline& timeline,
                          const HeldStates& progress) {
  const std::span moments(timeline.moments());
  for (std::size_t state = 1; state < progress.next; ++state) {
    const std::string_view phase = run.truth.states[state].phase.english;
    const auto held = progress.moments.find(state);
    ++(held != progress.moments.end() ? states_[phase].right : states_[phase].other);
    if (held == progress.moments.end()) continue;
    if (run.truth.states[state].is_repeated) held_before_a_repeat_.insert(phase);
    std::set<int> variables;
    for (const auto& [sighting, holder, board] : moments.subspan(held->second)) {
      const bool is_that_board = board == moments[held->second].board;
      if (!is_that_board && holder == moments[held->second].holder) break;
      if (is_that_board && may_end_a_phase(sighting) && variables.insert(sighting.variable).second)
        ++first_seen_[{sighting.place, sighting.variable}][phase];
    }
  }
}

/// A place that is visited several times a turn is inside a step, whatever it has happened to see.
bool Habits::may_end_a_phase(const Sighting& sighting) const {
  const auto visits = visits_.find({sighting.place, sighting.variable});
  return has_places_ && !is_often_half_made(sighting) &&
         (visits == visits_.end() || visits->second <= turns_);
}

bool Habits::mostly_skips(Name phase) const {
  const auto counts = states_.find(phase.english);
  return counts != states_.end() && counts->second.other >= counts->second.right;
}

bool Habits::nearly_always_holds(Name phase) const {
  const auto counts = states_.find(phase.english);
  return counts != states_.end() && 8 * counts->second.other <= counts->second.right;
}

bool Habits::may_show_only_the_last(Name phase) const {
  return !held_before_a_repeat_.contains(phase.english);
}

bool Habits::is_often_half_made(const Sighting& sighting) const {
  // A wrong step that the next one makes up for also leaves another board, but seldom.
  const auto counts = changes_.find({sighting.place, sighting.variable});
  return counts != changes_.end() && 5 * counts->second.other > counts->second.right;
}

bool Habits::has_a_place_of_only_true_boards() const {
  int rounds = 0;
  for (const auto& [phase, counts] : states_) rounds = std::max(rounds, counts.right);
  return std::ranges::any_of(changes_, [&](const auto& place) {
    return place.second.other == 0 && 4 * place.second.right >= 3 * rounds;
  });
}

std::optional<std::string_view> Habits::phase_ending_at(const Sighting& sighting) const {
  const auto phases = first_seen_.find({sighting.place, sighting.variable});
  if (phases == first_seen_.end()) return std::nullopt;
  int all = 0;
  for (const auto& [phase, count] : phases->second) all += count;
  for (const auto& [phase, count] : phases->second) {
    if (count >= 2 && 5 * count >= 4 * all) return phase;
  }
  return std::nullopt;
}

}  // namespace bestplay
