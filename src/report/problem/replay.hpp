#pragma once

#include <optional>
#include <string>
#include <vector>

#include "kit/problem.hpp"
#include "report/picture/drawn_replay.hpp"

// One input played by the rules, and perhaps beside that with some mistakes. The functions
// from `turns_on_a_page` on are in replay_formats.cpp.
namespace bestplay {

struct ReplayRequest {
  Options options{};
  std::optional<Plan> plan{};  ///< The user's own, in place of a best one.
  Mistakes mistakes{};         ///< Only for an input that `is_quick`.
  /// The workbench names a mistake only as a hint, and has buttons for other turns.
  bool is_for_workbench = false;
};

struct Replay {
  const AnyProblem& problem;
  ReplayRequest request;
  Answer best;
  std::optional<Answer> mistaken_best{};  ///< Nothing without mistakes, or if they never end.
  std::vector<AnyPlay> sides{};           ///< By the true rules, and by the mistaken ones.
  std::optional<picture::Parting> parting{};
  /// Why the two sides cannot be compared turn by turn, if they cannot.
  Text no_parting{};

  [[nodiscard]] long long score(int side) const;
  [[nodiscard]] int turns() const;
};

/// With mistakes, the plan of the side that does better is played under both sets of rules. Where
/// one never tries that plan, each shows its own best. Throws `Error` for an illegal plan.
Replay make_replay(const AnyProblem& problem, const Input& input, ReplayRequest request);

/// From "a" or "a+b". Where a mistake has several forms, one that changes this input's answer.
/// Throws `Error` for an unknown id, or mistakes that conflict.
Mistakes mistakes_named(const std::string& ids, const AnyProblem& problem, const Input& input);

/// At most `count` turns: from the first, or from just before the parting if that is later.
TurnRange opening_turns(const Replay& replay, int count);
/// The turns that a browser loads at once, fewer of a large board: from `first`, or the opening
/// ones.
TurnRange turns_on_a_page(const Replay& replay, std::optional<int> first = {});

/// Throws `Error` if the play ends before `turns` begin.
picture::DrawnReplay draw_replay(const Replay& replay, TurnRange turns);

/// Without `chosen`, the opening turns.
std::string replay_for_terminal(const Replay& replay, std::optional<TurnRange> chosen,
                                const Screen& screen);

/// One line.
std::string replay_json(const Replay& replay, TurnRange turns, Language language);

}  // namespace bestplay
