#include "fast/solver.hpp"
#include "kit/definition.hpp"
#include "rules.hpp"

namespace bestplay::chicken_delivery {
namespace {

void require_legal(const City& city, const Plan& plan) {
  if (is_tried(city, plan, {})) return;
  fail("a plan names the shops to keep: up to {} of A to {}, lettered in reading order",
       "남길 치킨집을 A~{1} 중에서 겹치지 않게 {0}곳까지 적어야 합니다. 알파벳은 입력에 나온 "
       "순서입니다",
       city.most_kept, static_cast<char>('A' + shop_count(city) - 1));
}

PlanList list_plans(const City& city) {
  PlanList plans(PlanList::lowest,
                 {{"shops", shop_count(city)}, {"M", city.most_kept}, {"N", city.side}});
  const auto shop = plans.places("shop", shop_count(city));
  const Rules rules;
  Trace<Step> unkept;
  for (const Plan& kept : rules.choices(city))
    plans.add(play(city, kept, rules, unkept), shop(kept));
  return plans;
}

}  // namespace

void add_search(Definition<Play>& definition) {
  definition.search = {.goal = Goal::minimum,
                       .plan_letters = "ABCDEFGHIJKLM",
                       .find = search,
                       .play = play,
                       .tries = is_tried,
                       .require_legal = require_legal,
                       .find_fast = find_fast};
  definition.list_plans = list_plans;
}

}  // namespace bestplay::chicken_delivery
