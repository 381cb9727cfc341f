// Ordinary programs that a careless judge gives a false verdict or a false cause.
#include "support/check.hpp"

namespace bestplay {
namespace {

using testing::Contains;
using testing::IsEmpty;

std::string robot(const std::string& name) {
  return base_program("robot-vacuum", name);
}

std::string yut_starting_with(const std::string& statements) {
  return yut_with("int main() {", "int main() { " + statements);
}

/// The ids of the warnings, for a program that must be accepted.
std::vector<std::string> warnings_on(const std::string& name, const std::string& source,
                                     const std::string& problem = "robot-vacuum") {
  const auto report = report_on(name, source, problem + " --samples");
  EXPECT_EQ(report["verdict"], "accepted") << report;
  return ids_in(report["warnings"]);
}

TEST(Verdicts, AProgramThatAlwaysHangsIsShownTheSmallestInputAfterFewRuns) {
  for (const std::string hang : {"while :; do :; done", "sleep 600"}) {
    const Shell shell;
    const auto report =
        checked(shell, "castle --jobs 1 --time-limit 0.1 --cmd 'echo >> runs; " + hang + "'");
    EXPECT_EQ(report["verdict"], "time_limit");
    EXPECT_EQ(report["counterexample"]["input"], "3 3 1\n0 0 0\n0 0 0\n0 0 0\n");
    EXPECT_THAT(report["counterexample"]["cause"],
                HasSubstr(hang == "sleep 600" ? "asleep" : "CPU time"));
    EXPECT_LE(shell.read("runs").size(), 2);
  }
}

TEST(VerdictsHeavy, AnEndlessPythonLoopIsATimeLimit) {
  EXPECT_EQ(report_on("a.py", "while True: pass\n", "yut --time-limit 0.01")["verdict"],
            "time_limit");
}

TEST(Verdicts, ARightValueInTheWrongFormIsNotCalledWrong) {
  for (const std::string edit :
       {"s/$/.000000/", R"('$ a time: 0.000')", R"('$ a took 3 ms')", R"('s/$/ in 5 steps/')"}) {
    const Shell shell;
    shell.write("program", "bestplay solve yut | sed " + edit);
    const auto report = checked(shell, "yut --cmd 'sh program'");
    EXPECT_THAT(report["counterexample"]["cause"], HasSubstr("the value is right")) << edit;
    EXPECT_THAT(ids_in(report["warnings"]), ElementsAre("last-number-right")) << edit;
  }
}

TEST(VerdictsHeavy, ALogIsNotTheOutput) {
  for (const std::string log : {R"(fputs("7", fopen("debug.log", "w"));)",
                                R"(freopen("err.txt", "w", stderr); fputs("7", stderr);)"}) {
    EXPECT_THAT(warnings_on("a.cpp", yut_starting_with(log), "yut"), ElementsAre("writes-file"));
  }
  EXPECT_THAT(warnings_on("a.py", "open('out.log', 'w').write('7')\n" + robot("accepted.py")),
              ElementsAre("writes-file"));
}

TEST(VerdictsHeavy, AnOutputFileIsTheOutput) {
  EXPECT_THAT(
      warnings_on("a.cpp", yut_starting_with(R"(freopen("output.txt", "w", stdout);)"), "yut"),
      ElementsAre("named-file"));
  EXPECT_THAT(warnings_on("a.py", "import sys\nsys.stdout = open('out/o.txt', 'w')\n" +
                                      robot("accepted.py")),
              ElementsAre("named-file"));
}

TEST(VerdictsHeavy, AnInputFileIsSuppliedHoweverItsNameIsMade) {
  for (const std::string opening :
       {"open(os.path.join(os.path.dirname(__file__), 'input.txt'))",
        "io.StringIO(pathlib.Path('input.txt').read_text())", "open('in' + str(1) + '.txt')"}) {
    EXPECT_THAT(warnings_on("a.py", "import io, os, pathlib, sys\nsys.stdin = " + opening + '\n' +
                                        robot("accepted.py")),
                ElementsAre("named-file"));
  }
  EXPECT_THAT(
      warnings_on("a.cpp",
                  yut_starting_with(
                      R"(char name[20]; sprintf(name, "in%d.txt", 1); freopen(name, "r", stdin);)"),
                  "yut"),
      ElementsAre("named-file"));
}

TEST(VerdictsHeavy, MainRunsEvenIfAHelperHasAMainToo) {
  EXPECT_THAT(warnings_on("Main.java", robot("Main.java") +
                                           "class Try { public static void main(String[] a) {} }"),
              IsEmpty());
}

TEST(VerdictsHeavy, NarrowingIsACompileError) {
  EXPECT_EQ(report_on("a.cpp", yut_starting_with("int INF[] = {1e9};"))["verdict"],
            "compile_error");
}

TEST(VerdictsHeavy, EndlessRecursionInJavaIsARuntimeErrorWhicheverLimitComesFirst) {
  const Shell shell;
  shell.write("Main.java",
              "public class Main {\n static int f(int n) { return f(n + 1) + 1; }\n"
              " public static void main(String[] a) { f(0); } }");
  for (const std::string limit : {"--time-limit 0.01", "--memory-limit 100"}) {
    const std::string screen = shell.run("bestplay check castle Main.java --samples " + limit).out;
    EXPECT_THAT(screen, testing::StartsWith("Runtime error")) << limit;
    EXPECT_THAT(screen, HasSubstr("StackOverflowError"));
    EXPECT_THAT(screen, HasSubstr("Main.java:2"));
  }
}

TEST(VerdictsHeavy, JavaSeesTheJudgesProperties) {
  const std::string guarded = replaced(robot("Main.java"), "String[] args) {", R"(String[] args) {
      if (System.getProperty("BOJ") == null || System.getProperty("ONLINE_JUDGE") == null)
        System.out.println("debug");)");
  EXPECT_THAT(warnings_on("Main.java", guarded), IsEmpty());
}

TEST(VerdictsHeavy, ADamagedCacheIsRebuilt) {
  const Shell shell;
  shell.write("a.c", "#include <stdio.h>\nint main() { puts(\"0\"); }");
  shell.write("Main.java", robot("Main.java"));
  const auto verdict_on = [&](const std::string& file) {
    return checked(shell, "robot-vacuum --samples " + file,
                   "XDG_CACHE_HOME=$PWD/cache bestplay")["verdict"];
  };
  const auto expect_verdicts = [&] {
    EXPECT_EQ(verdict_on("a.c"), "wrong_answer");
    EXPECT_EQ(verdict_on("Main.java"), "accepted");
  };
  expect_verdicts();
  verdict_on("a.c");  // Its header is precompiled once it is wanted again.
  const Outcome cut = shell.run(R"(find cache -type f ! -name .contents | while read -r file; do
      truncate -s $(($(stat -c %s "$file") / 2)) "$file"; echo "$file"; done)");
  ASSERT_THAT(cut.out, testing::AllOf(HasSubstr("hook.o"), HasSubstr(".gch"), HasSubstr(".class")));
  expect_verdicts();
}

TEST(Verdicts, RandomAnswersAreTheCause) {
  const Outcome outcome = Shell().run("bestplay check yut --cmd 'echo $$'");
  EXPECT_THAT(outcome.out, HasSubstr("different outputs"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("no smaller step")));
  EXPECT_THAT(outcome.out, Not(HasSubstr("Mistake")));
}

TEST(Verdicts, ACrashSaysThatItLosesBufferedOutput) {
  EXPECT_THAT(checked(Shell(), "yut --cmd 'kill -SEGV $$'")["counterexample"]["cause"],
              HasSubstr("not yet flushed"));
}

TEST(Verdicts, RightOutputWithABadStatusSaysSo) {
  EXPECT_THAT(checked(Shell(), "yut --cmd 'bestplay solve yut; exit 3'")["counterexample"]["cause"],
              HasSubstr("the output is right"));
}

TEST(VerdictsHeavy, OldCGetsWarningsAndNoCompileError) {
  const auto report = report_on("a.c", "void main() { printf(\"1\"); }", "yut --samples");
  EXPECT_NE(report["verdict"], "compile_error");
  EXPECT_THAT(ids_in(report["warnings"]),
              testing::IsSupersetOf({"void-main", "undeclared-function"}));
}

TEST(VerdictsHeavy, AHeaderBesideTheSourceGetsAWarning) {
  const Shell shell;
  shell.write("mine.h", base_program("yut", "accepted.cpp"));
  shell.write("a.cpp", "#include \"mine.h\"\n");
  const auto report = checked(shell, "yut a.cpp --samples");
  EXPECT_EQ(report["verdict"], "accepted");
  EXPECT_THAT(ids_in(report["warnings"]), ElementsAre("local-header"));
}

TEST(Verdicts, AnIndentedCodingLineIsObeyed) {
  EXPECT_THAT(warnings_on("a.py", " # coding: cp949\n# \xBF\xB9\xC1\xA6 \xC7\xAE\xC0\xCC\n" +
                                      robot("accepted.py")),
              IsEmpty());
}

TEST(Verdicts, TheUsersOwnInputAndPrintsAreKept) {
  const Shell shell;
  shell.write("mine.txt", "5 4 3 2 1 5 4 3 2 1\n");
  shell.write("program", "echo 'a  b'; echo oops >&2; echo 0");
  const std::string screen =
      shell.run("bestplay check yut --input mine.txt --cmd 'sh program'").out;
  EXPECT_THAT(screen, HasSubstr("Actual     a  b\n           0\n"));
  EXPECT_THAT(screen, HasSubstr("  oops\n"));
  EXPECT_THAT(screen, HasSubstr("mine.txt fails too"));
  EXPECT_EQ(checked(shell, "yut --input mine.txt --cmd 'sh program'")["own_input"]["input"],
            shell.read("mine.txt"));
}

}  // namespace
}  // namespace bestplay
