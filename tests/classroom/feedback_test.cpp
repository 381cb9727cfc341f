// What a teacher gets: rows, a table, cases and pages.
#include "classroom/fair_shares.hpp"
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
  EXPECT_THAT(
      shell.read("class/out/kim.html"),
      AllOf(HasSubstr("&#60;b&#62;first"), HasSubstr("<bestplay-replay"),
            Not(HasSubstr("--hint fix")), HasSubstr("my.cpp:16"), HasSubstr(R"(class="suspect")"),
            Not(HasSubstr("d = (d + 3)")), Not(HasSubstr("index.hwp"))));
  EXPECT_THAT(shell.read("class/out/index.html"),
              AllOf(HasSubstr("Commonest mistakes"), HasSubstr("0 of 2 accepted")));
}

constexpr std::string_view quick_check = "bestplay check yut class --samples --no-sandbox ";

/// Whether the check refuses to write there, judges nobody, and leaves the file as it was.
bool is_kept(const Shell& shell, const std::string& options, const std::string& path) {
  const std::string before = shell.read(path);
  const Outcome outcome = shell.run(std::string(quick_check) + options);
  return outcome.status == 2 && outcome.out.empty() && shell.read(path) == before &&
         outcome.err.find("will not overwrite " + path) != std::string::npos;
}

TEST(Feedback, NeverReplacesAFileOfTheTeachers) {
  const Shell shell;
  shell.write("class/a.py", "");
  shell.write("out/a.html", "mine");
  shell.write("marks.csv", "name,mark\nkim,95\n");
  EXPECT_TRUE(is_kept(shell, "--feedback out", "out/a.html"));
  EXPECT_TRUE(is_kept(shell, "--html out/a.html", "out/a.html"));
  EXPECT_TRUE(is_kept(shell, "--csv marks.csv", "marks.csv"));
  EXPECT_THAT(shell.run(std::string(quick_check) + "--feedback . --html a.html").err,
              HasSubstr("two outputs"));
  for (const std::string command :
       {"check yut class/a.py --html", "show yut --html", "show yut --svg"}) {
    EXPECT_THAT(shell.run("bestplay " + command + " out/a.html", "5").err,
                HasSubstr("will not overwrite"))
        << command;
    EXPECT_EQ(
        shell
            .run(fmt::format("for n in 1 2; do bestplay {} ours <<< $(yes 1 | head); done; rm ours",
                             command))
            .err,
        "bestplay: note: wrote ours\nbestplay: note: wrote ours\n");
  }
}

TEST(Feedback, OurOwnFilesAreReplacedUntilTheyAreEdited) {
  const Shell shell;
  shell.write("class/a.py", "print('\"1\",\\n=2')");
  const std::string both = "--csv marks.csv --html all.html";
  for (const char* language : {" --lang ko", " --lang en", " --lang en"})
    EXPECT_EQ(shell.run(std::string(quick_check) + both + language).status, 1);
  const std::string table = shell.read("marks.csv");
  const std::string page = shell.read("all.html");
  for (const std::string& edited :
       {replaced(table, "\"checksum\"", "\"checksum\",\"mark\""), table + "\"late\"\r\n",
        replaced(table, "Wrong answer", "Accepted"), replaced(table, ",\"\",", ",\"B+\","),
        replaced(table, "\"file\"", "file")}) {
    shell.write("marks.csv", edited);
    EXPECT_TRUE(is_kept(shell, "--csv marks.csv", "marks.csv")) << edited;
  }
  shell.write("all.html", replaced(page, "<main>", "<main>Well done"));
  EXPECT_TRUE(is_kept(shell, "--html all.html", "all.html"));
}

TEST(Feedback, FilesFromBeforeChecksumsAreOurs) {
  const Shell shell;
  shell.write("class/a.py", "");
  const std::string table =
      "\uFEFF"
      R"("file","verdict","mistake","explanation","counterexample","expected","last number","seconds","warnings","student","line","reason")"
      "\r\n"
      R"("class/a.py","Accepted","","","","","","0.021","","a","","")"
      "\r\n";
  shell.write("marks.csv", replaced(table, R"("a","","")", R"("a","","95")"));
  EXPECT_TRUE(is_kept(shell, "--csv marks.csv", "marks.csv"));
  shell.write("marks.csv", table);
  shell.write("all.html",
              "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">"
              "<meta name=\"generator\" content=\"bestplay\">\n<script></script></body></html>\n");
  EXPECT_EQ(shell.run(std::string(quick_check) + "--csv marks.csv --html all.html").status, 1);
}

TEST(Feedback, PagesOfProgramsThatAreGoneGoToo) {
  const Shell shell;
  for (const char* name : {"kim.py", "lee.py", "park.py"})
    shell.write(std::string("class/") + name, "");
  const std::string check = std::string(quick_check) + "--feedback out";
  shell.run(check +
            "; bestplay show yut --html out/game.html <<< 5; echo note >> out/park.html;"
            "rm class/*; touch class/kim2.py");
  EXPECT_THAT(shell.run(check).err, HasSubstr("no longer in the class: kim.html, lee.html\n"));
  EXPECT_EQ(shell.run("ls out").out, "game.html\nindex.html\nkim2.html\npark.html\n");
}

TEST(Feedback, ARunThatJudgesNobodyReplacesNothing) {
  const Shell shell;
  shell.write("class/kim.py", "");
  shell.write("reports/lee.pdf", "");
  const std::string check =
      "bestplay check yut --samples --no-sandbox --csv out/m.csv --feedback out/pages --html "
      "out/all.html ";
  shell.run("mkdir out; " + check + "class; cp -r out before");
  for (const char* operands :
       {"clas", "class/*.c", "class clas", "class class/*.c", "a.py b.py", "reports"}) {
    EXPECT_EQ(shell.run(check + operands).status, 2) << operands;
    EXPECT_EQ(shell.run("diff -r before out && ls out/pages").out, "index.html\nkim.html\n")
        << operands;
  }
}

TEST(Feedback, OneFileOfAnExportIsAClassAndOneReportReplacesNoClass) {
  const Shell shell;
  shell.write("kim_1001_50001_main.py", "");
  shell.write("yut_17825_2_mine.py", "");
  const std::string check = "bestplay check yut --samples --no-sandbox --html t.html ";
  EXPECT_THAT(shell.run(check + "kim*").out, HasSubstr("0 of 1 accepted"));
  const std::string page = shell.read("t.html");
  for (const std::string& command :
       {check + "yut*", std::string("bestplay show yut --html t.html")})
    EXPECT_THAT(shell.run(command, "5").err, HasSubstr("the page of a whole class"));
  EXPECT_EQ(shell.read("t.html"), page);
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
  EXPECT_THAT(shell.read("all.csv"),
              AllOf(HasSubstr(R"(a.py","Wrong answer")"), HasSubstr(R"(b.py","Incomplete")")));
  EXPECT_THAT(shell.read("out/index.html"),
              AllOf(HasSubstr("0 of 2 accepted; 1 incomplete"), HasSubstr("a partial result")));
  EXPECT_TRUE(std::filesystem::is_empty(shell.path("../tmp")));
}

TEST(FeedbackHeavy, AStoppedRunLeavesAnEarlierResultWhole) {
  const Shell shell;
  shell.write("class/a.py", base_program("yut", "accepted.py"));
  shell.write("class/b.py", "");
  shell.write("class/c.py", "");
  const std::string check =
      std::string(quick_check) +
      "--jobs 1 --time-limit 50 --feedback out/pages --csv out/all.csv --html out/all.html";
  shell.run("mkdir out; " + check + "; cp -r out before");
  shell.write("class/b.py", "import time\ntime.sleep(99)");
  const Outcome outcome = shell.run("set -m; touch rows; " + check + R"( > rows &
      until grep -q a.py rows; do sleep 0.05; done; kill -INT $!; wait $!)");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(shell.read("rows"), HasSubstr("1 of 3 accepted; 2 incomplete."));
  EXPECT_EQ(
      shell.run("diff -r before out").out,
      "Only in out: all.partial.csv\nOnly in out: all.partial.html\nOnly in out/pages: partial\n");
  EXPECT_THAT(shell.read("out/all.partial.csv"), HasSubstr(R"(c.py","Incomplete")"));
  EXPECT_THAT(shell.read("out/all.partial.html"), HasSubstr(R"(href="./pages/partial/a.html")"));
  shell.write("class/b.py", "");
  EXPECT_EQ(shell.run(check + " > rows; find out -name '*partial*'").out, "");
}

TEST(FairShares, UnusedTimeGoesForwardAndAnOverrunCostsNobodyElse) {
  FairShares shares(40, 4, 1);
  EXPECT_EQ(shares.take(0), 10);
  EXPECT_EQ(shares.take(1), 13);
  EXPECT_EQ(shares.take(35), 10);
  EXPECT_EQ(FairShares(40, 4, 2).take(0), 20);
}

}  // namespace
}  // namespace bestplay
