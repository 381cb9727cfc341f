#include "castle/problem.hpp"

namespace bestplay::castle {
namespace {

PlanList list_plans(const Game& game) {
  const Size size = size_of(game);
  PlanList plans(PlanList::highest, {{"M", size.columns}, {"N", size.rows}, {"D", size.range}});
  const auto left = plans.places("the left archer in column", size.columns);
  const auto middle = plans.places("the middle archer in column", size.columns);
  const auto right = plans.places("the right archer in column", size.columns);
  const Rules rules;
  const Aim aim = rules.aim(game, rules);
  Trace<Turn> unkept;
  Plan at = first_combination(contest_archers);
  for (bool more = true; more; more = next_combination(at, size.columns)) {
    Board enemies = game.board;
    plans.add(play_out({enemies, at, aim, rules}, size, unkept),
              left(at[0]) | middle(at[1]) | right(at[2]));
  }
  return plans;
}

}  // namespace

void add_search(Definition<Play>& definition) {
  definition.search = {.goal = Goal::maximum, .find = search, .play = play, .tries = is_tried};
  definition.list_plans = list_plans;
}

}  // namespace bestplay::castle
