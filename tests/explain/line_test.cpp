// The search for the line, as a learner meets it.
#include "support/check.hpp"

namespace bestplay {
namespace {

// Far more than any of these needs, so that a busy machine changes nothing.
const std::string patient = " --repair-budget 300";

std::string robot_with(const std::string& file, const std::string& old, const std::string& fresh) {
  return replaced(base_program("robot-vacuum", file), old, fresh);
}

int line_of(const std::string& source, const std::string& code) {
  return 1 + static_cast<int>(std::ranges::count(source.substr(0, source.find(code)), '\n'));
}

class LineHeavy : public testing::TestWithParam<const char*> {};

TEST_P(LineHeavy, IsFoundAndItsDiffMendsTheFileAsWindowsSavedIt) {
  const std::string file = GetParam();
  const std::string source =
      join(split(robot_with(file, "(d + 3) % 4", "(d + 1) % 4"), '\n'), "\r\n");
  const Shell shell;
  shell.write(file, source);
  const auto report = checked(shell, "robot-vacuum " + file + patient);
  EXPECT_EQ(shell.read(file), source);
  const auto& first = report["suspects"].at(0);
  EXPECT_EQ(first["line"], line_of(source, "(d + 1) % 4"));
  EXPECT_EQ(first["evidence"], "repair");
  EXPECT_GT(first["fix"]["tests_passed"], 180);
  ASSERT_EQ(shell.run("patch " + file, first["fix"]["diff"]).status, 0);
  EXPECT_EQ(checked(shell, "robot-vacuum " + file)["verdict"], "accepted");
}

INSTANTIATE_TEST_SUITE_P(Repair, LineHeavy,
                         testing::Values("accepted.cpp", "accepted.py", "Main.java"),
                         [](const auto& test) { return split(test.param, '.').back(); });

/// The lines of the first fix.
std::vector<int> lines_mended(const nlohmann::json& report) {
  std::vector<int> lines;
  for (const auto& suspect : report["suspects"]) {
    if (suspect["fix"] == report["suspects"][0]["fix"]) lines.push_back(suspect["line"]);
  }
  return lines;
}

TEST(SeveralFaultsHeavy, AreAllFound) {
  const std::string source = replaced(robot_with("accepted.cpp", "(d + 3) % 4", "(d + 1) % 4"),
                                      "cleaned = 0", "cleaned = 1");
  const auto report = report_on("my.cpp", source, "robot-vacuum" + patient);
  EXPECT_THAT(lines_mended(report),
              ElementsAre(line_of(source, "(d + 1) % 4"), line_of(source, "cleaned = 1")));
}

TEST(RelationsHeavy, AreNamedForAProblemOfOnesOwnAndDirectTheEdit) {
  const Shell shell;
  shell.write("right.py", "a, b, c = map(int, input().split())\nprint(a * b - c)\n");
  shell.write(
      "gen.py",
      "import random, sys\nrandom.seed(sys.argv[1])\nprint(*random.sample(range(1, 99), 3))\n");
  shell.write("my.py", "a, c, b = map(int, input().split())\nprint(a * b - c)\n");
  shell.write("valid.py", "assert len(input().split()) == 3\n");
  const auto report = checked(
      shell, "my.py --reference right.py --generator gen.py --validator valid.py" + patient);
  EXPECT_EQ(report["diagnosis"].at(0)["id"], "values-swapped");
  EXPECT_THAT(report["diagnosis"][0]["summary"].get<std::string>(), HasSubstr("values 2 and 3"));
  EXPECT_EQ(report["suspects"].at(0)["line"], 1);
}

const std::string proctors = R"(def main():
    input()
    rooms = list(map(int, input().split()))
    chief, assistant = map(int, input().split())
    total = 0
    at = 0
    while at < len(rooms):
        total += 1
        if rooms[at] > chief:
            total += (rooms[at] - chief + assistant - 1) // assistant
        at += 1
    print(total)
)";

std::vector<int> lines_mended_in_proctors(const std::string& source) {
  return lines_mended(report_on("my.py", source, "exam-proctors --time-limit 0.5" + patient));
}

TEST(SeveralFaultsHeavy, OneOfThemMayBeAHang) {
  const std::string source =
      replaced(replaced(proctors, "at += 1", "at += 0"), "total = 0", "total = 1");
  EXPECT_THAT(lines_mended_in_proctors(source + "main()\n"), ElementsAre(5, 11));
}

TEST(SeveralFaultsHeavy, OneOfThemMayShowOnlyOnAHugeInput) {
  const auto report = report_on("my.c", R"(#include <stdio.h>
int rooms[1000000], n, chief, assistant;
int main() {
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &rooms[i]);
  scanf("%d %d", &chief, &assistant);
  int total = n;
  for (int i = 0; i < n; i++) {
    if (rooms[i] > chief) total += (rooms[i] - chief) / assistant + 1;
  }
  printf("%d\n", total);
})",
                                "exam-proctors" + patient);
  EXPECT_THAT(lines_mended(report), ElementsAre(7, 9));
}

TEST(SeveralFaultsHeavy, WhereOneIsSlownessTheOtherGetsOnlyAWarning) {
  const auto report = report_on("my.c", R"(#include <stdio.h>
int rooms[1000000], n, chief, assistant;
int main() {
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &rooms[i]);
  scanf("%d %d", &chief, &assistant);
  volatile long long total = n;
  for (int i = 0; i < n; i++) {
    for (int left = rooms[i] - chief; left >= 0; left -= assistant) total++;
  }
  printf("%lld\n", total);
})",
                                "exam-proctors --time-limit 0.3");
  EXPECT_THAT(lines_mended(report), testing::IsEmpty());
  EXPECT_THAT(report["warnings"].dump(), HasSubstr("With an edit of line 9 it gave no more wrong"));
}

TEST(HostsHeavy, BlameNoLineThatOnlyTheyStumbleOn) {
  const std::string wrong = replaced(proctors, "total = 0", "total = 1");
  const std::string in_a_thread =
      "import threading\nthreading.stack_size(1 << 28)\nthreading.Thread(target=main).start()\n";
  EXPECT_THAT(lines_mended_in_proctors(wrong + in_a_thread), ElementsAre(5));
  // What is printed as the interpreter ends never reaches a host's run.
  EXPECT_THAT(lines_mended_in_proctors(replaced(proctors, "> chief", "< chief") +
                                       "import atexit\natexit.register(main)\n"),
              ElementsAre(9));
}

TEST(HostsHeavy, RunInTheSandbox) {
  const std::string source = robot_with("accepted.cpp", "(d + 3) % 4", "(d + 1) % 4");
  EXPECT_THAT(lines_mended(report_on("my.cpp", source, "robot-vacuum --sandbox" + patient)),
              ElementsAre(line_of(source, "(d + 1) % 4")));
}

TEST(BudgetHeavy, EndsARunThatIsUnderWay) {
  // Only an edit gets to the sleep. If it were waited for, it would leave the mark.
  const Shell shell;
  shell.write(
      "my.py",
      fmt::format("import time\nif 1 < 1:\n    time.sleep(1.2)\n    open('{}', 'w')\nprint(-1)\n",
                  shell.path("waited").string()));
  const auto report = checked(shell, "yut my.py --repair-budget 1");
  EXPECT_THAT(report["cut_short"], testing::Contains("repair"));
  EXPECT_FALSE(std::filesystem::exists(shell.path("waited")));
}

TEST(HintsHeavy, GiveAwayOnlyWhatWasAskedFor) {
  const Shell shell;
  shell.write("my.cpp", robot_with("accepted.cpp", "(d + 3) % 4", "(d + 1) % 4"));
  const auto screen_at = [&](const std::string& hint) {
    return shell.run("bestplay check robot-vacuum my.cpp --html page.html " + hint + patient).out;
  };
  EXPECT_THAT(screen_at("--hint rule"),
              testing::AllOf(HasSubstr("Rule "), Not(HasSubstr("my.cpp:"))));
  EXPECT_THAT(screen_at(""), testing::AllOf(HasSubstr("my.cpp:15: d = (d + 1) % 4;"),
                                            HasSubstr("Effect "), Not(HasSubstr("+ 3"))));
  EXPECT_THAT(shell.read("page.html"),
              testing::AllOf(HasSubstr("my.cpp:15"), Not(HasSubstr("d + 3"))));
  EXPECT_THAT(screen_at("--hint fix"), HasSubstr("+    d = (d + 3) % 4;"));
}

TEST(Suspects, ACrashIsOneWithoutAnySearch) {
  const auto report = report_on("my.py", "def f(a):\n    return a[9]\n\nprint(f([]))\n");
  EXPECT_EQ(report["suspects"].at(0)["line"], 2);
  EXPECT_EQ(report["suspects"][0]["evidence"], "crash");
  EXPECT_TRUE(report["suspects"][0]["fix"].is_null());
}

TEST(SuspectsHeavy, TheLoopThatHangsIsOneAndNotTheLoopInsideIt) {
  const std::map<std::string, std::string> sources{
      {"my.py", "n = 1\nwhile n:\n    for i in range(3):\n        n += 1\n"},
      {"my.c", "int main() { volatile int n = 1;\nwhile (n)\nfor (int i = 0; i < 3; i++) n = 1; }"},
      {"Main.java",
       "class Main { public static void main(String[] a) { int n = 1;\nwhile (n > 0)\n"
       "for (int i = 0; i < 3; i++) n = 1; } }"}};
  for (const auto& [file, source] : sources) {
    const auto report = report_on(file, source, "yut --time-limit 0.1 --repair-budget 3");
    EXPECT_EQ(report["suspects"].at(0)["line"], 2) << file;
    EXPECT_EQ(report["suspects"][0]["evidence"], "hang");
  }
}

TEST(SuspectsHeavy, CtrlCGivesTheReportSoFar) {
  const Shell shell;
  // Only an edited program leaves the mark, so the signal comes during the search.
  shell.write(
      "my.py",
      fmt::format("import time\nif 1 < 1:\n    open('{}', 'w')\n    time.sleep(9)\nprint(-1)\n",
                  shell.path("searching").string()));
  const Outcome outcome = shell.run(R"(set -m; bestplay check yut my.py --json --repair-budget 300 &
      until [ -e searching ]; do sleep 0.05; done; kill -INT $!; wait $!)");
  EXPECT_EQ(outcome.status, 130);
  const auto report = nlohmann::json::parse(outcome.out);
  EXPECT_EQ(report["verdict"], "wrong_answer");
  EXPECT_THAT(report["cut_short"], testing::Contains("repair"));
  EXPECT_TRUE(std::filesystem::is_empty(shell.path("../tmp")));
}

class BoardsInARun : public testing::TestWithParam<const char*> {
 protected:
  /// What `run` says of a robot that turns the wrong way and prints its room with `printing`.
  static std::string said_of(const std::string& printing) {
    const Shell shell;
    shell.write("room", "5 5\n3 1 1\n1 1 1 1 1\n1 0 0 0 1\n1 1 0 1 1\n1 0 0 0 1\n1 1 1 1 1\n");
    shell.write("my.py", replaced(robot_with("accepted.py", "d = (d + 3) % 4", "d = (d + 1) % 4"),
                                  "cleaned += 1\n", "cleaned += 1\n        " + printing + '\n') +
                             "print(0)\n");
    return shell.run("bestplay run robot-vacuum my.py --input room").err;
  }
};

TEST_P(BoardsInARun, AreFollowedUntilTheFirstThatDeparts) {
  // Both robots go east and twice north. Then the true one turns left, and this one right.
  EXPECT_THAT(said_of(GetParam()),
              testing::ContainsRegex("Turn 4 .*row 1,\\s+column 1.*board\\s+5"));
}

INSTANTIATE_TEST_SUITE_P(
    Run, BoardsInARun,
    testing::Values(
        "for row in room: print(*row)", "print('step', *room, sep='\\n')",
        "print('\\n'.join(''.join('.#o'[v] for v in row) for row in room) + '\\n-----')",
        "for row in [[9] * 5] + room: print(9, *row, sep=' | ')"));

TEST_F(BoardsInARun, ThatAreOfSomethingElseGetTheTruePlayAndNoClaim) {
  EXPECT_THAT(said_of("for row in room: print(*[cleaned] * 5)"),
              testing::AllOf(HasSubstr("True play"), HasSubstr("start"), Not(HasSubstr("should"))));
}

TEST(OwnLineHeavy, OneFailingInputGivesNoLine) {
  const Shell shell;
  shell.run("cp $SOURCE/examples/own/brute.py .");
  shell.write("gen.py", "import sys\nprint(2)\nprint(1 + int(sys.argv[1]) % 150, 7)\n");
  shell.write("saved/1.in", "3\n-9 2 3\n");
  // The sum never starts afresh, which going backwards hides on this one test.
  const std::string program =
      "input()\nbest = here = 0\nfor x in list(map(int, input().split())):\n"
      "    here += x\n    best = max(best, here)\nprint(best)\n";
  shell.write("my.py", program);
  const std::string options = " --reference brute.py --generator gen.py --tests saved";
  const auto report = checked(shell, "my.py --repair-budget 4" + options);
  EXPECT_EQ(report["verdict"], "wrong_answer");
  EXPECT_THAT(report["suspects"], testing::IsEmpty());
  EXPECT_THAT(ids_in(report["warnings"]), testing::Contains("line-withheld"));
  shell.write("my.py", replaced(program, "split())):", "split()))[::-1]:"));
  EXPECT_THAT(shell.run("bestplay check my.py --budget 0" + options).out,
              HasSubstr("only as strong as these tests"));
}

}  // namespace
}  // namespace bestplay
