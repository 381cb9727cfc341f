// Who gets a row, from zip files, and which zip files are refused.
#include "classroom/roster_fixture.hpp"

namespace bestplay::classroom {
namespace {

TEST_F(Roster, AMisflaggedNameIsReadAndDeflate64IsNamed) {
  zip(R"(open('flagged.zip', 'wb').write(zipped({'a.py': '', '가나.py': ''}).replace('가나'.encode(), '박민수'.encode('cp949')))
method = bytearray(zipped({'kim.py': 'x'}))
method[8] = method[method.rindex(b'PK\1\2') + 10] = 9
open('method.zip', 'wb').write(method))");
  EXPECT_THAT(rows("flagged.zip"), ElementsAre("a: a.py", "박민수: 박민수.py"));
  EXPECT_THAT(rows("method.zip"),
              ElementsAre(testing::MatchesRegex("kim! .*compressed by Deflate64.*")));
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
