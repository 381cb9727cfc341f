#include "report/markdown.hpp"

#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "support/test.hpp"

namespace bestplay {
namespace {

TEST(Markdown, BlocksAndCodeBecomeHtml) {
  EXPECT_EQ(markdown::as_html("Use `a<b`.\n\n    # .\n\n3. one\n4. two\n   - inner\n"),
            R"(<p>Use <code>a&#60;b</code>.</p><pre><code># .)"
            "\n"
            R"(</code></pre><ol start="3"><li>one</li><li>two<ul><li>inner</li></ul></li></ol>)");
}

TEST(Markdown, EverythingElseStaysText) {
  EXPECT_EQ(markdown::as_html("2*3*4 and **5**"), "<p>2*3*4 and **5**</p>");
  EXPECT_EQ(markdown::as_html("a <b>c</b>"), "<p>a &#60;b&#62;c&#60;/b&#62;</p>");
  EXPECT_EQ(markdown::as_html("<script>f()</script>"),
            "<p>&#60;script&#62;f()&#60;/script&#62;\n</p>");
  EXPECT_EQ(markdown::as_html("[a](javascript:f) ![b](c.png)"),
            "<p>[a](javascript:f) [b](c.png)</p>");
}

TEST(Markdown, AHeadingPartsSectionsButADiagramDoesNot) {
  EXPECT_THAT(markdown::sections_of("a\n\n    ## #\n\n## One\n\nb\n\nc\n\n## Two\n"),
              ElementsAre("a\n\n    ## #", "b\n\nc", ""));
}

std::string written_back(const std::string& section) {
  std::vector<std::string> parts;
  for (markdown::Block& block : markdown::blocks_of(section)) {
    if (block.kind == markdown::Block::Kind::numbered_list) {
      for (int number = 1; std::string & item : block.lines)
        item.insert(0, fmt::format("{}. ", number++));
    }
    if (block.kind == markdown::Block::Kind::bulleted_list) {
      for (std::string& item : block.lines) item.insert(0, "- ");
    }
    parts.push_back(join(block.lines, "\n"));
  }
  return join(parts, "\n\n");
}

// A diagram right after a list, for one, would be read as a paragraph of the last item.
TEST(Markdown, EveryStatementIsReadAsItIsWritten) {
  int statements = 0;
  for (const auto& file :
       std::filesystem::recursive_directory_iterator(BESTPLAY_SOURCE_DIR "/problems")) {
    if (!file.path().filename().string().starts_with("statement.")) continue;
    ++statements;
    std::ifstream stream(file.path());
    const std::string source(std::istreambuf_iterator<char>(stream), {});
    for (const std::string& section : markdown::sections_of(source))
      EXPECT_EQ(written_back(section), section) << file.path();
  }
  EXPECT_GT(statements, 0);
}

}  // namespace
}  // namespace bestplay
