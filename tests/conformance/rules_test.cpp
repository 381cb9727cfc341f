// What every problem's rules, mistakes and replays must do.
#include <algorithm>
#include <cstdlib>
#include <set>

#include "os/files.hpp"
#include "report/picture/html.hpp"
#include "report/problem/replay.hpp"
#include "support/problems.hpp"

namespace bestplay {
namespace {

using Rulebook = ProblemTest;

TEST_P(Rulebook, WithNoMistakeItGivesTheSolversAnswer) {
  const Model faultless = problem.model({});
  for (int round = 0; round < 100; ++round) {
    const std::string input = problem.random_input(random);
    ASSERT_EQ(faultless(input), problem.answer(input)) << input;
    ASSERT_EQ(make_replay(problem, *problem.read(input), {}).sides[0].output, problem.answer(input))
        << "playing the best plan gives another answer:\n"
        << input;
  }
}

TEST_P(Rulebook, EveryMistakeReplacesAStepAndIsToldInBothLanguages) {
  const auto is_translated = [](const Text& words) {
    return !words.english.empty() && words.korean != words.english;
  };
  const auto is_kind_of_edit = [](Mend mend) { return mend < Mend::in_reading; };
  ASSERT_FALSE(problem.mistakes().empty());
  for (const Mistake& mistake : problem.mistakes()) {
    EXPECT_TRUE(mistake.conflicts_with(mistake)) << mistake.id << " replaces no step";
    EXPECT_TRUE(is_translated(mistake.plays_as_if) && is_translated(mistake.kind->rule) &&
                is_translated(mistake.kind->where))
        << mistake.id;
    EXPECT_TRUE(std::ranges::any_of(mistake.kind->mends, is_kind_of_edit))
        << mistake.id << " names no kind of edit that mends it";
  }
}

/// The first example, by the rules in both languages, and then with the first mistake that shows.
TEST_P(Rulebook, PlaythroughIsAsRecorded) {
  const auto input = problem.read(problem.about().examples.front());
  const auto replay = [&](const Mistakes& made, Language language, int turns) {
    return for_terminal(draw_replay(make_replay(problem, *input, {.mistakes = made}), {1, turns}),
                        {language}) +
           '\n';
  };
  std::string played = replay({}, Language::english, 40) + replay({}, Language::korean, 1);
  for (int index = 0; index < std::ssize(problem.mistakes()); ++index) {
    if (problem.model({index})(input->text()) == problem.answer(input->text())) continue;
    played += replay({index}, Language::english, 3);
    break;
  }
  const std::string path = fmt::format("{}/problems/{}/playthrough.txt", BESTPLAY_SOURCE_DIR,
                                       id == "blank" ? "_blank" : id);
  if (std::getenv("BESTPLAY_RECORD") != nullptr) write_file(path, played);
  EXPECT_EQ(played, read_file(path, SIZE_MAX))
      << "if this is meant, run scripts/record-playthroughs";
}

using RulebookHeavy = ProblemTest;

TEST_P(RulebookHeavy, TheSuiteCatchesEveryMistakeThatIsNotListedAsHarmless) {
  const Suite suite = suite_of(problem);
  const std::vector<std::string> inputs = suite.inputs();
  EXPECT_LE(inputs.size(), 300);
  std::multiset<std::string> excused(suite.harmless.begin(), suite.harmless.end());
  excused.insert(suite.unseen.begin(), suite.unseen.end());
  std::multiset<std::string> uncaught;
  for (int index = 0; index < std::ssize(problem.mistakes()); ++index) {
    const Model model = problem.model({index});
    const auto catches = [&](const std::string& input) {
      return model(input) != problem.answer(input);
    };
    if (std::ranges::none_of(inputs, catches)) uncaught.insert(problem.mistakes()[index].id);
  }
  EXPECT_EQ(uncaught, excused) << "run scripts/derive-suites " << id;
  std::vector<std::string> required = problem.about().examples;
  for (const bestplay::Test& landmark : problem.landmarks()) required.push_back(landmark.input);
  EXPECT_THAT(inputs, testing::IsSupersetOf(required)) << "run scripts/derive-suites " << id;
}

// Whatever the mistake, the side that does better is shown in full, and the difference is told.
TEST_P(RulebookHeavy, EveryMistakeThatChangesTheAnswerIsShownDoingSo) {
  const std::vector<std::string> suite = suite_of(problem).inputs();
  const Goal goal = problem.answer_form().goal;
  for (int index = 0; index < std::ssize(problem.mistakes()); index += index < 200 ? 1 : 16) {
    const Model model = problem.model({index});
    const auto input = std::ranges::find_if(
        suite, [&](const std::string& one) { return model(one) != problem.answer(one); });
    if (input == suite.end()) continue;
    const Replay replay = make_replay(problem, *problem.read(*input), {.mistakes = {index}});
    const std::string& mistake = problem.mistakes()[index].id;
    const std::optional<Output> wrong = model(*input);
    const bool wrong_is_better =
        goal != Goal::none && wrong &&
        is_better(goal, *wrong->number(), *problem.answer(*input).number());
    if (goal == Goal::none || wrong_is_better) {
      EXPECT_EQ(replay.sides[1].output, wrong) << mistake;
    }
    if (!wrong_is_better) {
      EXPECT_EQ(replay.sides[0].output, problem.answer(*input)) << mistake;
    }
    EXPECT_TRUE(replay.parting || !replay.no_parting.empty()) << mistake;
    EXPECT_THAT(as_page(draw_replay(replay, opening_turns(replay, 10)), {}, Language::korean),
                HasSubstr(mistake));
  }
}

FOR_EVERY_PROBLEM(Rulebook);
FOR_EVERY_PROBLEM(RulebookHeavy);

}  // namespace
}  // namespace bestplay
