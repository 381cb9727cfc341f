#include "fast/solver.hpp"
#include "kit/definition.hpp"
#include "rules.hpp"

namespace bestplay::laboratory {
namespace {

void require_legal(const Map& map, const Plan& plan) {
  if (is_tried(map, plan, {})) return;
  fail("a plan is six numbers: the row and the column, from 1, of three different empty cells",
       "서로 다른 빈칸 세 곳의 행과 열을 1부터 세어, 수 여섯 개로 적어야 합니다");
}

PlanList list_plans(const Map& given) {
  PlanList plans(PlanList::highest, {{"N", given.rows()}, {"M", given.columns()}});
  const auto row = plans.places("a wall in row", given.rows());
  const auto column = plans.places("a wall in column", given.columns());
  const Rules rules;
  Map map = given;
  visit_choices(given, rules, [&](const Walls& walls) {
    PlanList::Kinds kinds = 0;
    for (const Cell wall : walls) kinds |= row(wall.row) | column(wall.column);
    plans.add(try_walls(map, given, walls, rules), kinds);
    return false;
  });
  return plans;
}

}  // namespace

void add_search(Definition<Play>& definition) {
  definition.search = {.goal = Goal::maximum,
                       .find = search,
                       .play = play,
                       .tries = is_tried,
                       .require_legal = require_legal,
                       .find_fast = find_fast};
  definition.list_plans = list_plans;
}

}  // namespace bestplay::laboratory
