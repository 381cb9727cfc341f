#include "support/problems.hpp"
#include "yut/fast/table_search.hpp"
#include "yut/problem.hpp"

namespace bestplay::yut {
namespace {

Model model_named(const std::string& id) {
  return problem_meant("yut").model({mistake_named(problem_meant("yut"), id)});
}

int best_of_every_plan(const Rules& rules, const State& state, std::span<const int> rolls) {
  int best = rolls.empty() ? state.score : 0;
  for (int piece = no_piece; piece < rules.pieces && !rolls.empty(); ++piece) {
    const Jump jump = jump_of(rules, state.squares[std::max(piece, 0)], rolls.front());
    if (const auto next = after_turn(rules, state, piece, jump)) {
      best = std::max(best, best_of_every_plan(rules, *next, rolls.subspan(1)));
    }
  }
  return best;
}

TEST(YutMistakes, GiveTheAnswersThatLearnersReport) {
  EXPECT_EQ(model_named("finished-piece-moves")("5 5 5 5 5 5 5 1 1 1"), Output(178));
  EXPECT_EQ(model_named("blocked-move-passes")("5 1 1 5 5 3 4 4 2 2"), Output(210));
  EXPECT_EQ(model_named("exact-goal-refused")("5 5 4 3 3 1 1 1 3 3"), Output(215));
}

TEST(YutMistakes, TheBoundedSearchEqualsTryingEveryPlan) {
  Random random(1);
  MistakeList<Rules> all;
  definition().add_mistakes(all);
  const int count = static_cast<int>(all.mistakes().size());
  const int misread = static_cast<int>(std::ranges::count(all.mistakes(), false, &Mistake::slip));
  for (int round = 0; round < 500; ++round) {
    Mistakes made{round / 2 % misread};
    if (round % 2 == 0) made.push_back(random.between(0, count - 1));
    const Rules rules = all.with(made);
    const std::vector<int> rolls = random_yut(random, 6).rolls;
    ASSERT_EQ(TableSearch(rules).best(rolls).score, best_of_every_plan(rules, {}, rolls))
        << problem_meant("yut").id_of(made) << ' ' << join(rolls, " ");
  }
}

TEST(YutMistakes, SlowCountsOfTheRarestMistakes) {
  const Problem& problem = problem_meant("yut");
  const InputSequence space = problem.every_input().value();
  const std::array models{model_named("finished-piece-moves"), model_named("never-blocks:b24")};
  std::array<int, 2> shown{};
  for (long long index = 0; index < space.size; ++index) {
    const std::string rolls = space.at(index).value();
    const Output answer = problem.answer(rolls);
    for (const int which : {0, 1}) shown[which] += models[which](rolls) != answer ? 1 : 0;
  }
  EXPECT_THAT(shown, ElementsAre(127, 52));
}

}  // namespace
}  // namespace bestplay::yut
