#include "kit/definition.hpp"
#include "rules.hpp"

namespace bestplay::paper_squares {
namespace {

void require_legal(const Sheet& sheet, const Plan& plan) {
  if (is_tried(sheet, plan, {})) return;
  fail("a plan gives the size for each next uncovered 1, and must cover them all by the rules",
       "아직 덮지 않은 첫 번째 1에 붙일 색종이의 크기를 차례로 적어, 규칙대로 1을 모두 덮어야 "
       "합니다");
}

void add_covers(const Sheet& sheet, const Pasting& now, PlanList::Family of_size, PlanList& plans) {
  if (now.uncovered.none()) {
    int pasted = 0;
    PlanList::Kinds kinds = 0;
    for (int size = 1; size <= largest_size; ++size) {
      pasted += now.used[size];
      kinds |= now.used[size] > 0 ? of_size(size - 1) : 0;
    }
    plans.add(pasted, kinds);
    return;
  }
  const Sizes sizes = sizes_to_try(sheet, now, {});
  for (int size = largest_size; size > 0; --size) {
    if (sizes[size]) add_covers(sheet, now.with(size), of_size, plans);
  }
}

PlanList list_plans(const Sheet& sheet) {
  PlanList plans(PlanList::lowest, {});
  add_covers(sheet, Pasting(sheet), plans.options("a square of size", "12345"), plans);
  plans.add_giving_up();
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

}  // namespace bestplay::paper_squares
