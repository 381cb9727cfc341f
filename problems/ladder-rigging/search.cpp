#include "fast/solver.hpp"
#include "kit/definition.hpp"
#include "rules.hpp"

namespace bestplay::ladder_rigging {
namespace {

void require_legal(const Ladder& ladder, const Plan& plan) {
  if (is_tried(ladder, plan, {})) return;
  fail("a plan is up to three new rungs, each as a and b, none of them touching another rung",
       "새 가로선을 세 개까지 a, b 순서로 적어야 합니다. 다른 가로선과 겹치거나 닿으면 안 됩니다");
}

/// The plans of the fewest rungs: those of more never matter.
PlanList list_plans(const Ladder& ladder) {
  PlanList plans(PlanList::lowest, {{"N", ladder.columns()}, {"H", ladder.rows()}});
  const auto top = plans.option("a rung on the top level");
  const auto bottom = plans.option("a rung on the bottom level");
  const auto first_site = plans.option("a rung at the top left");
  const auto last_site = plans.option("a rung at the bottom right");
  const auto gap = plans.places("a rung in gap", ladder.columns() - 1);
  const Rules rules;
  Rigging rigging{ladder, rules};
  const std::function<void(int, PlanList::Kinds)> go_on = [&](int left, PlanList::Kinds kinds) {
    const int astray = walkers_astray(rigging.ladder, rules);
    if (astray == 0) return plans.add(std::ssize(rigging.added), kinds);
    if (astray > 2 * left) return;
    for (const Cell site : ladder.cells()) {
      if (!rigging.may_add(site)) continue;
      PlanList::Kinds own = gap(site.column);
      if (site.row == 0) own |= top | (site.column == 0 ? first_site : 0);
      if (site.row == ladder.rows() - 1)
        own |= bottom | (site.column == ladder.columns() - 2 ? last_site : 0);
      rigging.add(site);
      go_on(left - 1, kinds | own);
      rigging.take_back();
    }
  };
  if (const long long fewest = find_fast(ladder).score; fewest >= 0) {
    go_on(static_cast<int>(fewest), 0);
  }
  plans.add_giving_up();
  return plans;
}

}  // namespace

void add_search(Definition<Play>& definition) {
  definition.search = {.goal = Goal::minimum,
                       .find = search,
                       .play = play,
                       .tries = is_tried,
                       .require_legal = require_legal,
                       .find_fast = find_fast};
  definition.list_plans = list_plans;
}

}  // namespace bestplay::ladder_rigging
