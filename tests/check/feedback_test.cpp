// What a teacher gets: rows, a table, cases and pages.
#include "engine/fair_shares.hpp"
#include "support/check.hpp"

namespace bestplay {
namespace {

using testing::AllOf;

TEST(FeedbackHeavy, EachPageHasItsOwnStudentAndNoHintThatWasWithheld) {
  const Shell shell;
  const std::string right = base_program("robot-vacuum", "accepted.cpp");
  shell.write("class/kim/my.cpp",
              "// <b>first</b>\n" + replaced(right, "(d + 3) % 4", "(d + 1) % 4"));
  shell.write("class/=lee<i>.py", "second = []\nprint(second[3])\n");
  shell.write("class/index.hwp", "");
  const std::string check = "bestplay check robot-vacuum class --feedback class/out --csv all.csv ";
  const Outcome outcome =
      shell.run(check + "--repair-budget 0 --hint rule --save cases --html all.html");
  EXPECT_THAT(outcome.out, HasSubstr("IndexError: list index out of range (line 2)"));
  EXPECT_EQ(shell.run("ls class/out cases/*.in").out,
            "cases/robot-vacuum-=lee_i_-1.in\ncases/robot-vacuum-kim-1.in\n\nclass/out:\n"
            "=lee_i_.html\nindex-2.html\nindex.html\nkim.html\n");
  EXPECT_THAT(shell.read("all.csv"), AllOf(HasSubstr(R"("warnings","student","line","reason")"),
                                           HasSubstr(R"(" =lee<i>","2","IndexError)")));
  EXPECT_THAT(shell.read("all.html"), HasSubstr(R"(href="./class/out/kim.html")"));
  EXPECT_THAT(shell.read("class/out/=lee_i_.html"),
              AllOf(HasSubstr("lee&#60;i&#62;"), Not(HasSubstr(R"(class="suspect")"))));

  shell.run("rm class/=lee*; " + check + "--repair-budget 300");
  EXPECT_THAT(shell.read("class/out/kim.html"),
              AllOf(HasSubstr("&#60;b&#62;first"), HasSubstr("<bestplay-replay"),
                    HasSubstr("my.cpp:16"), HasSubstr(R"(class="suspect")"),
                    Not(HasSubstr("d = (d + 3)")), Not(HasSubstr("index.hwp"))));
  EXPECT_THAT(shell.read("class/out/index.html"),
              AllOf(HasSubstr("Commonest mistakes"), HasSubstr("0 of 2 accepted")));
}

TEST(Feedback, NeverReplacesAFileOfTheTeachers) {
  const Shell shell;
  shell.write("class/a.py", "");
  shell.write("out/a.html", "mine");
  const Outcome outcome = shell.run("bestplay check yut class --feedback out");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("will not overwrite out/a.html"));
  EXPECT_EQ(shell.read("out/a.html"), "mine");
}

TEST(FeedbackHeavy, ANotebookAndJavaInTwoFilesAreJudged) {
  const Shell shell;
  shell.write("class/a.ipynb",
              nlohmann::json{{"cells",
                              {{{"cell_type", "markdown"}, {"source", {"My answer"}}},
                               {{"cell_type", "code"},
                                {"source", {"%time\n", base_program("castle", "accepted.py")}}}}}}
                  .dump());
  shell.write("class/b/Solver.java",
              replaced(replaced(base_program("castle", "Main.java"), "class Main", "class Solver"),
                       "void main", "void solve"));
  shell.write(
      "class/b/Main.java",
      "class Main { public static void main(String[] a) throws Exception { Solver.solve(a); } }");
  const Outcome outcome = shell.run("bestplay check castle class --samples --json");
  EXPECT_EQ(outcome.status, 0) << outcome.out;
  EXPECT_THAT(split(outcome.out, '\n'),
              ElementsAre(HasSubstr(R"("student":"a")"), HasSubstr("several-files"), ""));
}

TEST(FeedbackHeavy, AStoppedRunKeepsItsRowsAndPages) {
  const Shell shell;
  shell.write("class/a.py", "print(-1)");
  shell.write("class/b.py", "import time\ntime.sleep(99)");
  const Outcome outcome = shell.run(R"(set -m
      bestplay check yut class --jobs 1 --time-limit 50 --feedback out --csv all.csv &
      until [ -e out/a.html ]; do sleep 0.05; done; kill -INT $!; wait $!)");
  EXPECT_EQ(outcome.status, 130);
  EXPECT_THAT(outcome.out, HasSubstr("a.py  Wrong answer"));
  EXPECT_THAT(shell.read("all.csv"), AllOf(HasSubstr("a.py"), Not(HasSubstr("b.py"))));
  EXPECT_THAT(shell.read("out/index.html"), HasSubstr("1 of the 2 programs were not reached"));
  EXPECT_TRUE(std::filesystem::is_empty(shell.path("../tmp")));
}

TEST(FairShares, UnusedTimeGoesForwardAndAnOverrunCostsNobodyElse) {
  engine::FairShares shares(40, 4, 1);
  EXPECT_EQ(shares.take(0), 10);
  EXPECT_EQ(shares.take(1), 13);
  EXPECT_EQ(shares.take(35), 10);
  EXPECT_EQ(engine::FairShares(40, 4, 2).take(0), 20);
}

}  // namespace
}  // namespace bestplay
