#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include <bestplay/options.hpp>

#include "kit/output.hpp"
#include "kit/rules/mistake.hpp"
#include "kit/rules/observer.hpp"
#include "kit/rules/trace.hpp"
#include "kit/view/view.hpp"

namespace bestplay {

struct Answer {
  Output output;
  /// Set when a limit stopped the search before its proof: no plan scores more than this.
  std::optional<long long> upper_bound{};
  Plan plan{};
  /// The JSON member that gives the plan, such as "archers":[1,2,3]. Empty unless asked for.
  std::string plan_json{};
};

/// The note on an input beyond the contest's limits. `how` comes from `Input::beyond_contest`.
inline Text outside_contest(const Text& how) {
  return text("outside the contest's limits: {}", "원래 문제의 제한을 벗어난 입력입니다: {}", how);
}

/// One input played under one set of rules: a problem's own `Play`, with its type erased.
struct AnyPlay {
  /// The named state after a turn, worked out on demand. It owns the play that `view` refers to.
  std::function<Observation(int turn)> observe;
  std::unique_ptr<View> view;
  Plan plan;
  std::optional<Output> output;  ///< Nothing for a play that never ends.
};

/// One input of a problem, already read. Safe to share between threads.
class Input {
 public:
  virtual ~Input() = default;

  /// The input's text, as a judge would give it.
  [[nodiscard]] virtual std::string text() const = 0;
  [[nodiscard]] virtual Answer solve(const Options& options, bool with_plan) const = 0;

  /// For a problem that also takes larger games: which of the contest's limits this is outside.
  [[nodiscard]] virtual std::optional<Text> beyond_contest() const { return std::nullopt; }
  /// Whether it is small enough for mistakes, for judging, and for a batch to take many at once.
  [[nodiscard]] virtual bool is_quick() const { return true; }

  /// What a program with these mistakes finds. Nothing if it never ends.
  [[nodiscard]] virtual std::optional<Answer> solve_with(const Mistakes& made) const = 0;
  /// Whether a search with these mistakes comes to this plan at all.
  [[nodiscard]] virtual bool tries(const Mistakes& made, const Plan& plan) const = 0;
  /// A user's plan, in the order in which it is shown. Throws `Error` if the rules forbid it.
  [[nodiscard]] virtual Plan checked(Plan plan) const = 0;
  /// A simulation ignores the plan.
  [[nodiscard]] virtual AnyPlay play(const Mistakes& made, const Plan& plan) const = 0;
};

}  // namespace bestplay
