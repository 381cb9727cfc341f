#include "search.hpp"

#include "kit/definition.hpp"
#include "kit/rules/choices.hpp"

namespace bestplay::baseball {

Orders::Orders(const Game& game, Fixed fixed) : fixed_(fixed) {
  for (int player = 0; player < players; ++player) {
    int& twin = twin_of_[player];
    const auto agrees = [&](const Inning& inning) { return inning[twin] == inning[player]; };
    while (twin < player && (twin == fixed.player || !std::ranges::all_of(game, agrees))) ++twin;
    if (player != fixed.player) free_.push_back(twin);
  }
  std::ranges::sort(free_);
}

bool Orders::advance() {
  return std::next_permutation(free_.begin(), free_.end());
}

Inning Orders::by_slot(const Inning& inning) const {
  Inning results;
  results[fixed_.slot] = inning[fixed_.player];
  for (int index = 0; index < players - 1; ++index)
    results[index < fixed_.slot ? index : index + 1] = inning[free_[index]];
  return results;
}

Plan Orders::plan() const {
  constexpr int placed = -1;
  std::array waiting = twin_of_;
  waiting[fixed_.player] = placed;
  Plan plan;
  for (const int twin : free_) {
    plan.push_back(static_cast<int>(std::ranges::find(waiting, twin) - waiting.begin()));
    waiting[plan.back()] = placed;
  }
  plan.insert(plan.begin() + fixed_.slot, fixed_.player);
  return plan;
}

bool Orders::skips_some() const {
  return std::ranges::any_of(free_, [&](int twin) { return std::ranges::count(free_, twin) > 1; });
}

namespace {

int score_of(const Game& game, const Orders& order, const Rules& rules, const Outcomes& outcomes) {
  State state;
  for (const Inning& inning : game) {
    if (state.outs > 0) state = next_inning(state, rules);
    state = after_inning(state, order.by_slot(inning), outcomes);
  }
  return state.score;
}

PlanList list_plans(const Game& game) {
  PlanList plans(PlanList::highest, {});
  const Rules rules;
  const Outcomes outcomes = outcomes_of(rules);
  Orders order(game, rules.fixed);
  const bool has_ties = order.skips_some();
  for (bool more = true; more; more = order.advance()) {
    const int score = score_of(game, order, rules, outcomes);
    plans.add(score);
    if (has_ties) plans.add(score);  // It stands for several orders, so it is not the only best.
  }
  return plans;
}

void require_legal(const Game& /*game*/, const Plan& plan) {
  if (is_one_order(plan, {})) return;
  fail("a plan is the batting order: each of the players 1 to 9 once, with player 1 fourth",
       "타순을 적어야 합니다. 1번부터 9번 선수를 한 번씩 쓰고, 1번 선수를 네 번째에 둡니다");
}

}  // namespace

Best best_of_all_orders(const Game& game, const Rules& rules) {
  const Outcomes outcomes = outcomes_of(rules);
  Orders order(game, rules.fixed);
  Best best{-1};
  for (bool more = true; more; more = order.advance()) {
    const int score = score_of(game, order, rules, outcomes);
    if (score > best.score) best = {score, order.plan()};
  }
  return best;
}

bool is_one_order(const Plan& plan, const Rules& rules) {
  return std::ranges::is_permutation(plan, first_combination(players)) &&
         plan[rules.fixed.slot] == rules.fixed.player;
}

void add_search(Definition<Play>& definition) {
  definition.search = {.goal = Goal::maximum,
                       .find = [](const Game& game, const Rules& rules,
                                  StepBudget&) { return rules.choose(game, rules); },
                       .play = play,
                       .tries = [](const Game&, const Plan& plan,
                                   const Rules& rules) { return rules.allows(plan, rules); },
                       .require_legal = require_legal};
  definition.list_plans = list_plans;
}

}  // namespace bestplay::baseball
