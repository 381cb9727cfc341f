#include "fast/solver.hpp"
#include "kit/definition.hpp"
#include "kit/rules/choices.hpp"
#include "rules.hpp"

namespace bestplay::start_and_link {
namespace {

void require_legal(const Synergy& table, const Plan& plan) {
  if (is_tried(table, plan, {})) return;
  fail("a plan gives each player's team in order: {0} of S (Start) and {0} of L (Link)",
       "1번부터 차례로 팀을 적어야 합니다. S(스타트) {0}개와 L(링크) {0}개가 필요합니다",
       table.rows() / 2);
}

/// Swapping the teams changes nothing, so the first player stays in Start.
PlanList list_plans(const Synergy& table) {
  const int all = table.rows();
  PlanList plans(PlanList::lowest, {{"N", all}});
  const auto in_start = plans.places("Start with player", all);
  const auto in_link = plans.places("Link with player", all);
  const PlanList::Kinds all_in_link = in_link(first_combination(all));
  // A pair within Start is in two of these sums, a pair within Link in none, and any other in one.
  std::vector<int> sums(all);
  int total = 0;
  for (const Cell pair : table.cells()) {
    sums[pair.row] += table[pair];
    sums[pair.column] += table[pair];
    total += table[pair];
  }
  Plan start = first_combination(all / 2);
  for (; start.front() == 0; next_combination(start, all)) {
    int lead = -total;
    for (const int player : start) lead += sums[player];
    plans.add(std::abs(lead), in_start(start) | (all_in_link & ~in_link(start)));
  }
  return plans;
}

}  // namespace

void add_search(Definition<Play>& definition) {
  definition.search = {.goal = Goal::minimum,
                       .plan_letters = "SL",
                       .find = search,
                       .play = play,
                       .tries = is_tried,
                       .require_legal = require_legal,
                       .find_fast = find_fast};
  definition.list_plans = list_plans;
}

}  // namespace bestplay::start_and_link
