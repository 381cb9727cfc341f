#include "fast/solver.hpp"
#include "kit/definition.hpp"
#include "rules.hpp"

namespace bestplay::game_2048 {
namespace {

/// Opposite moves make the same blocks, so of the last move only the axis can matter, and no one
/// plan is ever the only best.
PlanList list_plans(const Board& start) {
  PlanList plans(PlanList::highest, {{"N", start.rows()}});
  plans.forget_first_and_last();
  // Not at every size: that would take four boards of each, and large ones are slow to check.
  const auto first_move = plans.places("a first move in direction", 4);
  const auto any_move = plans.options("a move", "URDL");
  const Rules rules;
  const std::function<void(const Board&, int, PlanList::Kinds)> go_on =
      [&](const Board& board, int made, PlanList::Kinds kinds) {
        if (made == rules.moves) return plans.add(largest(board, rules), kinds);
        const bool is_last = made + 1 == rules.moves;
        for (int way = 0; way < (is_last ? 2 : 4); ++way) {
          Board next = board;
          move(next, headings[way], rules);
          go_on(next, made + 1,
                kinds | (made == 0 ? first_move(way) : 0) | (is_last ? 0 : any_move(way)));
        }
      };
  go_on(start, 0, 0);
  return plans;
}

}  // namespace

void add_search(Definition<Play>& definition) {
  definition.search = {.goal = Goal::maximum,
                       .plan_letters = "URDL",
                       .find = search,
                       .play = play,
                       .tries = is_tried,
                       .find_fast = find_fast};
  definition.list_plans = list_plans;
}

}  // namespace bestplay::game_2048
