// The first wrong step, from a program's own variables.
#include "explain/steps/board_layout.hpp"
#include "explain/steps/departure.hpp"
#include "support/check.hpp"

namespace bestplay {
namespace {

/// A cell of exactly 7 gives shares of 2, which is no known mistake.
std::string dust_with_a_wrong_share(const std::string& file) {
  return replaced(base_program("fine-dust", file), "share = kept / 5",
                  "share = kept == 7 ? 2 : kept / 5");
}

const std::string example_dust =
    read_file(BESTPLAY_SOURCE_DIR "/examples/programs/dust.py", SIZE_MAX);

const std::string dust_in_c = R"(#include <stdio.h>
#include <string.h>
int rows, columns, seconds, top, room[52][52], gain[52][52];
void blow(int row, int edge, int step) {
  for (int r = row + step; r != edge; r += step) room[r][1] = room[r + step][1];
  for (int c = 1; c < columns; c++) room[edge][c] = room[edge][c + 1];
  for (int r = edge; r != row; r -= step) room[r][columns] = room[r - step][columns];
  for (int c = columns; c > 2; c--) room[row][c] = room[row][c - 1];
  room[row][2] = 0;
}
int main(void) {
  scanf("%d %d %d", &rows, &columns, &seconds);
  for (int r = rows; r >= 1; r--) gain[r][0] = 0;
  for (int r = 1; r <= rows; r++)
    for (int c = 1; c <= columns; c++) {
      scanf("%d", &room[r][c]);
      if (room[r][c] < 0) top = r - 1;
    }
  while (seconds--) {
    memset(gain, 0, sizeof gain);
    for (int r = 1; r <= rows; r++)
      for (int c = 1; c <= columns; c++)
        for (int way = 0; way < 4; way++) {
          int y = r + (way == 0) - (way == 1), x = c + (way == 2) - (way == 3);
          int share = room[r][c] == 7 ? 2 : room[r][c] / 5;
          if (y < 1 || y > rows || x < 1 || x > columns || room[y][x] < 0) continue;
          gain[y][x] += share;
          gain[r][c] -= share;
        }
    for (int r = 1; r <= rows; r++)
      for (int c = 1; c <= columns; c++) room[r][c] += gain[r][c];
    blow(top, 1, -1);
    blow(top + 1, rows, 1);
  }
  int total = 2;
  for (int r = 1; r <= rows; r++)
    for (int c = 1; c <= columns; c++) total += room[r][c];
  printf("%d\n", total);
})";

struct WrongProgram {
  std::string name;
  std::string file;
  std::string source;
  std::string variable;
};

class FirstWrongStepHeavy : public testing::TestWithParam<WrongProgram> {};

TEST_P(FirstWrongStepHeavy, IsInThePhaseThatHasTheFault) {
  const auto& [name, file, source, variable] = GetParam();
  const auto report = report_on(file, source, "fine-dust");
  const auto& departure = report["departure"];
  ASSERT_FALSE(departure.is_null());
  EXPECT_EQ(departure["phase"], "the dust spreads");
  EXPECT_EQ(departure["variable"], variable);
  // One cell's shares are wrong, so the boards differ in it and its neighbours at most.
  const std::vector<std::string> expected = words_of(departure["expected"].get<std::string>());
  const std::vector<std::string> actual = words_of(departure["actual"].get<std::string>());
  ASSERT_EQ(expected.size(), actual.size());
  int differences = 0;
  for (std::size_t at = 0; at < expected.size(); ++at)
    differences += expected[at] != actual[at] ? 1 : 0;
  EXPECT_THAT(differences, testing::AllOf(testing::Ge(1), testing::Le(5)));
  EXPECT_THAT(report["suspects"], testing::IsEmpty()) << "a step is no line";
}

INSTANTIATE_TEST_SUITE_P(
    Steps, FirstWrongStepHeavy,
    testing::Values(WrongProgram{"C", "my.c", dust_in_c, "room"},
                    WrongProgram{"Cpp", "my.cpp", dust_with_a_wrong_share("accepted.cpp"), "dust"},
                    WrongProgram{"Java", "Main.java", dust_with_a_wrong_share("Main.java"), "dust"},
                    WrongProgram{
                        "Python", "my.py",
                        replaced(example_dust, "share = max(", "share = (room[r][c] == 7) + max("),
                        "room"}),
    [](const auto& test) { return test.param.name; });

TEST(StepsHeavy, ShowBothBoardsAndHoldAtEveryHint) {
  const Shell shell;
  shell.write("my.py", example_dust);
  const std::string check = "bestplay check fine-dust my.py --repair-budget 0 --hint rule";
  EXPECT_THAT(shell.run(check).out,
              testing::AllOf(HasSubstr("the purifier blows"), HasSubstr("should be"),
                             Not(HasSubstr("my.py:"))));
  EXPECT_THAT(shell.run(check + " --markdown --lang ko").out, HasSubstr("올바른 상태"));
  shell.run(check + " --html report.html");
  EXPECT_THAT(shell.read("report.html"), HasSubstr("<mark>"));
}

TEST(StepsHeavy, AreNotClaimedOfABoardThatACrashLeftHalfMade) {
  const std::string right_wind = replaced(
      example_dust, "    room[-1] = room[-1][1:] + [room[top + 1][-1]]\n",
      "    room[-1] = room[-1][1:] + [room[-2][-1]]\n"
      "    for r in range(rows - 2, top + 1, -1):\n        room[r][-1] = room[r - 1][-1]\n");
  const auto report = report_on("my.py",
                                replaced(right_wind, "    room[top] = [-1, 0]",
                                         "    room[0][rows - 1]\n    room[top] = [-1, 0]"),
                                "fine-dust");
  EXPECT_EQ(report["verdict"], "runtime_error");
  EXPECT_TRUE(report["departure"].is_null());
  EXPECT_EQ(report["all_states_right"], false);
}

TEST(StepsHeavy, ThatNeverRunAreToldFromThoseThatRunWrongly) {
  const Shell shell;
  shell.write("my.py", replaced(base_program("robot-vacuum", "accepted.py"),
                                "while True:", "while cleaned < 3 + m % 2:"));
  EXPECT_THAT(shell.run("bestplay check robot-vacuum my.py --repair-budget 0").out,
              HasSubstr("changes nothing there"));
}

TEST(StepsHeavy, AreNotClaimedWhereNoVariableHoldsTheBoard) {
  const auto report = report_on("my.py",
                                replaced(base_program("fine-dust", "accepted.py"), "amount // 5",
                                         "amount // 5 + (amount == 7)"),
                                "fine-dust");
  EXPECT_EQ(report["verdict"], "wrong_answer");
  EXPECT_TRUE(report["departure"].is_null());
  EXPECT_EQ(report["all_states_right"], false);
}

TEST(StepsHeavy, AreFoundBesideContainersTooLargeOrTooDeepToRecord) {
  const std::string ballast =
      "ring = []\nring.append(ring)\nring[0][0]\nhuge = [[0] * 1000 for _ in range(50)]\n";
  const auto report = report_on("my.py", ballast + example_dust, "fine-dust");
  EXPECT_EQ(report["departure"]["phase"], "the purifier blows");
}

/// A model solution that prints a stray digit first, so that it is wrong on every input.
std::string with_a_stray_digit(const std::string& problem, const std::string& file) {
  const std::string source = base_program(problem, file);
  if (file.ends_with(".py")) return "print(1, end='', flush=True)\n" + source;
  if (file.ends_with(".cpp"))
    return source + "#include <cstdio>\nint stray = (printf(\"1\"), fflush(stdout));\n";
  return replaced(source, "public static void main",
                  "static { System.out.print(1); }\npublic static void main");
}

TEST(StepsHeavy, ThatAreAllRightAreAFinding) {
  const auto report =
      report_on("my.py", with_a_stray_digit("robot-vacuum", "accepted.py"), "robot-vacuum");
  EXPECT_EQ(report["all_states_right"], true);
}

TEST(StepsHeavy, AreBlamedAmongLookalikesOnAVariableThatIsShownToBeTheBoard) {
  const std::string source = replaced(
      base_program("hide-and-seek", "accepted.py"),
      "if ahead_of(cell, d) != seeker:", "if ahead_of(cell, d) not in (seeker, (n - 1, 2)):");
  const auto report = report_on("my.py", source, "hide-and-seek");
  ASSERT_NE(report["departure"], nullptr) << report;
  EXPECT_EQ(report["departure"]["variable"], "board");
  EXPECT_THAT(report["departure"]["summary"], testing::HasSubstr("the runners move"));
}

/// Twelve plays in which a cell counts up. In every other one, the program's variable jumps ahead.
std::vector<RecordedRun> counting_runs(bool has_lookalikes, bool all_fail) {
  std::vector<RecordedRun> runs;
  for (int run = 0; run < 12; ++run) {
    const bool goes_astray = run % 2 == 0;
    Recording recording{.is_whole = true};
    TrueStates truth{.name = {"the count", "수"}, .has_lookalikes = has_lookalikes};
    for (int turn = 0; turn < 8; ++turn) {
      Grid<int> board(1, 2, 10 + run);
      board[{0, 1}] = 10 + turn;
      truth.states.push_back({turn, turn == 0 ? start_phase : Name{"counting", "세기"}, board, {}});
      const int held = 10 + turn + (goes_astray && turn >= 5 ? 50 : 0);
      recording.values.push_back(recorded_from(fmt::format("[[{},{}]]", 10 + run, held)));
      recording.sightings.push_back({0, 0, recording.values.size() - 1});
    }
    runs.push_back({recording, {truth}, all_fail || goes_astray});
  }
  return runs;
}

TEST(Steps, AreNotBlamedOnALookalikeThatIsOftenRightWhereTheAnswerIsWrong) {
  EXPECT_TRUE(departure_among(counting_runs(/*has_lookalikes=*/true, /*all_fail=*/false)));
  EXPECT_TRUE(departure_among(counting_runs(/*has_lookalikes=*/false, /*all_fail=*/true)));
  EXPECT_FALSE(departure_among(counting_runs(/*has_lookalikes=*/true, /*all_fail=*/true)));
}

TEST(StepsHeavy, DoNotDepartWhereAProgramKeepsItsPieceOnTheBoard) {
  const std::string source = R"(print(1, end='', flush=True)
n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
r, c = next((y, x) for y in range(n) for x in range(n) if sea[y][x] == 9)
size, eaten, time = 2, 0, 0
while True:
    sea[r][c] = size
    ring, seen, far, prey = [(r, c)], {(r, c)}, 0, []
    while ring and not prey:
        beside = {at for y, x in ring for at in ((y - 1, x), (y, x - 1), (y, x + 1), (y + 1, x))}
        ring = [(y, x) for y, x in beside - seen if 0 <= y < n and 0 <= x < n and sea[y][x] <= size]
        seen, far = seen | beside, far + 1
        prey = [(y, x) for y, x in ring if 0 < sea[y][x] < size]
    if not prey:
        break
    eaten, time = eaten + 1, time + far
    if eaten == size:
        size, eaten = size + 1, 0
    sea[r][c] = 0
    r, c = min(prey)
print(time)
)";
  EXPECT_EQ(report_on("my.py", source, "baby-shark")["departure"], nullptr);
}

TEST(StepsHeavy, DoNotDepartInAListThatIsMadeOnceARound) {
  // The recorder does not look into a ChainMap, so the list is all that it sees of the Santas.
  std::string source = with_a_stray_digit("rudolph-rebellion", "accepted.py");
  source = replaced(source, "cell_of: dict[int, Cell] = {}",
                    "from collections import ChainMap\ncell_of = ChainMap()");
  source = replaced(source, "\nscores = ", "\nsanta_at = ChainMap(santa_at)\nscores = ");
  source = replaced(source, "    prey = max(",
                    "    listed = [[*cell, santa] for santa, cell in cell_of.items()]\n"
                    "    listed[0][0]\n    prey = max(");
  const auto report = report_on("my.py", source, "rudolph-rebellion");
  EXPECT_EQ(report["verdict"], "wrong_answer");
  EXPECT_EQ(report["departure"], nullptr);
}

TEST(StepsHeavy, DoNotDepartWhereABrokenTurretKeepsItsNegativePower) {
  std::string source = with_a_stray_digit("destroy-the-turret", "accepted.py");
  source = replaced(source, "        power = {cell: left",
                    "        for (r, c), left in power.items():\n"
                    "            board[r][c] = left\n        power = {cell: left");
  const auto report = report_on("my.py", source, "destroy-the-turret");
  EXPECT_EQ(report["verdict"], "wrong_answer");
  EXPECT_EQ(report["departure"], nullptr);
}

TEST(BoardLayout, DoesNotCountTheItemsOfAMap) {
  const BoardLayout counting{.part = BoardLayout::Part::count};
  EXPECT_TRUE(counting.holds(recorded_from("[[[1,1,4]]]"), Grid<int>(1, 1, 3)));
  EXPECT_FALSE(counting.board_in(recorded_from("[[[[1,2],[4,1]]]]"), {1, 1}));
}

class ModelSolutionsSteps : public testing::TestWithParam<const char*> {
 protected:
  static void expect_no_departure(const std::string& file) {
    const auto report = report_on(file, with_a_stray_digit(GetParam(), file), GetParam());
    EXPECT_EQ(report["verdict"], "wrong_answer");
    EXPECT_EQ(report["departure"], nullptr);
  }
};

TEST_P(ModelSolutionsSteps, HeavyNeverDepartInPython) {
  expect_no_departure("accepted.py");
}

TEST_P(ModelSolutionsSteps, SlowNeverDepartInCppOrJava) {
  expect_no_departure("accepted.cpp");
  expect_no_departure("Main.java");
}

INSTANTIATE_TEST_SUITE_P(Steps, ModelSolutionsSteps,
                         testing::Values("baby-shark", "dragon-curve", "fine-dust", "fishing-king",
                                         "gears", "population-movement", "ramps", "robot-vacuum",
                                         "rolling-die", "snake", "tree-investment", "artistry",
                                         "destroy-the-turret", "maze-runner", "medusa-and-warriors",
                                         "royal-knight-duel", "rudolph-rebellion", "tree-kill-all",
                                         "battle-ground", "hide-and-seek",
                                         "magical-forest-exploration"));

TEST(Recording, ReadsNumbersLettersAndCutLists) {
  const Recorded value = recorded_from("[[1,c35],[?,-4,~]]");
  ASSERT_EQ(value.items.size(), 2);
  EXPECT_EQ(value.items[0].items.at(1).word, "#");
  EXPECT_EQ(value.items[1].items.at(0).kind, Recorded::Kind::unknown);
  EXPECT_EQ(value.items[1].items.at(1).number, -4);
  EXPECT_TRUE(value.items[1].is_cut && !value.items[0].is_cut);
}

}  // namespace
}  // namespace bestplay
