#pragma once

#include <climits>
#include <vector>

namespace bestplay {

/// The choices of one play, each counted from 0: the piece of each turn, say.
using Plan = std::vector<int>;

/// What a search finds.
struct Best {
  long long score = 0;
  Plan plan{};
};

/// Thrown when a run has spent its steps. Under mistaken rules, a simulation may never end.
struct Endless {};

class StepBudget {
 public:
  explicit StepBudget(long long steps = LLONG_MAX) : left_(steps) {}

  /// Call it in every loop that a mistake could keep from ending.
  void spend() {
    if (--left_ < 0) throw Endless{};
  }

 private:
  long long left_;
};

/// What happened in one run, a `Step` a turn. The first is the position before any turn.
template <class Step>
class Trace : public StepBudget {
 public:
  /// Keeps nothing.
  Trace() = default;
  /// Keeps the steps in `kept`, unless that is null.
  Trace(long long budget, std::vector<Step>* kept) : StepBudget(budget), kept_(kept) {}

  /// Spends a step. `make` returns the `Step`, and is called only if the trace is kept.
  template <class Make>
  void step(const Make& make) {
    spend();
    if (kept_ != nullptr) kept_->push_back(make());
  }

 private:
  std::vector<Step>* kept_ = nullptr;
};

/// One input, played under one set of rules, with every step kept. Each problem calls its own
/// `Play`, and both its `observe` and its view read it.
template <class Given, class Rules, class Step>
struct PlayOf {
  Given input;
  Rules rules;
  bool by_true_rules = true;
  Plan plan{};
  std::vector<Step> steps{};  ///< By turn, from 0.

  [[nodiscard]] int turns() const { return static_cast<int>(steps.size()) - 1; }
};

}  // namespace bestplay
