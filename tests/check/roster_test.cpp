// Who gets a row, from folders and zip files as they really come.
#include "classroom/roster/roster.hpp"

#include "support/check.hpp"

namespace bestplay::classroom {
namespace {

class Roster : public testing::Test {
 protected:
  /// "student: file + companions", or "student! reason".
  std::vector<std::string> rows(const std::string& operand) {
    doubts.clear();
    const RosterRules rules{.on_doubt = [&](const Text& doubt) { doubts += doubt.english + '\n'; }};
    std::vector<std::string> all;
    std::vector<std::string> operands = split(operand, ' ');
    for (std::string& one : operands) one = shell.path(one);
    for (const HandIn& one : hand_ins_in(operands, rules, list)) {
      all.push_back(one.student +
                    (one.trouble.empty()
                         ? ": " + std::filesystem::path(one.within).filename().string()
                         : "! " + one.trouble.english));
      for (const auto& [name, path] : one.submission.rules.companions) all.back() += " + " + name;
    }
    return all;
  }

  void write_class(const std::map<std::string, std::string>& files) const {
    shell.run("rm -rf class");
    for (const auto& [name, text] : files) shell.write("class/" + name, text);
  }

  /// Python, with `make(name, {entry: bytes})` for a zip file and `zipped({...})` for its bytes.
  void zip(const std::string& script) const {
    const Outcome outcome = shell.run("python3 -", R"(import io, zipfile
def zipped(files):
    whole = io.BytesIO()
    with zipfile.ZipFile(whole, 'w', zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items(): archive.writestr(name, contents)
    return whole.getvalue()
def make(name, files): open(name, 'wb').write(zipped(files))
)" + script);
    ASSERT_EQ(outcome.status, 0) << outcome.err;
  }

  const Shell shell;
  FileTrees list;
  std::string doubts;
};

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

TEST_F(Roster, MoodlesFlatFilesJoinAndItsNamesakesDiffer) {
  shell.write("class/Kim_1_assignsubmission_file_Main.java",
              "class Main { Calc c; static void main() {} }");
  shell.write("class/Kim_1_assignsubmission_file_Calc.java", "class Calc {}");
  shell.write("class/Kim_2_assignsubmission_file_Main.java",
              "class Main { Calc c; static void main() {} }");
  EXPECT_THAT(rows("class"), ElementsAre("Kim_1: Main.java + Calc.java", "Kim_2: Main.java"));
}

constexpr const char* includes_add = "#include \"add.h\"\nint main() { add(); }";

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

TEST_F(Roster, GoogleClassroomsTitleLeadsWhereNothingTells) {
  write_class(
      {{"plus - 김민.py", "import calc\ninput()"}, {"calc - 김민.py", ""}, {"덧셈 - 이수.py", ""}});
  EXPECT_THAT(rows("class"), ElementsAre("김민: plus.py + calc.py", "이수: 덧셈.py"));
  EXPECT_THAT(doubts, HasSubstr("TITLE - STUDENT"));
  write_class(
      {{"Kim - add.py", ""}, {"Lee - add.py", ""}, {"Oh - add.py", ""}, {"Yu - sum.py", ""}});
  EXPECT_THAT(rows("class"), testing::Contains("Kim - add: Kim - add.py"));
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

TEST_F(Roster, AMisflaggedNameIsReadAndDeflate64IsNamed) {
  zip(R"(open('flagged.zip', 'wb').write(zipped({'a.py': '', '가나.py': ''}).replace('가나'.encode(), '박민수'.encode('cp949')))
method = bytearray(zipped({'kim.py': 'x'}))
method[8] = method[method.rindex(b'PK\1\2') + 10] = 9
open('method.zip', 'wb').write(method))");
  EXPECT_THAT(rows("flagged.zip"), ElementsAre("a: a.py", "박민수: 박민수.py"));
  EXPECT_THAT(rows("method.zip"),
              ElementsAre(testing::MatchesRegex("kim! .*compressed by Deflate64.*")));
}

TEST_F(Roster, ANotebooksCommandsGoAndItsPythonStays) {
  shell.write(
      "a.ipynb",
      R"json({"cells": [{"cell_type": "code", "source": "if 1:\n  !ls\nx = (7\n%n)"}]})json");
  EXPECT_EQ(source_file(shell.path("a.ipynb"), {}).bytes(), "if 1:\n  pass  # !ls\nx = (7\n%n)\n");
}

TEST_F(Roster, ZipsFromWindowsMacsAndMoodle) {
  zip(R"(import unicodedata
mac = unicodedata.normalize('NFD', '과제/김철수')
make('mac.zip', {mac + '.py': '', '__MACOSX/과제/._a.py': '', '과제/이영희.zip': zipped({'풀이/a.cpp': ''})})
open('windows.zip', 'wb').write(zipped({'XXXXXX\\a.c': '', 'b.c': ''}).replace(b'XXXXXX', '박민수'.encode('cp949')))
make('moodle.zip', {'홍 길동_812_assignsubmission_file_/Main.java': '', 'Ann_813_assignsubmission_file/a.zip': 'torn'}))");
  EXPECT_THAT(rows("mac.zip"), ElementsAre("김철수: 김철수.py", "이영희: a.cpp"));
  EXPECT_THAT(rows("windows.zip"), ElementsAre("b: b.c", "박민수: a.c"));
  EXPECT_THAT(rows("moodle.zip"),
              ElementsAre(testing::StartsWith("Ann! cannot unzip"), "홍 길동: Main.java"));
}

TEST_F(Roster, AZipWritesNothingByItsOwnNames) {
  zip("import os\nmake('a.zip', {'../../home/up.py': 'up', os.getcwd() + '/whole.py': 'whole'})");
  std::vector<std::string> sources;
  for (const HandIn& one : hand_ins_in({shell.path("a.zip")}, {}, list))
    sources.push_back(one.submission.bytes());
  EXPECT_THAT(sources, ElementsAre("up", "whole"));
  EXPECT_EQ(shell.run("ls").out, "a.zip\n");
}

TEST_F(Roster, AZipPastALimitIsRefusedAndOneInsideCostsOnlyItsStudent) {
  zip(R"(import struct
claims = bytearray(zipped({'a.py': 'x'}))
struct.pack_into('<I', claims, claims.rindex(b'PK\1\2') + 24, 2 << 30)
struct.pack_into('<I', claims, 22, 2 << 30)
open('large.zip', 'wb').write(claims)
deep = zipped({'1.zip': zipped({'2.zip': zipped({'a.py': ''})})})
make('class.zip', {'a.zip': bytes(claims), 'b.zip': deep, 'c.py': 'x' * (2 << 20), 'd.py': ''})
open('cut.zip', 'wb').write(zipped({'a.py': '', 'b.py': ''})[:-30]))");
  EXPECT_THAT(refusal_of([&] { rows("large.zip"); }), HasSubstr("1024 MB"));
  EXPECT_THAT(refusal_of([&] { rows("cut.zip"); }), HasSubstr("damaged"));
  EXPECT_THAT(rows("class.zip"), ElementsAre(HasSubstr("too large"), HasSubstr("nested 3 deep"),
                                             "c! c.py is too large: over 1024 KB", "d: d.py"));
}

using RosterHeavy = Roster;

TEST_F(RosterHeavy, AZipOfTooManyFilesIsRefused) {
  zip("make('many.zip', {str(number): '' for number in range(100_001)})");
  EXPECT_THAT(refusal_of([&] { rows("many.zip"); }), HasSubstr("100000 files"));
}

}  // namespace
}  // namespace bestplay::classroom
