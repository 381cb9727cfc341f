#include "explain/steps/departure.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include "explain/steps/progress.hpp"
#include "explain/steps/wrong_board.hpp"

namespace bestplay {
namespace {

bool differs_only_in_its_free_cell(Grid<int> held, const TrueStates::State& state) {
  if (!state.free_cell || !held.contains(*state.free_cell)) return false;
  held[*state.free_cell] = state.board[*state.free_cell];
  return held == state.board;
}

/// A program may mark a cell that has nothing in it with any negative number.
bool differs_only_in_marks(const Grid<int>& held, const TrueStates::State& state) {
  return std::ranges::equal(held.values(), state.board.values(), {},
                            [](int value) { return std::max(value, 0); });
}

/// Where every count starts as 0 or 1, a variable that only tells which cells are taken fits too.
bool shows_only_presence(const Grid<int>& held, const TrueStates::State& state) {
  return std::ranges::equal(held.values(), state.board.values(), {}, {},
                            [](int count) { return std::min(count, 1); });
}

/// One board of the true play, held against the program in every run.
class BoardComparison {
 public:
  BoardComparison(std::span<const RecordedRun> runs, std::size_t board) {
    for (const RecordedRun& run : runs)
      runs_.push_back({run.recording, run.truth.at(board), run.has_failed});
    holders_ = holders_of(runs_);
    if (holders_.empty()) return;
    anchored_ = holders_.size();
    add_unanchored_holders();
    for (const ComparedRun& run : runs_) {
      timelines_.emplace_back(run, holders_);
      progress_.push_back(progress_of(run.truth, timelines_.back()));
    }
    habits_ = Habits(runs_, timelines_, progress_);
  }

  /// Whether the variables are shown to hold this board, and not one that only starts like it.
  [[nodiscard]] bool is_trusted() const;
  [[nodiscard]] std::optional<Departure> departure_in(std::size_t run) const;
  /// The same where there is none, since the variables follow the play to its end and stop there.
  [[nodiscard]] std::optional<Departure> agreement_in(std::size_t run) const;

 private:
  void add_unanchored_holders();
  [[nodiscard]] bool is_in_last_round(std::size_t run) const;
  [[nodiscard]] bool may_stop_early(std::size_t run) const;
  [[nodiscard]] bool should_have_changed(std::size_t run, const WrongBoard& wrong) const;
  [[nodiscard]] std::vector<std::size_t> states_due_in(std::size_t run) const;
  [[nodiscard]] Departure steps_held_in(std::size_t run) const;

  std::vector<ComparedRun> runs_;
  std::vector<Holder> holders_;
  std::size_t anchored_ = 0;  ///< The holders that hold the start come first.
  std::vector<Timeline> timelines_;
  std::vector<HeldStates> progress_;
  Habits habits_;
};

/// A step's result is often made in a second array of the same layout, which never holds the start.
void BoardComparison::add_unanchored_holders() {
  for (const ComparedRun& run : runs_) {
    for (const Sighting& sighting : run.recording.sightings) {
      if (std::ranges::count(holders_, sighting.variable, &Holder::variable) == 0)
        holders_.push_back({sighting.variable, holders_.front().layout});
    }
  }
}

bool BoardComparison::is_trusted() const {
  if (holders_.empty()) return false;
  // With one run, fewer changes or cells than these could match another array by chance.
  if (runs_.size() == 1)
    return changes_followed(runs_[0].truth, timelines_[0]) >= 2 &&
           runs_[0].truth.states[0].board.values().size() >= 2;
  std::size_t followed = 0;
  std::size_t changing = 0;
  std::size_t filled_cells = 0;
  int passes_followed = 0;
  int passes_lost = 0;
  for (std::size_t run = 0; run < runs_.size(); ++run) {
    const TrueStates& truth = runs_[run].truth;
    if (truth.states.size() <= anchor_of(truth) + 1) continue;
    const std::vector<int>& anchor = truth.states[anchor_of(truth)].board.values();
    ++changing;
    const bool follows = changes_followed(truth, timelines_[run]) > 0;
    followed += follows ? 1 : 0;
    const auto empty = static_cast<std::size_t>(std::ranges::count(anchor, 0));
    filled_cells += truth.kind ? std::min(empty, anchor.size() - empty) : anchor.size() - empty;
    if (!runs_[run].has_failed)
      ++(follows || progress_[run].next == truth.states.size() ? passes_followed : passes_lost);
  }
  // A program that is wrong from its first step follows nothing, and a start with much on it is
  // evidence enough. But a list of records may be only the input, which is then rearranged.
  if (!holders_.front().layout.position_field && changing >= 5 && filled_cells >= 4 * changing)
    return true;
  // Where the answer is right, a board that is read in the right way mostly follows the play.
  if (passes_lost >= 3 && passes_lost > 2 * passes_followed) return false;
  return followed >= 3 && 3 * followed >= changing;
}

/// The states of which the program's next board may be a wrong form: the next in a phase that it is
/// known to hold, and those before that in phases of which nothing is known.
std::vector<std::size_t> BoardComparison::states_due_in(std::size_t run) const {
  const std::vector<TrueStates::State>& states = runs_[run].truth.states;
  std::vector<std::size_t> due;
  std::set<std::string_view> phases;
  for (std::size_t state = progress_[run].next; state < states.size(); ++state) {
    const Name phase = states[state].phase;
    if (!phases.insert(phase.english).second) break;
    if (!habits_.mostly_skips(phase)) due.push_back(state);
    if (habits_.nearly_always_holds(phase)) break;
  }
  return due;
}

/// Whether no phase comes twice among the states that are left.
bool BoardComparison::is_in_last_round(std::size_t run) const {
  std::set<std::string_view> phases;
  return std::ranges::all_of(
      std::span(runs_[run].truth.states).subspan(progress_[run].next),
      [&](const TrueStates::State& state) { return phases.insert(state.phase.english).second; });
}

/// A right program may leave out last phases that cannot change its answer, unless it is seen to
/// play to the end where it passes.
bool BoardComparison::may_stop_early(std::size_t run) const {
  if (!is_in_last_round(run)) return false;
  const Name last_phase = runs_[run].truth.states.back().phase;
  int ended = 0;
  int stopped = 0;
  for (std::size_t other = 0; other < runs_.size(); ++other) {
    const std::vector<TrueStates::State>& own = runs_[other].truth.states;
    if (!runs_[other].has_failed && own.size() > 1 && own.back().phase == last_phase &&
        is_in_last_round(other))
      ++(progress_[other].next == own.size() ? ended : stopped);
  }
  return ended < 2 || stopped > 0;
}

/// A variable that stands still may be a copy of the input, or one that is made once a round.
bool BoardComparison::should_have_changed(std::size_t run, const WrongBoard& wrong) const {
  const TrueStates::State& state = runs_[run].truth.states[wrong.state];
  const Holder* holder = timelines_[run].moments()[wrong.moment].holder;
  const auto follows = [&](const ComparedRun& one) {
    return changes_followed(one.truth, Timeline(one, {holder, 1})) > 0;
  };
  return !may_stop_early(run) && habits_.nearly_always_holds(state.phase) &&
         !(state.is_repeated && habits_.may_show_only_the_last(state.phase)) &&
         std::ranges::any_of(runs_, follows);
}

Departure BoardComparison::steps_held_in(std::size_t run) const {
  const TrueStates& truth = runs_[run].truth;
  Departure departure{
      .run = run, .board = truth.name, .kind = truth.kind, .first_number = truth.first_number};
  for (const auto& [state, moment] : progress_[run].moments) {
    const Timeline::Moment& held = timelines_[run].moments()[moment];
    if (state < anchor_of(truth)) continue;  // Any empty array holds that one.
    const Grid<std::string> words = words_at(held, runs_[run].recording);
    departure.steps.push_back({truth.states[state].turn, truth.states[state].phase, words, words});
    departure.sighting = held.sighting;
  }
  departure.variable = departure.sighting.variable;
  return departure;
}

std::optional<Departure> BoardComparison::departure_in(std::size_t run) const {
  // A program that skips the phases at the end of the known turns may hold a later one.
  constexpr std::size_t turns_to_spare = 4;
  const TrueStates& truth = runs_[run].truth;
  const HeldStates& progress = progress_[run];
  if (progress.next + (truth.is_whole ? 0 : turns_to_spare) >= truth.states.size() ||
      progress_[run].next <= anchor_of(truth))
    return std::nullopt;
  const std::optional<WrongBoard> wrong =
      wrong_board_in(runs_[run], timelines_[run], progress.moments.rbegin()->second,
                     states_due_in(run), std::span(holders_).first(anchored_), habits_);
  if (!wrong) return std::nullopt;
  if (wrong->is_unchanged && !should_have_changed(run, *wrong)) return std::nullopt;
  if (runs_.size() == 1 && are_half_made(timelines_[run], wrong->moment, truth, progress.next))
    return std::nullopt;

  const TrueStates::State& state = truth.states[wrong->state];
  const Timeline::Moment& moment = timelines_[run].moments()[wrong->moment];
  if (truth.has_lookalikes &&
      !is_shown_to_be_the_board(
          *moment.holder, runs_,
          std::span(truth.states).subspan(progress.next, wrong->state + 1 - progress.next)))
    return std::nullopt;
  // A later true state shows only that the recording is too coarse here.
  const auto is_among = [](std::span<const TrueStates::State> states, const Grid<int>& board) {
    return std::ranges::count(states, board, &TrueStates::State::board) > 0;
  };
  const std::span states(truth.states);
  if (!wrong->is_unchanged && is_among(states.subspan(progress.next), *moment.board))
    return std::nullopt;
  // The state was held after all, though not in the order that was supposed.
  if (timelines_[run].ever_has(state.board) && !is_among(states.first(wrong->state), state.board))
    return std::nullopt;
  if (!wrong->is_unchanged &&
      (differs_only_in_its_free_cell(*moment.board, state) ||
       differs_only_in_marks(*moment.board, state) || shows_only_presence(*moment.board, state)))
    return std::nullopt;
  Departure departure = steps_held_in(run);
  Grid<std::string> held = words_at(moment, runs_[run].recording);
  std::optional<Grid<std::string>> right = corrected(held, *moment.board, state.board, departure);
  if (!right) return std::nullopt;
  departure.steps.push_back({state.turn, state.phase, std::move(held), std::move(*right)});
  const std::vector<int>& values = state.board.values();
  const auto first = std::ranges::mismatch(values, moment.board->values()).in1;
  departure.cell = state.board.cell_at(static_cast<int>(first - values.begin()));
  for (std::size_t since = progress.next; since <= wrong->state; ++since)
    departure.phases_in_doubt.push_back(truth.states[since].phase);
  departure.held_value = (*moment.board)[*departure.cell];
  departure.true_value = *first;
  departure.is_unchanged = wrong->is_unchanged;
  departure.sighting = moment.sighting;
  departure.variable = moment.sighting.variable;
  return departure;
}

std::optional<Departure> BoardComparison::agreement_in(std::size_t run) const {
  const TrueStates& truth = runs_[run].truth;
  if (!truth.is_whole || !runs_[run].recording.is_whole ||
      !habits_.has_a_place_of_only_true_boards() || progress_[run].next < truth.states.size() ||
      progress_[run].next <= anchor_of(truth))
    return std::nullopt;
  Departure agreement = steps_held_in(run);
  const Grid<int>* last = nullptr;
  for (const Timeline::Moment& moment : timelines_[run].moments()) {
    if (moment.holder == &holders_.front()) last = moment.board;
  }
  agreement.variable = holders_.front().variable;
  if (last == nullptr || *last != truth.states.back().board) return std::nullopt;
  return agreement;
}

/// The boards must be right in all failing runs, and change in some, for that to say anything.
std::optional<Departure> agreement_among(std::span<const RecordedRun> runs,
                                         const std::deque<BoardComparison>& boards) {
  constexpr int fewest_agreeing = 3;
  std::optional<Departure> first;
  int failures = 0;
  for (std::size_t run = 0; run < runs.size(); ++run) {
    if (!runs[run].has_failed || !runs[run].truth.front().is_whole) continue;
    ++failures;
    for (const BoardComparison& board : boards) {
      std::optional<Departure> agreement = board.agreement_in(run);
      if (!agreement) return std::nullopt;
      if (!first && agreement->steps.size() > 1) first = std::move(agreement);
    }
  }
  return failures >= fewest_agreeing ? first : std::nullopt;
}

}  // namespace

std::optional<Departure> departure_among(std::span<const RecordedRun> runs) {
  std::deque<BoardComparison> boards;
  for (std::size_t board = 0; !runs.empty() && board < runs.front().truth.size(); ++board) {
    const auto changes = [&](const RecordedRun& run) { return run.truth[board].states.size() > 1; };
    // Which cells hold something adds nothing to what they hold.
    const bool adds_nothing =
        runs.front().truth[board].kind && !runs.front().truth.front().kind && !boards.empty();
    if (!adds_nothing && std::ranges::any_of(runs, changes) &&
        !boards.emplace_back(runs, board).is_trusted())
      boards.pop_back();
  }
  for (std::size_t run = 0; run < runs.size(); ++run) {
    std::optional<Departure> first;
    for (const BoardComparison& board : boards) {
      std::optional<Departure> one = runs[run].has_failed ? board.departure_in(run) : std::nullopt;
      if (one && (!first || one->steps.back().turn < first->steps.back().turn))
        first = std::move(one);
    }
    if (first) return first;
  }
  return boards.empty() ? std::nullopt : agreement_among(runs, boards);
}

}  // namespace bestplay
