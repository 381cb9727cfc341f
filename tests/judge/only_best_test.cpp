// A search that skips one kind of choice, at one size only, must fail its suite.
#include "judge/suites/only_best.hpp"

#include <set>

#include "castle/input.hpp"
#include "kit/problem.hpp"
#include "kit/rules/plan_list.hpp"
#include "support/problems.hpp"

namespace bestplay {
namespace {

TEST(PlanList, AKindIsNeededOnlyIfEveryBestPlanIsOfIt) {
  PlanList plans(PlanList::highest, {{"N", 4}});
  const auto door = plans.places("door", 3);
  plans.add(5, door(0) | door(1));
  plans.add(2, door(0) | door(2));
  plans.add(5, door(1) | door(2));
  EXPECT_THAT(plans.cases_of(plans.needed()), ElementsAre("door 2 of 3"));
  EXPECT_EQ(plans.shortfall(door(0)), (PlanList::Shortfall{0, 1}));
  plans.add(6, door(2));
  EXPECT_THAT(plans.cases_of(plans.needed()), ElementsAre("the last plan at N = 4", "door 3 of 3"));
  EXPECT_EQ(plans.shortfall(door(0)), (PlanList::Shortfall{1, 2}));
}

using ChoicesHeavy = ProblemTest;

TEST_P(ChoicesHeavy, ASearchListsPlansWhoseBestIsTheAnswer) {
  const bool is_search = problem.answer_form().goal != Goal::none;
  if (!is_search && problem.plans_of(problem.about().examples.front()).plan_count() == 0) return;
  for (int seed = 0; seed < 40; ++seed) {
    const std::string input = seeded_input(problem, seed);
    Output best;
    for (const long long score : problem.plans_of(input).best_scores()) {
      best.add_line(score == INT_MAX ? -1 : score);
    }
    EXPECT_EQ(best, problem.answer(input)) << "mend list_plans; the input is\n" << input;
  }
}

TEST_P(ChoicesHeavy, TheSuiteNeedsEachKindOfChoiceAtEachSize) {
  std::set<std::string> met;
  for (const std::string& input : suite_of(problem).inputs()) {
    std::ranges::copy(cases_met_by(problem, input), std::inserter(met, met.end()));
  }
  for (int seed = 0; seed < 100; ++seed) {
    const PlanList plans = problem.plans_of(seeded_input(problem, seed));
    for (const std::string& name : plans.cases_of(plans.avoidable())) {
      const bool is_excused = problem.folder()["suite.txt"].find("found that needs " + name +
                                                                 '\n') != std::string_view::npos;
      EXPECT_TRUE(met.contains(name) || is_excused) << name << ": run scripts/derive-suites " << id;
    }
  }
}

FOR_EVERY_PROBLEM(ChoicesHeavy);

TEST(SuitesHeavy, CatchACastleProgramThatSkipsAPlacementAtOneWidth) {
  const auto& problem = problem_meant("castle");
  const std::vector<std::string> suite = suite_of(problem).inputs();
  const auto is_caught = [&](int width, const std::function<bool(std::span<const int>)>& skips) {
    castle::Rules rules;
    rules.tries = [&](std::span<const int> at, castle::Size) { return !skips(at); };
    return std::ranges::any_of(suite, [&](const std::string& input) {
      StepBudget unlimited;
      return split(input, ' ')[1] == std::to_string(width) &&
             castle::search(castle::input_of(problem.values_of(input)), rules, unlimited).score !=
                 problem.answer(input);
    });
  };
  for (int width = 3; width <= 15; ++width) {
    EXPECT_TRUE(is_caught(width, [](auto at) { return at[2] == 2; })) << width;
    EXPECT_TRUE(is_caught(width, [&](auto at) { return at[0] == width - 3; })) << width;
    EXPECT_TRUE(is_caught(width, [&](auto at) { return at[1] == width / 2; })) << width;
  }
}

}  // namespace
}  // namespace bestplay
