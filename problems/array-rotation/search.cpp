#include "kit/definition.hpp"
#include "rules.hpp"

namespace bestplay::array_rotation {
namespace {

void require_legal(const Puzzle& puzzle, const Plan& plan) {
  if (is_tried(puzzle, plan, {})) return;
  fail("a plan gives the order of the rotations: each number from 1 to {} once",
       "회전 연산의 순서를 1부터 {}까지의 번호로 한 번씩 적어야 합니다", puzzle.rotations.size());
}

PlanList list_plans(const Puzzle& puzzle) {
  const int count = static_cast<int>(puzzle.rotations.size());
  PlanList plans(PlanList::lowest, {{"K", count}});
  const auto first = plans.places("starting with rotation", count);
  const auto last = plans.places("ending with rotation", count);
  Trace<Step> unkept;
  for (const Plan& order : every_order(puzzle))
    plans.add(play(puzzle, order, {}, unkept), first(order.front()) | last(order.back()));
  return plans;
}

}  // namespace

void add_search(Definition<Play>& definition) {
  definition.search = {.goal = Goal::minimum,
                       .find = search,
                       .play = play,
                       .tries = is_tried,
                       .require_legal = require_legal};
  definition.list_plans = list_plans;
}

}  // namespace bestplay::array_rotation
