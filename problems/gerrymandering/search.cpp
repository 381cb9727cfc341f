#include "kit/definition.hpp"
#include "rules.hpp"

namespace bestplay::gerrymandering {
namespace {

void require_legal(const City& city, const Plan& plan) {
  if (std::ssize(plan) == city.size() && a_of(plan) != 0 && a_of(plan) != city.all()) return;
  fail("a plan gives each district's constituency in order: {} letters, with both A and B",
       "1번 구역부터 차례로 선거구를 {}개 적어야 합니다. A와 B가 모두 있어야 합니다", city.size());
}

/// Swapping the constituencies changes nothing, so the last district stays in B.
PlanList list_plans(const City& city) {
  PlanList plans(PlanList::lowest, {{"N", city.size()}});
  const auto smaller = plans.places("a smaller side of size", city.size() / 2);
  const auto in_a = plans.places("the last district apart from district", city.size() - 1);
  for (Districts a = 1; a < only(city.size() - 1); ++a) {
    const std::optional<int> difference = difference_with(city, a, {});
    if (!difference) continue;
    PlanList::Kinds kinds = smaller(std::min(std::popcount(a), city.size() - std::popcount(a)) - 1);
    for (const int number : numbers_of(a)) kinds |= in_a(number - 1);
    plans.add(*difference, kinds);
  }
  plans.add_giving_up();
  return plans;
}

}  // namespace

void add_search(Definition<Play>& definition) {
  definition.search = {.goal = Goal::minimum,
                       .plan_letters = "AB",
                       .find = search,
                       .play = play,
                       .tries = is_tried,
                       .require_legal = require_legal};
  definition.list_plans = list_plans;
}

}  // namespace bestplay::gerrymandering
