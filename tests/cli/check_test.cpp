#include "support/check.hpp"

#include <regex>

#include "support/problems.hpp"

namespace bestplay {
namespace {

using testing::Contains;

const std::string tutorial_program = "castle $SOURCE/examples/programs/castle.cpp";

TEST(Check, TheCounterexampleIsLocallyMinimalOnTheRealProgram) {
  const Shell shell;
  const auto report = checked(shell, tutorial_program + " --save saved");
  ASSERT_TRUE(report["counterexample"]["minimal"]);
  EXPECT_EQ(report["counterexample"]["input"], shell.read("saved/castle-1.in"));
  shell.run("g++ $SOURCE/examples/programs/castle.cpp");
  const Problem& problem = problem_meant("castle");
  const auto is_right_on = [&](const std::string& input) {
    return shell.run("./a.out", input).out == problem.answer(input).text();
  };
  const std::string smallest = shell.read("saved/castle-1.in");
  EXPECT_FALSE(is_right_on(smallest));
  for (const std::string& simpler : all_of(problem.simpler(smallest)))
    EXPECT_TRUE(is_right_on(simpler));
}

TEST(Check, TheReportFitsOneScreenAndItsCommandReproducesIt) {
  const Shell shell;
  const std::string screen = shell.run("bestplay check --repair-budget 0 " + tutorial_program).out;
  EXPECT_LE(split(screen, '\n').size(), 24);
  EXPECT_THAT(screen, HasSubstr("sequential-fire"));
  EXPECT_THAT(screen, HasSubstr("--lang ko"));
  const std::string command = split(screen.substr(screen.find("echo ")), '\n').front();
  EXPECT_THAT(shell.run(command + " --lang ko --hint rule").out,
              testing::StartsWith("틀렸습니다 (1번째 테스트에서 발견)"));
}

/// Counts of tests and edits vary with the machine's speed, and so may where a line wraps.
std::string without_counts(const std::string& report) {
  const std::string plain = std::regex_replace(
      report, std::regex("[0-9]+(?= tests| small| inputs|개를 통과|개에서|가지)|\\s"), "");
  return std::regex_replace(plain, std::regex("examples/programs/robot"), "my");
}

TEST(CheckHeavy, TheManualQuotesTheRealReports) {
  const Shell shell;
  for (const auto& [language, suffix] : {std::pair{"en", ".md"}, {"ko", ".ko.md"}}) {
    const std::string screens =
        shell
            .run(fmt::format(R"(cp "$SOURCE/examples/programs/robot.py" my.py
        bestplay check robot my.py --lang {0} --repair-budget 300
        bestplay check {1} --lang {0} --repair-budget 0
        bestplay check fine-dust "$SOURCE/examples/programs/dust.py" --lang {0} --repair-budget 0)",
                             language, tutorial_program))
            .out;
    const std::string verdict = screens.substr(0, screens.find('\n'));
    for (const char* page : {"README", "docs/tutorial"}) {
      const std::string text =
          read_file(fmt::format("{}/{}{}", BESTPLAY_SOURCE_DIR, page, suffix), SIZE_MAX);
      ASSERT_THAT(text, HasSubstr(verdict));
      for (std::size_t at = 0; (at = text.find(verdict, at)) != std::string::npos; ++at) {
        const std::string quoted = text.substr(at, text.find("\n...", at) - at);
        EXPECT_THAT(without_counts(screens), HasSubstr(without_counts(quoted))) << page << suffix;
      }
    }
  }
}

TEST(CheckHeavy, TheGuideToOtherProblemsQuotesWhatItsCommandsPrint) {
  const std::vector<std::string> lines =
      split(read_file(BESTPLAY_SOURCE_DIR "/docs/any-problem.md", SIZE_MAX), '\n');
  int commands = 0;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (!line->starts_with("$ bestplay")) continue;
    const bool quotes_a_line = contains(*line, "--spec");
    const std::string options = !line->starts_with("$ bestplay check") ? ""
                                : quotes_a_line                        ? " --repair-budget 300"
                                                                       : " --repair-budget 0";
    const std::string printed =
        Shell().run("cd $SOURCE/examples/own\n" + line->substr(2) + options).out;
    for (++commands; *++line != "```";) {
      EXPECT_TRUE(*line == "..." || contains('\n' + printed, '\n' + *line + '\n')) << *line << '\n'
                                                                                   << printed;
    }
  }
  EXPECT_EQ(commands, 5);
}

TEST(Check, RunsThatOvertakeTheFirstFailureAreNotCounted) {
  const Shell shell;
  shell.write("mine", "2 2 2 2 2 2 2 2 2 3\n");
  shell.write("program", "grep -q '2 2 2 2 2 2 2 2 2 3' && sleep 0.3; exit 1");
  EXPECT_EQ(checked(shell, "yut --cmd \"sh $PWD/program\" --input mine --jobs 2")["tests_run"], 1);
}

TEST(Check, SavingNeverOverwrites) {
  const Shell shell;
  shell.write("cases/yut-1.out", "mine");
  checked(shell, "yut --cmd 'echo 0' --save cases");
  EXPECT_EQ(shell.read("cases/yut-1.out"), "mine");
  EXPECT_EQ(shell.read("cases/yut-2.in") + shell.read("cases/yut-2.out"),
            "1 1 1 1 1 1 1 1 1 1\n133\n");
  EXPECT_EQ(shell.run("bestplay check yut --cmd 'echo 0' --save cases/yut-1.out/x").status, 2);
}

TEST(Check, AProgramThatAlwaysPrintsZeroGetsNoName) {
  for (const std::string game : {"yut", "castle"}) {
    EXPECT_THAT(Shell().run("bestplay check --cmd 'echo 0' " + game).out,
                HasSubstr("No known mistake fits. It answers 0 on every input"));
  }
}

TEST(Check, ARightNumberInTheWrongFormSaysWhich) {
  const auto cause = [](const std::string& edit) {
    return checked(Shell(),
                   "yut --cmd 'bestplay solve yut | sed " + edit + "'")["counterexample"]["cause"];
  };
  EXPECT_THAT(cause("s/$/.0/"), HasSubstr("as an integer"));
  EXPECT_THAT(cause(R"("s/^/ /")"), HasSubstr("not even a space"));
}

TEST(Check, EveryVerdict) {
  const Shell shell;
  for (const auto& [command, verdict] : std::vector<std::pair<std::string, std::string>>{
           {"'echo 1; exit 1'", "runtime_error"},
           {"'kill -SEGV $$'", "runtime_error"},
           {"true", "wrong_answer"},
           {"yes", "output_limit"},
           {"'sleep 600' --time-limit 0.02", "time_limit"},
           {"'tail /dev/zero' --memory-limit 64 --time-limit 30", "memory_limit"}}) {
    shell.write("ones", "1 1 1 1 1 1 1 1 1 1");
    EXPECT_EQ(checked(shell, "yut --input ones --cmd " + command)["verdict"], verdict) << command;
  }
}

TEST(Check, ATimeoutCountsOnlyIfItHappensAlone) {
  const auto report =
      checked(Shell(), "yut --time-limit 0.5 --cmd 'mkdir once && sleep 600; bestplay solve yut'");
  EXPECT_EQ(report["verdict"], "accepted");
}

TEST(Check, RandomSearchFollowsTheSuite) {
  // Right for as many runs as the suite has, and never again.
  const auto report = checked(Shell(),
                              "yut --budget 600 --jobs 1 --cmd 'echo >> runs; "
                              "[ $(wc -l < runs) -le 110 ] && bestplay solve yut || echo 0'");
  EXPECT_EQ(report["tests_run"], 111);
  EXPECT_TRUE(report["diagnosis"].empty());
}

TEST(Check, AnInputOutsideTheLimitsIsOnlyAWarning) {
  const Shell shell;
  shell.write("two rows", "2 3 1\n111\n111\n");
  const auto report =
      checked(shell, "castle --input 'two rows' --cmd 'bestplay solve castle --strict'");
  EXPECT_EQ(report["verdict"], "accepted");
  EXPECT_THAT(ids_in(report["warnings"]), ElementsAre("fails-outside-limits"));
}

TEST(Check, AProgramsOutputCannotDriveTheTerminal) {
  const Outcome outcome = Shell().run(R"(bestplay check yut --cmd 'printf "\033[2J7"')");
  EXPECT_THAT(outcome.out, HasSubstr("\\x1b[2J7"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("\x1b")));
  EXPECT_THAT(outcome.out, HasSubstr("answers 7 on every input"));
  EXPECT_THAT(outcome.out, HasSubstr("turn 10: roll 1"));
}

TEST(Check, CtrlCLeavesNothingBehind) {
  const Shell shell;
  const Outcome outcome = shell.run(R"(set -m
    bestplay check yut --time-limit 600 --cmd 'setsid sleep 600 & echo $! >> pids; wait' &
    until [ -s pids ]; do sleep 0.05; done
    kill -INT $!; wait $!; echo $?
    for pid in $(cat pids); do kill -0 $pid 2>/dev/null && echo alive; done; ls -A "$TMPDIR")");
  EXPECT_THAT(outcome.out, testing::MatchesRegex("Incomplete: stopped after 0 inputs.*\n3\n"));
}

TEST(Check, AMissingCompilerSaysWhatToInstall) {
  const Outcome outcome =
      Shell().run("touch A.java; program=$(command -v bestplay); PATH=. $program check yut A.java");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("apt install default-jdk-headless"));
}

TEST(CheckHabits, AVisualStudioFileWorksWithWarnings) {
  std::string source =
      "#include \"pch.h\"\n#include <cstdlib>\n// \xBF\xB9\xC1\xA6\n" +
      yut_with("int main() {", "int main() {\n freopen(\"../../in.txt\", \"r\", stdin);");
  source = replaced(source, "scanf(", "scanf_s(");
  source = replaced(source, R"(\n", best);)", R"(\r\n", best); system("pause");)");
  const auto report = report_on("내 풀이.cpp", join(split(source, '\n'), "\r\n"), "yut --samples");
  EXPECT_EQ(report["verdict"], "accepted") << report;
  EXPECT_THAT(ids_in(report["warnings"]),
              ElementsAre("visual-cpp", "visual-cpp", "visual-cpp", "named-file"));
}

TEST(CheckHabits, Utf16AndBlogSpacesAndDeepRecursion) {
  const Shell shell;
  shell.write("utf8",
              yut_with("int main() {",
                       "int deep(int n) { volatile char room[1000]; room[0] = 0; "
                       "return n ? deep(n - 1) + room[0] : 0; }\n"
                       "int\u00A0main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", "
                       "stdin);\n#endif\nbest = deep(10000);"));
  shell.run("iconv -f UTF-8 -t UTF-16 utf8 > a.cpp");
  const auto report = checked(shell, "yut a.cpp --samples");
  EXPECT_EQ(report["verdict"], "accepted") << report;
  EXPECT_THAT(ids_in(report["warnings"]), ElementsAre("unusual-spaces"));
}

TEST(CheckHabits, AFileOutsideTheScratchFolderIsNotSupplied) {
  const auto report = report_on(
      "a.cpp",
      yut_with("int main() {", R"(int main() { if (!fopen("/none/in.txt", "r")) return 1;)"));
  EXPECT_EQ(report["verdict"], "runtime_error");
  EXPECT_THAT(ids_in(report["warnings"]), Contains("named-file-not-supplied"));
}

TEST(CheckHabitsHeavy, JavaWithAPackageAndAKoreanClass) {
  std::string source =
      replaced(base_program("castle", "Main.java"), "class Main", "class 캐슬디펜스");
  source = replaced(source, "Scanner in",
                    R"(System.setIn(new java.io.FileInputStream("res\\in.txt")); Scanner in)");
  const auto report = report_on(
      "풀이.java", "package boj.gold;\n" + replaced(source, "[n][m]", "[m][m]"), "castle");
  EXPECT_EQ(report["verdict"], "runtime_error");
  EXPECT_THAT(report["counterexample"]["stderr"], HasSubstr("ArrayIndexOutOfBoundsException"));
  EXPECT_THAT(report["counterexample"]["stderr"], HasSubstr("(풀이.java:"));
  EXPECT_THAT(ids_in(report["warnings"]), ElementsAre("java-main", "named-file"));
}

TEST(CheckHabitsHeavy, PyPyWithACodingLineAndARedirect) {
  const auto report = report_on("a.py",
                                "# coding: cp949\nimport sys\nsys.stdin = open('\xBF\xB9.txt')\n" +
                                    base_program("yut", "accepted.py"),
                                "yut --toolchain pypy");
  EXPECT_EQ(report["verdict"], "accepted") << report;
  EXPECT_THAT(ids_in(report["warnings"]), ElementsAre("named-file"));
}

TEST(CheckHabitsHeavy, PythonThatOnlyPyPyRunsWithinTheLimitsPassesOnCodetreeAlone) {
  const std::string ballast =
      "import sys\nballast = [0] * (1 if sys.implementation.name == 'pypy' else 10**9 // 4)\n";
  const auto report_for = [&](const std::string& id) {
    return report_on("a.py", ballast + base_program(id, "accepted.py"), id + " --samples");
  };
  const auto report = report_for("artistry");
  EXPECT_EQ(report["verdict"], "accepted") << report;
  EXPECT_THAT(ids_in(report["warnings"]), testing::Contains("judged-under-pypy"));
  EXPECT_EQ(report_for("gears")["verdict"], "memory_limit");
}

TEST(CheckHabits, DebugPrintsFailButTheLastNumberIsJudged) {
  const std::string noisy = yut_with("play(0, 0);", R"(play(0, 0); printf("best: 1 2\n");)");
  const auto right = report_on("a.cpp", noisy);
  EXPECT_EQ(right["verdict"], "wrong_answer");
  EXPECT_THAT(ids_in(right["warnings"]), ElementsAre("last-number-right"));
  const auto wrong = report_on("a.cpp", replaced(noisy, "if (from == GOAL) continue;", ""));
  EXPECT_THAT(ids_in(wrong["diagnosis"]), ElementsAre("finished-piece-moves"));
  EXPECT_THAT(ids_in(wrong["warnings"]), ElementsAre("extra-output"));
  EXPECT_EQ(report_on("a.cpp", yut_with(R"("%d\n")", R"(" %d")"))["verdict"], "wrong_answer");
}

TEST(CheckHabits, ACompileErrorNamesTheFileAndTheHeader) {
  const auto report = report_on("mine.cpp", yut_with("play(0, 0);", "memset(at, 0, 1);"));
  EXPECT_EQ(report["verdict"], "compile_error");
  EXPECT_TRUE(report["counterexample"].is_null());
  EXPECT_THAT(report["compiler_message"], HasSubstr("mine.cpp:47"));
  EXPECT_THAT(report["warnings"][0]["message"], HasSubstr("#include <cstring>"));
  EXPECT_EQ(report_on("a.py", "print(")["verdict"], "compile_error");
}

TEST(CheckHeavy, AHugeFailingInputIsSavedAndNotPrinted) {
  const Shell shell;
  shell.write("a.cpp", replaced(base_program("exam-proctors", "accepted.cpp"),
                                "long long total = 0", "long long total = n > 20000"));
  const Outcome outcome =
      shell.run("bestplay check exam-proctors a.cpp --budget 0 --repair-budget 0 --save cases");
  EXPECT_THAT(outcome.out, HasSubstr("too large to show"));
  EXPECT_LT(outcome.out.size(), 3000);
  EXPECT_GT(std::stoi(shell.run("head -qn1 cases/*.in").out), 20000);
}

}  // namespace
}  // namespace bestplay
