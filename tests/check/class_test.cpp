#include "support/check.hpp"

namespace bestplay {
namespace {

// Users keep these files, so they must be read in every later release.
TEST(SavedCases, RunFirstAndAWrongSavedAnswerIsAWarning) {
  const Shell shell;
  shell.write("cases/a.in", "5 5 5 5 5 5 5 1 1 1\r\n");
  shell.write("cases/a.out", "178\r\n");
  shell.write("cases/yut-1.in", "1 1 1 1 1 1 1 1 1 1\n");
  shell.write("cases/yut-1.out",
              "\xEF\xBB\xBF"
              "133\n");
  const auto report =
      checked(shell, "yut --tests cases --jobs 1 --cmd 'tee -a seen | bestplay solve yut'");
  EXPECT_EQ(report["tests_run"], 102);
  EXPECT_THAT(shell.read("seen"),
              testing::StartsWith("5 5 5 5 5 5 5 1 1 1\n1 1 1 1 1 1 1 1 1 1\n"));
  ASSERT_THAT(ids_in(report["warnings"]), ElementsAre("saved-answer-wrong"));
  EXPECT_THAT(report["warnings"][0]["message"],
              HasSubstr("a.out says '178', but the right answer is 138"));
}

TEST(Classroom, OneBadProgramNeverStopsTheRest) {
  const Shell shell;
  const std::string right = base_program("yut", "accepted.cpp");
  shell.write("=1+1.cpp", "int main( {");
  shell.write("반/가.py", "import os\nos.kill(os.getppid(), 9)");
  shell.write("반/나 \"1\".cpp", replaced(right, "34, 36", "35, 36"));
  shell.write("반/다/main.cpp", right);
  shell.write("반/._hidden.cpp", "");
  shell.write("반/notes.txt", "");
  const Outcome outcome = shell.run(
      "bestplay check yut =1+1.cpp 반 gone.c --jobs 1 --budget 0 --repair-budget 0 --no-sandbox "
      "--csv all.csv");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(split(outcome.out, '\n'),
              ElementsAre(HasSubstr("=1+1.cpp:1:"), HasSubstr("Not judged"),
                          HasSubstr("wrong-score:o34=35"), "반/다/main.cpp  Accepted",
                          HasSubstr("No such file"), "", "1 of 5 accepted.",
                          "Commonest mistakes:", "   1  wrong-score", ""));
  const std::string csv = shell.read("all.csv");
  EXPECT_THAT(csv, testing::StartsWith("\xEF\xBB\xBF\"file\","));
  EXPECT_THAT(csv, HasSubstr("\r\n\"./=1+1.cpp\",\"Compile error\","));
  EXPECT_THAT(csv,
              HasSubstr("\r\n\"반/나 \"\"1\"\".cpp\",\"Wrong answer\",\"wrong-score:o34=35\","));
}

TEST(Classroom, JsonIsOneLineAProgramInOrder) {
  const Shell shell;
  shell.write("a.c", "int main() { return 1; }");
  shell.write("b.py", "(");
  const Outcome outcome = shell.run("bestplay check yut . --json --repair-budget 0");
  EXPECT_EQ(outcome.status, 1);
  const std::vector<std::string> lines = split(outcome.out, '\n');
  ASSERT_EQ(lines.size(), 3);
  EXPECT_EQ(nlohmann::json::parse(lines[0])["verdict"], "runtime_error");
  EXPECT_EQ(nlohmann::json::parse(lines[1])["program"], "./b.py");
}

}  // namespace
}  // namespace bestplay
