#include "base/encoding.hpp"

#include "support/test.hpp"

namespace bestplay {
namespace {

using namespace std::string_literals;

TEST(Encoding, EachKnownEncodingGivesTheSameText) {
  for (const std::string& bytes :
       {"가\n1\n"s, "\xEF\xBB\xBF가\r\n1\r\x1A"s, "\xB0\xA1\r\n1\r\n"s,
        "\xFF\xFE\x00\xAC\r\0\n\0\x31\0\n\0"s, "\xFE\xFF\xAC\x00\0\n\0\x31\0\n"s}) {
    EXPECT_EQ(decode_text(bytes), "가\n1\n");
  }
}

TEST(Encoding, ALineThatIsAlsoUtf8FollowsTheRestOfItsFile) {
  EXPECT_EQ(decode_text("\xC8\xA6\n\xB0\xA1"), "홀\n가");
}

TEST(Encoding, LinesPastedFromTwoEncodingsAreBothRead) {
  EXPECT_EQ(decode_text("가\n\xB0\xA1\n"), "가\n가\n");
}

TEST(Encoding, AnyOtherEncodingIsRefusedAtItsLine) {
  EXPECT_THAT(refusal_of([] { decode_text("a\r\n# caf\xE9\n", verbatim("a.py")); }),
              testing::StartsWith("a.py:2: this line is not in UTF-8"));
  EXPECT_THAT(refusal_of([] { decode_text("a\0b\0"s); }), HasSubstr("byte-order mark"));
  EXPECT_EQ(readable_name("caf\xE9.py"), "caf\\xe9.py");
}

TEST(Encoding, ALatin1CommentGetsNoVerdictAndIsHarmlessInAHeader) {
  const Shell shell;
  shell.write("a.py", "print(10)\n# caf\xE9\n");
  const Outcome source = shell.run("bestplay check yut a.py");
  EXPECT_EQ(source.status, 2);
  EXPECT_THAT(source.err, HasSubstr("a.py:2: this line is not in UTF-8"));

  shell.write("a.h", "// \xA9 somebody\n#include <stdio.h>\n");
  shell.write("a.c", "#include \"a.h\"\nint main(void) { puts(\"186\"); }\n");
  shell.write("in", "1 2 3 4 1 2 3 4 1 5\n");
  const Outcome header = shell.run("bestplay run yut a.c --input in --sandbox");
  EXPECT_EQ(header.status, 0) << header.out << header.err;
}

}  // namespace
}  // namespace bestplay
