// The worst cases of every problem, their recipes, and the search that finds them.
#include "kit/problem.hpp"
#include "kit/suite.hpp"
#include "support/check.hpp"
#include "support/problems.hpp"

namespace bestplay {
namespace {

using WorstCases = ProblemTest;

TEST_P(WorstCases, AreAFewValidInputsOfTheSuite) {
  const std::vector<StoredTest> stored = stored_tests(problem, "worst-cases.txt");
  EXPECT_THAT(stored.size(), testing::AllOf(testing::Ge(1), testing::Le(5)))
      << "see scripts/find-worst-cases in CONTRIBUTING.md";
  const std::vector<std::string> suite = suite_of(problem).inputs();
  for (const auto& [recipe, purpose] : stored) {
    const std::string input = input_from_recipe(problem, recipe);
    EXPECT_FALSE(problem.read(input)->beyond_contest()) << purpose;
    EXPECT_EQ(std::ranges::count(suite, input), 1) << purpose;
  }
}

TEST_P(WorstCases, ComeAfterTheInputsThatRevealMistakes) {
  const std::vector<bestplay::Test> suite = suite_of(problem).tests;
  for (std::size_t at = 0; const StoredTest& derived : stored_tests(problem, "suite.txt")) {
    ASSERT_EQ(suite.at(at++).purpose, derived.purpose);
  }
}

FOR_EVERY_PROBLEM(WorstCases);

TEST(Recipes, OverwriteNumbersAndRectangles) {
  const Problem& ramps = problem_meant("ramps");
  EXPECT_EQ(input_from_recipe(ramps, "3 1 1 1 1 1 1 1 1 1 1; heights 2-3 1-2 = 7 8; L = 2"),
            "3 2\n1 1 1\n7 8 1\n8 7 1\n");
  EXPECT_EQ(input_from_recipe(problem_meant("marble-escape"),
                              "3 6 ###### #RB.O# ######; box 2-2 4-4 = #"),
            "3 6\n######\n#RB#O#\n######\n");
  EXPECT_THROW((void)input_from_recipe(ramps, "2 1 1 1 1 1; heights 1-3 1-1 = 7"), Error);
  EXPECT_THROW((void)input_from_recipe(ramps, "2 1 1 1 1 1; heights 1-1 1-1 ="), Error);
}

/// The calls of a depth-first search in Moving Pipes that leaves at once if the goal is a wall.
long long pipe_search_calls(const Grid<int>& house) {
  const int side = house.rows();
  if (house[{side - 1, side - 1}] != 0) return 0;
  Grid<std::array<long long, 3>> ways(side + 1, side);  // Lying, standing, diagonal; a row down.
  ways[{1, 1}][0] = 1;
  long long calls = 1;
  for (const auto [row, column] : house.cells()) {
    if (column < 2 || house[{row, column}] != 0) continue;
    const auto& left = ways[{row + 1, column - 1}];
    const auto& above = ways[{row, column}];
    const auto& corner = ways[{row, column - 1}];
    const bool is_clear = row > 0 && house[{row - 1, column}] + house[{row, column - 1}] == 0;
    const auto& here = ways[{row + 1, column}] = {left[0] + left[2], above[1] + above[2],
                                                  is_clear ? corner[0] + corner[1] + corner[2] : 0};
    calls += here[0] + here[1] + here[2];
  }
  return calls;
}

TEST(WorstCase, OfMovingPipesCostsASearchAsMuchAsAGoalWalledIn) {
  const auto& pipes = problem_meant("moving-pipes");
  long long most = 0;
  for (const std::string& input : pipes.suite_inputs()) {
    most = std::max(most, pipe_search_calls(pipes.values_of(input).table("house")));
  }
  Grid<int> walled_in(16, 16);
  walled_in[{14, 15}] = walled_in[{15, 14}] = 1;
  EXPECT_GE(most, pipe_search_calls(walled_in));
}

// It needs over ten times its limit.
TEST(WorstCaseSlow, OfMovingPipesStopsASearchOfEveryWay) {
  const auto edits = read_edited_programs(problem_meant("moving-pipes").folder());
  const auto edit = std::ranges::find(edits, "follows-every-way-in-python", &EditedProgram::name);
  ASSERT_NE(edit, edits.end());
  EXPECT_EQ(report_on(edit->file, edit->source, "moving-pipes")["verdict"], "time_limit");
}

/// In Fishing King, by the sharks that swim left or right, once whole round trips are cut.
long long cells_swum_sideways(const Values& pond) {
  struct Shark {
    int row, place, speed, velocity, size;  // The place is on the circle of a round trip.
  };
  const int round_trip = 2 * (pond["C"] - 1);
  const Grid<int>& listed = pond.table("sharks");
  std::vector<Shark> sharks;
  for (int at = 0; at < listed.rows(); ++at) {
    const int speed = listed[{at, 2}] % round_trip;
    if (listed[{at, 3}] < 3) continue;
    sharks.push_back({listed[{at, 0}] - 1, listed[{at, 1}] - 1, speed,
                      listed[{at, 3}] == 3 ? speed : round_trip - speed, listed[{at, 4}]});
  }
  std::ranges::sort(sharks, std::greater(), &Shark::size);
  long long cells = 0;
  for (int turn = 0; turn < pond["C"]; ++turn) {
    Grid<char> taken(pond["R"], pond["C"]);
    std::vector<Shark> survivors;
    for (Shark shark : sharks) {
      cells += shark.speed;
      shark.place = (shark.place + shark.velocity) % round_trip;
      char& cell = taken[{shark.row, std::min(shark.place, round_trip - shark.place)}];
      if (std::exchange(cell, 1) == 0) survivors.push_back(shark);
    }
    sharks = survivors;
  }
  return cells;
}

// The count leaves out the 100 sharks that are caught. The time limit that it brings takes many
// seconds to see, so that test is an entry of edits.toml, and Slow.
TEST(WorstCase, OfFishingKingLeavesManyCellsToSwimAfterCuttingRoundTrips) {
  const auto& fishing = problem_meant("fishing-king");
  const Values pond = fishing.values_of(
      input_from_recipe(fishing, stored_tests(fishing, "worst-cases.txt").at(0).recipe));
  EXPECT_GT(cells_swum_sideways(pond), 10'000LL * 99 * 100)
      << "10,000 sharks of speed 99 would swim further";
}

TEST(FindWorstCasesHeavy, FindsWhatAProgramIsSlowOnThoughTheSuiteLacksIt) {
  const Shell shell;
  shell.write("nines.c", R"(#include <stdio.h>
    int main(void) {
      for (int value; scanf("%d", &value) == 1;) {
        for (volatile int work = value == 9 ? 1000 : 0; work > 0; --work) {}
      }
    })");
  const Outcome outcome = shell.run("find_worst_cases blank 2 nines.c");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  ASSERT_THAT(outcome.out, HasSubstr("nines.c"));
  const Problem& blank = problem_meant("blank");
  const std::string found =
      input_from_recipe(blank, outcome.out.substr(0, outcome.out.find(" | ")));
  for (const std::string& input : blank.suite_inputs()) {
    EXPECT_GT(std::ranges::count(found, '9'), std::ranges::count(input, '9'));
  }

  shell.write("broken.cpp", "int main(");
  const Outcome broken = shell.run("find_worst_cases blank 1 broken.cpp");
  EXPECT_EQ(broken.status, 2);
  EXPECT_THAT(broken.err, HasSubstr("broken.cpp does not compile"));
}

}  // namespace
}  // namespace bestplay
