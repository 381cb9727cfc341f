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
  EXPECT_EQ(report["tests_run"], 106);
  EXPECT_THAT(shell.read("seen"),
              testing::StartsWith("5 5 5 5 5 5 5 1 1 1\n1 1 1 1 1 1 1 1 1 1\n"));
  ASSERT_THAT(ids_in(report["warnings"]), ElementsAre("saved-answer-wrong"));
  EXPECT_THAT(report["warnings"][0]["message"],
              HasSubstr("a.out says '178', but the right answer is 138"));
}

TEST(SavedCases, AnsIsTheAnswerInAFolderOrAZip) {
  const Shell shell;
  shell.write("cases/a.in", "1 1 1 1 1 1 1 1 1 1\n");
  shell.write("cases/a.ans", "7\n");
  shell.write("cases/a.out", "133\n");
  shell.write("cases/._a.in", "\x05\x16");
  shell.write("cases/a.in:Zone.Identifier", "[ZoneTransfer]");
  shell.run("python3 -m zipfile -c samples.zip cases");
  for (const std::string tests : {"cases", "samples.zip"}) {
    const auto report = checked(shell, "yut --samples --cmd 'bestplay solve yut' --tests " + tests);
    ASSERT_THAT(ids_in(report["warnings"]), ElementsAre("saved-answer-wrong"));
    EXPECT_THAT(report["warnings"][0]["message"], HasSubstr(tests + "/a.ans says '7'"));
  }
  shell.write("torn.zip", "PK");
  EXPECT_THAT(shell.run("bestplay check yut --cmd true --tests torn.zip").err,
              HasSubstr("cannot unzip torn.zip"));
}

TEST(Scratch, AKilledRunsFolderGoesAndNoOtherDoes) {
  const Shell shell;
  shell.write("wait.py",
              "import os, time\nopen(os.environ['TMPDIR'] + '/running', 'w')\ntime.sleep(60)");
  const Outcome outcome = shell.run(R"(
      check() { bestplay check yut --samples --cmd 'echo 0' > /dev/null; }
      bestplay check yut wait.py --time-limit 60 --jobs 1 & first=$!
      until ls $TMPDIR/*/running > /dev/null; do sleep 0.05; done
      cp -r $(dirname $TMPDIR/*/running) $TMPDIR/bestplay-backup; mkdir $TMPDIR/bestplay-others
      check; ls $TMPDIR/*/running | wc -l
      kill -9 $first; wait $first; check; ls $TMPDIR)");
  EXPECT_EQ(outcome.out, "2\nbestplay-backup\nbestplay-others\n");
}

TEST(ClassroomHeavy, ProgramsInSeveralFilesAreBuiltWholeAndKeptApart) {
  const Shell shell;
  shell.write("t/1.in", "5 2\n");
  shell.write("t/1.out", "7\n");
  const std::string main = "#include <stdio.h>\nint main() { printf(\"%d\", add(5, 2)); }\n";
  shell.write("class/kim_1001_50001_main.c", "#include \"add.h\"\n" + main);
  shell.write("class/kim_1001_50002_add.h", "int add(int a, int b); // her secret");
  shell.write("class/kim_1001_50003_add.c", "int add(int a, int b) { return a + b; }");
  shell.write("class/lee_1002_50004_main.c", "\n#include \"kim_1001_50002_add.h\"\n" + main);
  shell.write("class/park/main.py",
              "from lib.calc import add\nprint(add(*map(int, input().split())))");
  shell.write("class/park/lib/calc.py", "def add(a, b): return a + b");
  shell.write("class/yoon/main.js", "console.log(require('./calc').add(5, 2))");
  shell.write("class/yoon/calc.js", "exports.add = (a, b) => a + b");
  const Outcome outcome = shell.run("bestplay check class --tests t --no-sandbox --feedback out");
  EXPECT_THAT(split(outcome.out, '\n'),
              ElementsAre(HasSubstr("Accepted"),
                          testing::ContainsRegex("Compile error +main.c:2: .*No such file"),
                          HasSubstr("Accepted"), HasSubstr("Accepted"), "", "3 of 4 accepted.", ""))
      << outcome.err;
  EXPECT_THAT(shell.read("out/kim.html"), HasSubstr("her secret"));
  EXPECT_THAT(shell.read("out/lee.html"), Not(HasSubstr("her secret")));
}

TEST(ClassroomHeavy, UndefinedBehaviourIsNoPassAndTheSandboxIsOnRecord) {
  const Shell shell;
  shell.write("t/1.in", "5 2\n");
  shell.write("t/1.out", "7\n");
  shell.write("class/kim.c",
              "#include <stdio.h>\nint a, b, seen[5];\nint main() {\n"
              "  scanf(\"%d %d\", &a, &b);\n  volatile int unused = seen[a];\n  printf(\"%d\", a + "
              "b);\n}\n");
  const Outcome outcome =
      shell.run("bestplay check class --tests t --no-sandbox --json --csv all.csv --feedback out");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(nlohmann::json::parse(outcome.out)["sandboxed"], false);
  EXPECT_THAT(shell.read("all.csv"),
              testing::ContainsRegex(R"("Undefined behaviour".*"kim","5",.*,"no","#)"));
  EXPECT_THAT(shell.read("out/index.html"),
              HasSubstr("0 of 1 accepted; 1 more with right answers"));
  for (const char* page : {"out/index.html", "out/kim.html"})
    EXPECT_THAT(shell.read(page), HasSubstr("Not used. Programs could read"));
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
  const Outcome outcome = shell.run("bestplay check yut . --json --repair-budget 0 --no-sandbox");
  EXPECT_EQ(outcome.status, 1);
  const std::vector<std::string> lines = split(outcome.out, '\n');
  ASSERT_EQ(lines.size(), 3);
  EXPECT_EQ(nlohmann::json::parse(lines[0])["verdict"], "runtime_error");
  EXPECT_EQ(nlohmann::json::parse(lines[1])["program"], "./b.py");
}

}  // namespace
}  // namespace bestplay
