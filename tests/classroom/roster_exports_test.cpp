// Who gets a row, from the downloads of Moodle, Canvas, Blackboard, and Google and GitHub
// Classroom.
#include "classroom/roster_fixture.hpp"

namespace bestplay::classroom {
namespace {

TEST_F(Roster, MoodlesFlatFilesJoinAndItsNamesakesDiffer) {
  shell.write("class/Kim_1_assignsubmission_file_Main.java",
              "class Main { Calc c; static void main() {} }");
  shell.write("class/Kim_1_assignsubmission_file_Calc.java", "class Calc {}");
  shell.write("class/Kim_2_assignsubmission_file_Main.java",
              "class Main { Calc c; static void main() {} }");
  EXPECT_THAT(rows("class"), ElementsAre("Kim_1: Main.java + Calc.java", "Kim_2: Main.java"));
}

TEST_F(Roster, MoodlesPluginsAreOneStudentFlatOrInFolders) {
  for (const std::string end : {"_", "/", "_/"}) {
    write_class({{"김 민_7_assignsubmission_file" + end + "my_main.cpp", includes_add},
                 {"김 민_7_assignsubmission_file" + end + "add.h", ""},
                 {"김 민_7_assignsubmission_file" + end + "report.pdf", ""},
                 {"김 민_7_assignsubmission_onlinetext" + end + "onlinetext.html", ""},
                 {"Lee_8_assignsubmission_file" + end + "main.cpp", includes_add},
                 {"Park_9_assignsubmission_file" + end + "add.h", ""}});
    EXPECT_THAT(rows("class"),
                ElementsAre("Lee: main.cpp", testing::MatchesRegex("Park! .*only: add.h"),
                            "김 민: my_main.cpp + add.h"))
        << end;
    EXPECT_EQ(doubts, "");
  }
}

TEST_F(Roster, CanvasWithLateWorkResubmissionsAndNamesakes) {
  write_class({{"choi_LATE_1004_50007_Main-1.java", "class Main { Calc c; void main() {} }"},
               {"choi_LATE_1004_50008_Calc-2.java", "class Calc {}"},
               {"kim_1001_50001_main.cpp", includes_add},
               {"kim_1001_50002_add-1.h", ""},
               {"kim_1001_50003_report.pdf", ""},
               {"kim_1002_50004_main.cpp",
                std::string("#include \"kim_1001_50002_add-1.h\"\n") + includes_add},
               {"lee_1003_50005_hw_1.py", "import os, calc\ninput()"},
               {"lee_1003_50006_calc.py", ""},
               {"park_1005_link.html", ""}});
  EXPECT_THAT(rows("class"),
              ElementsAre("choi: Main-1.java + Calc.java", "kim_1001: main.cpp + add.h",
                          "kim_1002: main.cpp", "lee: hw_1.py + calc.py",
                          testing::MatchesRegex("park! .*only: link.html")));
  EXPECT_THAT(rows("class/kim_1001_50001_main.cpp class/kim_1002_50004_main.cpp"),
              ElementsAre("kim_1001: main.cpp + add.h", "kim_1002: main.cpp"));
  EXPECT_THAT(rows("class/kim_1002_50004_main.cpp"), ElementsAre("kim: main.cpp"));
  write_class({{"LATE_anon_x7Kp2_61_a.py", ""}, {"anon_9qRt4_62_a.py", ""}});
  EXPECT_THAT(rows("class"), ElementsAre("anon_x7Kp2: a.py", "anon_9qRt4: a.py"));
}

TEST_F(Roster, ATeachersOwnSchemeIsNotTakenForCanvas) {
  for (const std::string start : {"hw1_2_", "2026_1_", "cs101_2_"}) {
    write_class({{start + "1234_kim.py", ""}, {start + "1235_lee.py", ""}});
    EXPECT_THAT(rows("class"), ElementsAre(testing::StartsWith(start + "1234_kim:"),
                                           testing::StartsWith(start + "1235_lee:")));
  }
}

TEST_F(Roster, BlackboardsReceiptIsNoStudent) {
  write_class({{"HW1_kim_attempt_2026-03-02-09-00-00.txt", ""},
               {"HW1_kim_attempt_2026-03-02-09-00-00_main.cpp", includes_add},
               {"HW1_kim_attempt_2026-03-02-09-00-00_add.h", ""}});
  EXPECT_THAT(rows("class"), ElementsAre("kim: main.cpp + add.h"));
}

TEST_F(Roster, GoogleClassroomsNameMayStandOnEitherSide) {
  write_class({{"Castle/HW1 - J. Kim.py", ""}, {"Castle/HW1 - 이영희.py", ""}});
  EXPECT_THAT(rows("class"), ElementsAre("J. Kim: HW1.py", "이영희: HW1.py"));
  write_class({{"Kim - Castle.py", ""}, {"Lee - Castle.py", ""}});
  EXPECT_THAT(rows("class"), ElementsAre("Kim: Castle.py", "Lee: Castle.py"));
  write_class(
      {{"main - Kim.cpp", includes_add}, {"add - Kim.h", ""}, {"main - Lee.cpp", includes_add}});
  EXPECT_THAT(rows("class"), ElementsAre("Kim: main.cpp + add.h", "Lee: main.cpp"));
  write_class({{"main.py", ""}, {"main(1).py", ""}});
  EXPECT_THAT(rows("class"), ElementsAre("main(1): main(1).py", "main: main.py"));
  EXPECT_THAT(doubts, HasSubstr("does not say whose it is"));
}

TEST_F(Roster, GitHubClassroomsSlugAndTestsAreNoOnes) {
  const std::string test = "from add import add\nassert add(1, 2) == 3";
  write_class(
      {{"hw-1-submissions/hw-1-kim/add.py", "input()"},
       {"hw-1-submissions/hw-1-kim/tests/test_add.py", test},
       {"hw-1-submissions/hw-1-kim/tests/__init__.py", ""},
       {"hw-1-submissions/hw-1-lee-2/src/main/java/Add.java", "class Add { void main() {} }"},
       {"hw-1-submissions/hw-1-lee-2/src/test/java/AddTest.java", "class AddTest {}"},
       {"hw-1-submissions/hw-1-park/tests/test_add.py", test}});
  EXPECT_THAT(rows("class"), ElementsAre("kim: add.py", "lee-2: Add.java",
                                         "park! no program besides unit tests, only: test_add.py"));
  write_class({{"add-kim/.git/HEAD", ""},
               {"add-kim/add.py", "input()"},
               {"add-kim/test_add.py", test},
               {"add-kimi/.git/HEAD", ""},
               {"add-kimi/coding_test.py", "input()"}});
  EXPECT_THAT(rows("class"), ElementsAre("kim: add.py", "kimi: coding_test.py"));
}

TEST_F(Roster, ACourseAndASectionAreNoCanvasUser) {
  for (const std::string start : {"알고리즘_1_", "algo_101_"}) {
    for (const auto& [one, other] : {std::pair("김민", "이수"), {"main", "main"}}) {
      const std::string first = start + "20261234_" + one;
      const std::string second = start + "20261235_" + other;
      write_class({{first + ".py", "input()"}, {second + ".py", "input()"}});
      EXPECT_THAT(rows("class"),
                  ElementsAre(testing::StartsWith(first + ':'), testing::StartsWith(second + ':')));
    }
  }
  write_class({{"algo_1_20261234_helper.py", ""},
               {"algo_1_20261235_s5.py", "import algo_1_20261234_helper\ninput()"}});
  EXPECT_THAT(rows("class"), testing::Contains(HasSubstr("s5! it uses algo_1_20261234_helper.py")));
  write_class({{"kim_1001_50001_plus.py", "import calc\ninput()"}, {"kim_1001_50002_calc.py", ""}});
  EXPECT_THAT(rows("class"), ElementsAre("kim: plus.py + calc.py"));
}

TEST_F(Roster, GoogleClassroomsTitleLeadsWhereNothingTells) {
  write_class(
      {{"plus - 김민.py", "import calc\ninput()"}, {"calc - 김민.py", ""}, {"덧셈 - 이수.py", ""}});
  EXPECT_THAT(rows("class"), ElementsAre("김민: plus.py + calc.py", "이수: 덧셈.py"));
  EXPECT_THAT(doubts, HasSubstr("TITLE - STUDENT"));
  write_class(
      {{"Kim - add.py", ""}, {"Lee - add.py", ""}, {"Oh - add.py", ""}, {"Yu - sum.py", ""}});
  EXPECT_THAT(rows("class"), testing::Contains("Kim - add: Kim - add.py"));
}

}  // namespace
}  // namespace bestplay::classroom
