// Who gets a row, from folders and zip files as they really come.
#include "platform/classroom/roster.hpp"

#include "support/check.hpp"

namespace bestplay::classroom {
namespace {

class Roster : public testing::Test {
 protected:
  /// "student: file + companions", or "student! reason".
  std::vector<std::string> rows(const std::string& operand) {
    std::vector<std::string> all;
    std::vector<std::string> operands = split(operand, ' ');
    for (std::string& one : operands) one = shell.path(one);
    for (const HandIn& one : hand_ins_in(operands, {}, list)) {
      all.push_back(one.student + (one.trouble.empty()
                                       ? ": " + std::filesystem::path(one.shown).filename().string()
                                       : "! " + one.trouble.english));
      for (const auto& [name, path] : one.submission.rules.companions) all.back() += " + " + name;
    }
    return all;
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
};

TEST_F(Roster, EveryStudentHasARowAndNoToolDoes) {
  for (const char* name :
       {"a/sol.cpp.txt", "a/util.h", "b.ipynb", "c/main.kt", "c/cmake-build-debug/x.cpp", "d/x.js",
        "d/venv/x.py", "d/env/pyvenv.cfg", "d/env/Scripts/x.py", "e/report.hwp", "e/shot.png",
        "f.pdf", "g.c", "g.exe", "README.md", "cases/1.in", "h/module-info.java", "h/.DS_Store",
        "\xB1\xE8.py"})
    shell.write(std::string("class/") + name, "");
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
  EXPECT_THAT(rows("class"), ElementsAre(testing::MatchesRegex("Kim_1: .*Main.java . Calc.java"),
                                         testing::MatchesRegex("Kim_2: .*Main.java")));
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
