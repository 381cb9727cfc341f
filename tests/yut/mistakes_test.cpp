#include "games/yut/mistakes.hpp"

#include <algorithm>

#include "games/yut/exercise.hpp"
#include "support/test.hpp"

namespace bestplay::yut {
namespace {

Model model_named(const std::string& id) {
  const std::vector<Mistake>& all = exercise().mistakes();
  return exercise().model(
      {static_cast<int>(std::ranges::find(all, id, &Mistake::id) - all.begin())});
}

int best_of_every_plan(const VariantGame& game, const VariantState& state,
                       std::span<const int> rolls) {
  int best = rolls.empty() ? state.score : 0;
  for (int piece = VariantGame::pass; piece < game.rules().pieces && !rolls.empty(); ++piece) {
    if (const auto next = game.step(state, piece, rolls.front())) {
      best = std::max(best, best_of_every_plan(game, *next, rolls.subspan(1)));
    }
  }
  return best;
}

TEST(YutMistakes, GiveTheAnswersThatLearnersReport) {
  EXPECT_EQ(model_named("finished-piece-moves")({5, 5, 5, 5, 5, 5, 5, 1, 1, 1}), 178);
  EXPECT_EQ(model_named("blocked-move-passes")({5, 1, 1, 5, 5, 3, 4, 4, 2, 2}), 210);
  EXPECT_EQ(model_named("exact-goal-refused")({5, 5, 4, 3, 3, 1, 1, 1, 3, 3}), 215);
}

TEST(YutMistakes, TheBoundedSearchEqualsTryingEveryPlan) {
  Random random(1);
  const int count = static_cast<int>(variations().mistakes().size());
  const int misread =
      static_cast<int>(std::ranges::count(variations().mistakes(), false, &Mistake::slip));
  for (int round = 0; round < 500; ++round) {
    Mistakes made{round / 2 % misread};
    if (round % 2 == 0) made.push_back(random.between(0, count - 1));
    const VariantGame game(variations().with(made));
    const std::vector<int> rolls = random_yut(random, 6).rolls;
    ASSERT_EQ(game.best(rolls).score, best_of_every_plan(game, {}, rolls))
        << id_of(exercise(), made) << ' ' << join(rolls, " ");
  }
}

TEST(YutMistakes, SlowCountsOfTheRarestMistakes) {
  const SearchSpace space = exercise().search_space();
  const std::array models{model_named("finished-piece-moves"), model_named("never-blocks:b24")};
  std::array<int, 2> shown{};
  for (long long index = 0; index < space.size; ++index) {
    const Case rolls = space.at(index);
    const int answer = exercise().answer(rolls);
    for (const int which : {0, 1}) shown[which] += models[which](rolls) != answer ? 1 : 0;
  }
  EXPECT_THAT(shown, ElementsAre(127, 52));
}

}  // namespace
}  // namespace bestplay::yut
