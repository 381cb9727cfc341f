// What every game must do for the judge.
#include <algorithm>
#include <set>

#include "games/game.hpp"
#include "support/test.hpp"

namespace bestplay {
namespace {

class EveryGame : public testing::TestWithParam<const GameEntry*> {
 protected:
  const Exercise& exercise = GetParam()->exercise();
  Random random{1};

  [[nodiscard]] bool is_valid(const Case& input) const {
    NumberLines lines(bytes_from(exercise.format(input)), {});
    const auto puzzle = GetParam()->reader({})(lines, Reading::whole_file);
    return !puzzle->beyond_contest() && puzzle->as_case() == input &&
           exercise.parse(exercise.one_line(input)) == input;
  }
};

TEST_P(EveryGame, MakesOnlyValidInputs) {
  for (const Case& input : suite_of(exercise).inputs()) EXPECT_TRUE(is_valid(input));
  for (int round = 0; round < 40; ++round) {
    const Case input = any_shape(exercise, random);
    ASSERT_TRUE(is_valid(input) && is_valid(exercise.nearby(input, random)));
    for (const Case& simpler : exercise.simpler(input)) {
      ASSERT_TRUE(is_valid(simpler) && is_smaller(simpler, input)) << exercise.one_line(simpler);
    }
  }
}

TEST_P(EveryGame, WithNoMistakeTheVariantIsTheTrueGame) {
  const Model faultless = exercise.model({});
  for (int round = 0; round < 500; ++round) {
    const Case input = any_shape(exercise, random);
    ASSERT_EQ(faultless(input), exercise.answer(input)) << exercise.one_line(input);
  }
}

TEST_P(EveryGame, TheSuiteCatchesEveryMistakeThatIsNotListedAsHarmless) {
  const Suite suite = suite_of(exercise);
  const std::vector<Case> inputs = suite.inputs();
  EXPECT_LE(inputs.size(), 100);
  std::multiset<std::string> excused(suite.harmless.begin(), suite.harmless.end());
  excused.insert(suite.unseen.begin(), suite.unseen.end());
  std::multiset<std::string> uncaught;
  for (int index = 0; index < std::ssize(exercise.mistakes()); ++index) {
    const Model model = exercise.model({index});
    const auto catches = [&](const Case& input) { return model(input) != exercise.answer(input); };
    if (std::ranges::none_of(inputs, catches)) uncaught.insert(exercise.mistakes()[index].id);
  }
  EXPECT_EQ(uncaught, excused) << "run scripts/derive-suites";
}

TEST_P(EveryGame, GenRepeatsItselfAndFeedsSolve) {
  const Outcome outcome = Shell().run(fmt::format(
      "cmp <(bestplay gen {0} --count 50 --seed 7) <(bestplay gen {0} --count 50 --seed 7) && "
      "! cmp -s <(bestplay gen {0} --seed 7) <(bestplay gen {0} --seed 8) && "
      "bestplay gen {0} --count 50 | bestplay solve {0} --batch --strict | wc -l",
      GetParam()->id));
  EXPECT_EQ(outcome.out, "50\n");
}

TEST_P(EveryGame, RulesAndMistakesPrintInBothLanguages) {
  const Shell shell;
  const auto printed = [&](const std::string& command) {
    return shell.run(fmt::format("bestplay {} {}", command, GetParam()->id)).out;
  };
  const Statement statement = exercise.statement();
  EXPECT_THAT(printed("rules"), HasSubstr(exercise.format(statement.samples.back())));
  EXPECT_THAT(printed("rules --lang ko"), HasSubstr(statement.title.korean));
  EXPECT_THAT(printed("mistakes"), HasSubstr(exercise.mistakes().back().kind->id));
  EXPECT_THAT(printed("mistakes --lang ko --json"),
              HasSubstr(exercise.mistakes().front().plays_as_if.korean));
}

std::vector<const GameEntry*> all_games() {
  std::vector<const GameEntry*> games;
  for (const GameEntry& game : catalogue()) games.push_back(&game);
  return games;
}

INSTANTIATE_TEST_SUITE_P(Games, EveryGame, testing::ValuesIn(all_games()),
                         [](const auto& test) { return std::string(test.param->id); });

}  // namespace
}  // namespace bestplay
