#include "base/layout.hpp"
#include "base/line_reader.hpp"
#include "base/printable.hpp"
#include "os/files.hpp"
#include "support/test.hpp"

namespace bestplay {
namespace {

using namespace std::string_literals;

std::vector<std::string> lines_read_a_byte_at_a_time(const std::string& bytes) {
  LineReader reader(
      [source = bytes_from(bytes)](char* into, std::size_t) { return source(into, 1); },
      verbatim("in"));
  std::vector<std::string> lines;
  while (const auto line = reader.next()) lines.emplace_back(*line);
  return lines;
}

TEST(LineReader, LineEndsAndCharactersMaySpanBlocks) {
  EXPECT_THAT(lines_read_a_byte_at_a_time("\xEF\xBB\xBFx\r\n\ry\nz"),
              ElementsAre("x", "", "y", "z"));
  EXPECT_THAT(lines_read_a_byte_at_a_time("\xFF\xFE\x00\xAC\r\0\n\0\x3D\xD8\x00\xDE"s),
              ElementsAre("가", "😀"));
}

TEST(LineReader, DamagedUtf16IsRefused) {
  EXPECT_THAT(refusal_of([] { lines_read_a_byte_at_a_time("\xFF\xFEx\0\x00\xDCy\0z\0"s); }),
              HasSubstr("damaged"));
}

TEST(Unicode, PrintableEscapesWhatATerminalWouldObey) {
  EXPECT_EQ(printable("a\x1b[2J\n\xff\xc2\x9b한"), "a\\x1b[2J\\n\\xff\\u009b한");
  EXPECT_EQ(printable("가나다", 2), "가나...");
}

TEST(Unicode, KoreanTakesTwoColumns) {
  EXPECT_EQ(padded("말 1", 6), "말 1  ");
  EXPECT_EQ(hanging("* ", "가나 다라 마", 9), "* 가나\n  다라 마\n");
}

TEST(Files, AWindowsPathIsRefusedWithThePathToUse) {
  EXPECT_THAT(refusal_of([] { native_path("Q:\\a\\b.txt"); }), HasSubstr("/mnt/q/a/b.txt"));
  EXPECT_THAT(refusal_of([] { native_path("Q:ab.txt"); }), HasSubstr("single quotes"));
  EXPECT_EQ(native_path("a:"), "a:");
}

}  // namespace
}  // namespace bestplay
