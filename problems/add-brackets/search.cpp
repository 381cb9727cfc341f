#include "kit/definition.hpp"
#include "rules.hpp"

namespace bestplay::add_brackets {
namespace {

void require_legal(const Expression& expression, const Plan& plan) {
  if (is_tried(expression, plan, {})) return;
  fail(
      "a plan lists the operators that get brackets, counted from 1, in rising order and with no "
      "two in a row; this expression has {}",
      "괄호로 묶을 연산자의 번호(1부터)를 작은 것부터 적어야 합니다. 이웃한 두 연산자는 함께 묶을 "
      "수 없고, 이 수식의 연산자는 {}개입니다",
      expression.operators());
}

/// Brackets round the first operator change nothing, so those plans are left out.
PlanList list_plans(const Expression& expression) {
  PlanList plans(PlanList::highest, {{"N", 2 * expression.operators() + 1}});
  const auto bracket = plans.places("brackets round operator", expression.operators());
  for (const Plan& plan : every_placing(expression)) {
    if (plan.empty() || plan.front() > 0) plans.add(score_of(expression, plan, {}), bracket(plan));
  }
  return plans;
}

}  // namespace

void add_search(Definition<Play>& definition) {
  definition.search = {.goal = Goal::maximum,
                       .find = search,
                       .play = play,
                       .tries = is_tried,
                       .require_legal = require_legal};
  definition.list_plans = list_plans;
}

}  // namespace bestplay::add_brackets
