#include "yut/fast/solvers.hpp"
#include "yut/fast/table_search.hpp"
#include "yut/problem.hpp"

namespace bestplay::yut {
namespace {

/// Waiting pieces are alike, so only the first of them is tried.
PlanList list_plans(const Game& game) {
  const Rules rules;
  PlanList plans(PlanList::highest, {});
  std::vector<PlanList::Family> piece_on;
  std::vector<PerSquare<Jump>> jumps(game.rolls.size());
  for (std::size_t turn = 0; turn < game.rolls.size(); ++turn) {
    piece_on.push_back(plans.places(fmt::format("turn {} by piece", turn + 1), rules.pieces));
    for (SquareId from = 0; from < contest_board_size; ++from) {
      if (from != goal) jumps[turn][from] = jump_of(rules, from, game.rolls[turn]);
    }
  }
  const std::function<void(const State&, PlanList::Kinds)> go_on = [&](const State& state,
                                                                       PlanList::Kinds kinds) {
    if (is_over(game, rules, state)) return plans.add(state.score, kinds);
    for (int piece = 0; piece < std::min(rules.pieces, state.entered + 1); ++piece) {
      const auto next = after_turn(rules, state, piece, jumps[state.turn][state.squares[piece]]);
      if (next) go_on(*next, kinds | piece_on[state.turn](piece));
    }
  };
  go_on({}, 0);
  return plans;
}

}  // namespace

void add_search(Definition<Play>& definition) {
  definition.search = {
      .goal = Goal::maximum,
      .find = [](const Game& game, const Rules& rules,
                 StepBudget&) { return TableSearch(rules).best(game.rolls); },
      .play = play,
      .require_legal = [](const Game& game, const Plan& plan) { legal_moves(game, plan); }};
  definition.list_plans = list_plans;
}

}  // namespace bestplay::yut
