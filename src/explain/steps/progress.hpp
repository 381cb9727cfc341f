#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string_view>
#include <utility>

#include "explain/steps/holders.hpp"

// How far a program follows the true play, and what its right steps tell about how it is built.
namespace bestplay {

struct HeldStates {
  /// The first state that it does not come to, unless it comes to a later one of the same round.
  std::size_t next = 0;
  std::map<std::size_t, std::size_t> moments{};  ///< Of the states before that which it holds.
};

HeldStates progress_of(const TrueStates& truth, const Timeline& timeline);

/// For a board that other arrays look like: whether the variable has often followed the phases of
/// the states that it now misses, and loses the play where the answer is wrong and seldom
/// elsewhere.
bool is_shown_to_be_the_board(const Holder& holder, std::span<const ComparedRun> runs,
                              std::span<const TrueStates::State> missed);

/// What all the runs show while they are right.
class Habits {
 public:
  Habits() = default;
  Habits(std::span<const ComparedRun> runs, std::span<const Timeline> timelines,
         std::span<const HeldStates> progress);

  /// A right program may do two phases in one pass, and never hold the state between them.
  [[nodiscard]] bool mostly_skips(Name phase) const;
  [[nodiscard]] bool nearly_always_holds(Name phase) const;
  /// Whether the variables may show only the last of several steps in a row of this phase. A list
  /// that is made anew in each round does, where the pieces move one after another.
  [[nodiscard]] bool may_show_only_the_last(Name phase) const;

  /// Whether that variable, at that place, is often in the middle of a step.
  [[nodiscard]] bool is_often_half_made(const Sighting& sighting) const;
  /// Whether some place sees a change in nearly every round, and never a wrong board. Otherwise the
  /// true states may be held only in passing, as by a program that takes two days for one.
  [[nodiscard]] bool has_a_place_of_only_true_boards() const;
  /// The phase whose result is usually first seen there.
  [[nodiscard]] std::optional<std::string_view> phase_ending_at(const Sighting& sighting) const;

 private:
  using Viewpoint = std::pair<int, int>;  ///< A place and a variable.
  struct Counts {
    int right = 0;
    int other = 0;
  };

  void count_changes(const ComparedRun& run, const Timeline& timeline, const HeldStates& progress);
  void count_phases(const ComparedRun& run, const Timeline& timeline, const HeldStates& progress);

  [[nodiscard]] bool may_end_a_phase(const Sighting& sighting) const;

  bool has_places_ = false;  ///< Printed boards are one run, and all of them have one place.
  int turns_ = 0;
  std::map<Viewpoint, int> visits_;
  std::map<std::string_view, Counts> states_;  ///< By phase: those held, and those passed over.
  std::map<Viewpoint, Counts> changes_;        ///< To a true state, and to another board.
  std::map<Viewpoint, std::map<std::string_view, int>> first_seen_;
  std::set<std::string_view> held_before_a_repeat_;
};

}  // namespace bestplay
