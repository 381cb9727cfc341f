// Who gets a row, from folders as they really come.
#include "classroom/roster_fixture.hpp"

namespace bestplay::classroom {
namespace {

TEST_F(Roster, EveryStudentHasARowAndNoToolDoes) {
  for (const char* name :
       {"a/sol.cpp.txt", "a/util.h", "b.ipynb", "c/main.kt", "c/cmake-build-debug/x.cpp", "d/x.js",
        "d/venv/x.py", "d/env/pyvenv.cfg", "d/env/Scripts/x.py", "e/report.hwp", "e/shot.png",
        "f.pdf", "g.c", "g.exe", "README.md", "cases/1.in", "h/module-info.java", "h/.DS_Store",
        "\xB1\xE8.py"})
    shell.write(std::string("class/") + name, "");
  shell.write("class/a/sol.cpp.txt", "#include \"util.h\"");
  shell.write("class/b.ipynb", R"({"cells": [{"cell_type": "code", "source": "1"}]})");
  shell.run("mkdir class/i && ln -s ../g.c class/i/main.c");
  EXPECT_THAT(rows("class"),
              ElementsAre("a: sol.cpp.txt + util.h", "b: b.ipynb", "c: main.kt", "d: x.js",
                          testing::MatchesRegex("e! no C.* report.hwp, shot.png"),
                          testing::StartsWith("f! no C"), "g: g.c", "h! nothing was handed in",
                          "i! main.c is a link, which is not followed", "김: 김.py"));
}

TEST_F(Roster, JavaFilesJoinOnlyTheProgramThatUsesThem) {
  const std::string user = "class Main { Board b; public static void main(String[] a) {} }";
  shell.write("class/a/src/Main.java", user);
  shell.write("class/a/src/Board.java", "class Board { Cell c; }");
  shell.write("class/a/src/Cell.java", "class Cell {}");
  shell.write("class/b/Main.java", user);
  shell.write("class/c.java", "class Main {}");
  EXPECT_THAT(rows("class"),
              ElementsAre("a: Main.java + Board.java + Cell.java", "b: Main.java", "c: c.java"));
  EXPECT_THAT(rows("class/a"), ElementsAre("a: Main.java + Board.java + Cell.java"));
}

TEST_F(Roster, OperandsThatAreStudentsKeepTheirNames) {
  shell.write("class/kim/hw.py", "import util");
  shell.write("class/kim/util.py", "");
  shell.write("class/kim/pyvenv.cfg", "");
  shell.write("class/lee/hw.py", "import kim");
  shell.run("mkdir class/park; ln -s ../lee/hw.py class/park");
  const auto each =
      ElementsAre("kim: hw.py + util.py", "lee: hw.py", HasSubstr("park! hw.py is a link"));
  EXPECT_THAT(rows("class"), each);
  EXPECT_THAT(rows("class/kim/ class/lee class/park"), each);
  EXPECT_THAT(rows("class/kim/hw.py class/lee/hw.py"), ElementsAre("kim: hw.py", "lee: hw.py"));
}

TEST_F(Roster, SectionsAndAWrapperAreLookedInto) {
  for (const char* name : {"all/1/a.py", "all/1/b/main.c", "all/2/c.py", "all/2/d.html",
                           "all/2/e.c", "all/2/c.h", "task.pdf"})
    shell.write(std::string("class/") + name, "");
  EXPECT_THAT(rows("class"),
              ElementsAre("a: a.py", "b: main.c", "c: c.py", testing::StartsWith("d! no C"),
                          "e: e.c", testing::StartsWith("task! no C")));
}

TEST_F(Roster, SectionsAreNoStudentsAndNeitherAreVersions) {
  write_class({{"A/kim.py", ""}, {"B/kim.py", ""}, {"2반/lee.py", ""}});
  EXPECT_THAT(rows("class"), ElementsAre("lee: lee.py", "A/kim: kim.py", "B/kim: kim.py"));
  write_class({{"kim/v1/a.cpp", includes_add},
               {"kim/v1/add.h", "first"},
               {"kim/final/b.cpp", includes_add},
               {"kim/final/add.h", "last"}});
  for (const char* operand : {"class", "class/kim"}) {
    EXPECT_THAT(rows(operand), ElementsAre("kim: b.cpp + add.h", "kim: a.cpp + add.h"));
    EXPECT_EQ(doubts, "kim has 2 programs, and each gets a row\n");
  }
  EXPECT_EQ(
      hand_ins_in({shell.path("class")}, {}, list).back().submission.rules.companions["add.h"],
      shell.path("class/kim/v1/add.h"));
  write_class({{"x/kim.py", ""}, {"x/lee.py", ""}, {"y/kim.py", ""}, {"y/park.py", ""}});
  EXPECT_THAT(rows("class"),
              ElementsAre("x/kim: kim.py", "lee: lee.py", "y/kim: kim.py", "park: park.py"));
  EXPECT_THAT(doubts, HasSubstr("read as sections"));
  write_class({{"1/kim.py", ""}, {"2/lee.py", ""}});
  EXPECT_THAT(rows("class"), ElementsAre("1: kim.py", "2: lee.py"));
  EXPECT_THAT(doubts, HasSubstr("read as students"));
  write_class({{"lab1/kim.py", ""}, {"lab1/lee.py", ""}, {"lab2/kim.py", ""}, {"lab2/lee.py", ""}});
  EXPECT_THAT(rows("class"), ElementsAre("lab1/kim: kim.py", "lab1/lee: lee.py", "lab2/kim: kim.py",
                                         "lab2/lee: lee.py"));
}

TEST_F(Roster, ALooseFileThatMayBeAnothersIsGivenToNobody) {
  write_class({{"add.h", ""},
               {"choi.cpp", "#include \"choi.h\"\nint main() {}"},
               {"choi.h", ""},
               {"choi_report.pdf", ""},
               {"kim.cpp", includes_add},
               {"lee.cpp", includes_add},
               {"park.cpp", "#include \"choi.h\"\nint main() {}"}});
  const auto each =
      ElementsAre("choi: choi.cpp + choi.h", HasSubstr("kim! it uses add.h, which may be"),
                  HasSubstr("lee! it uses add.h"), HasSubstr("park! it uses choi.h"));
  EXPECT_THAT(rows("class"), each);
  EXPECT_THAT(rows("class/choi.cpp class/kim.cpp class/lee.cpp class/park.cpp"), each);
  write_class({{"kim.py", "input()"}, {"lee.py", "import kim"}});
  EXPECT_THAT(rows("class"), ElementsAre("kim: kim.py", "lee: lee.py"));
}

TEST_F(Roster, OnlyWhatIsSurelyATestIsSkipped) {
  const std::string program = "def test_case(): input()";
  write_class({{"coding_test_kim.py", program},
               {"lee/test.py", program},
               {"park/main.py", "import test_util\ninput()"},
               {"park/test_util.py", "def test_case(): pass"},
               {"park/test_main.py", "import pytest\nopen('1.in')"},
               {"test_all.py", "import subprocess\nsubprocess.run('a', input='1')"}});
  EXPECT_THAT(rows("class"), ElementsAre("coding_test_kim: coding_test_kim.py", "lee: test.py",
                                         "park: main.py + test_util.py"));
  EXPECT_THAT(doubts,
              testing::MatchesRegex(
                  "skipped [^ ]*/test_all.py: it looks like a unit test, and reads no input\n"));
}

TEST_F(Roster, AStudentsNumberNamesThem) {
  write_class({{"cs/과제1_20261234/main.py", ""}, {"cs/과제1_20261235/main.py", ""}});
  EXPECT_THAT(rows("class/cs"), ElementsAre("과제1_20261234: main.py", "과제1_20261235: main.py"));
}

TEST_F(Roster, AProgramAndItsModuleAreNoSection) {
  write_class({{"hw1_20261234/plus.py", "import calc\ninput()"}, {"hw1_20261234/calc.py", ""}});
  EXPECT_THAT(rows("class"), ElementsAre("hw1_20261234: plus.py + calc.py"));
  shell.write("class/lee/sum.py", "import mine\ninput()");
  shell.write("class/lee/mine.py", "");
  EXPECT_THAT(rows("class"),
              ElementsAre("hw1_20261234: plus.py + calc.py", "lee: sum.py + mine.py"));
  EXPECT_EQ(doubts, "");
}

TEST_F(Roster, ASectionMayHaveOneStudentOrAnyName) {
  const auto each = ElementsAre("kim: kim.py", "lee: lee.py", "park: park.py");
  write_class({{"분반1/kim.py", ""}, {"분반1/lee.py", ""}, {"분반2/park.py", ""}});
  EXPECT_THAT(rows("class"), each);
  write_class({{"A/kim.py", ""}, {"심화반/lee.py", ""}, {"심화반/park.py", ""}});
  EXPECT_THAT(rows("class"), each);
  EXPECT_THAT(doubts, HasSubstr("심화반 was read as a section"));
}

TEST_F(Roster, AFileOfGlobalsJoinsTheProgramThatDeclaresThem) {
  write_class({{"kim/main.c", "extern int a, b;\nint main() { int n; }"},
               {"kim/globals.c", "int a, b;"},
               {"kim/other.c", "int n;"},
               {"lee/main.c", includes_add},
               {"lee/add.h", "extern int seen[9];"},
               {"lee/data.c", "int seen[9] = {1};"}});
  EXPECT_THAT(rows("class"), ElementsAre("kim: main.c + globals.c", "kim: other.c",
                                         "lee: main.c + add.h + data.c"));
}

TEST_F(Roster, WhatWasHandedOutIsSkippedUnlessItRunsTheStudentsCode) {
  write_class({});
  for (const std::string name : {"kim", "lee"}) {
    shell.write("class/" + name + "/autograder.py", "import calc");
    shell.write("class/" + name + "/score.py", "open('1.in')");
    shell.write("class/" + name + "/main.py", "import calc\ninput()");
    shell.write("class/" + name + "/calc.py", "# " + name);
  }
  EXPECT_THAT(rows("class"), ElementsAre("kim: main.py + calc.py", "lee: main.py + calc.py"));
  EXPECT_THAT(doubts, HasSubstr("skipped score.py"));
}

TEST_F(Roster, AStudentWithOnlyTestDataHasARow) {
  write_class({{"kim/answer.in", ""},
               {"lee/main.py", ""},
               {"samples/1.in", ""},
               {"kept/yut-lee-1.in", ""},
               {"kept/yut-lee-1.out", ""}});
  EXPECT_THAT(rows("class"),
              ElementsAre(testing::MatchesRegex("kim! no C.*only: answer.in"), "lee: main.py"));
}

TEST_F(Roster, WhatFileManagersLeaveIsNoStudent) {
  write_class({{"kim.py", ""},
               {"kim.py:Zone.Identifier", ""},
               {"lee.py\uF03AZone.Identifier", ""},
               {"._kim.py", ""},
               {"Thumbs.db", ""},
               {"__MACOSX/kim.py", ""},
               {"~$report.docx", ""}});
  EXPECT_THAT(rows("class"), ElementsAre("kim: kim.py"));
  EXPECT_THAT(rows("class/kim.py class/kim.py:Zone.Identifier class/__MACOSX"),
              ElementsAre("kim: kim.py"));
}

TEST_F(Roster, ANotebooksCommandsGoAndItsPythonStays) {
  shell.write(
      "a.ipynb",
      R"json({"cells": [{"cell_type": "code", "source": "if 1:\n  !ls\nx = (7\n%n)"}]})json");
  EXPECT_EQ(source_file(shell.path("a.ipynb"), {}).bytes(), "if 1:\n  pass  # !ls\nx = (7\n%n)\n");
}

}  // namespace
}  // namespace bestplay::classroom
