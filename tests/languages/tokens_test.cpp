#include "explain/syntax/tokens.hpp"

#include <gmock/gmock.h>

#include "languages/source_text.hpp"
#include "languages/toolchain.hpp"

namespace bestplay {
namespace {

using testing::ElementsAre;

std::vector<std::string> strings_in(const char* language, std::string_view source) {
  std::vector<std::string> strings;
  for (const Token& token : tokens_of(source, toolchain_called(language).grammar)) {
    if (token.kind == Token::Kind::string) strings.push_back(token.text);
  }
  return strings;
}

std::optional<int> line_of_unusual_space(const char* language, std::string_view source) {
  std::vector<Warning> warnings;
  const std::string cleaned = cleaned_source(source, toolchain_called(language).grammar, warnings);
  EXPECT_EQ(cleaned.find("\u00A0"), std::string::npos);
  return warnings.empty() ? std::nullopt : warnings.front().line;
}

TEST(Tokens, StringsAreFoundInMacrosAndNotInComments) {
  EXPECT_THAT(strings_in("cpp", "// \"a\"\n#define READ freopen(\"C:\\\\in.txt\", \"r\", stdin)\n"),
              ElementsAre("C:\\in.txt", "r"));
  EXPECT_THAT(strings_in("python", "'''a'''\nopen(r'b\\\\c')  # 'd'\n"), ElementsAre("b\\\\c"));
}

TEST(Tokens, ALanguageWithNoGrammarStillHasItsStrings) {
  EXPECT_THAT(strings_in("javascript",
                         "// './a'\nconst { f } = require('./b');\nconst c = s.split('');"
                         "const d = require(\"./d\");\n"),
              ElementsAre("./b", "", "./d"));
  EXPECT_THAT(strings_in("kotlin", "fun main() {\n  val a = File(\"in.txt\").readLines()\n}\n"),
              ElementsAre("in.txt"));
  EXPECT_THAT(strings_in("kotlin", "val a = \"\"\"\n\"b\"\n\"\"\" + \"c\"\n"), ElementsAre("c"));
}

TEST(Tokens, AnUnusualSpaceCountsOnlyInCodeEvenIfThatDoesNotParse) {
  EXPECT_EQ(line_of_unusual_space("cpp", "// a\u00A0b\nint main( {\n  puts(\"\u00A0\");\n"),
            std::nullopt);
  EXPECT_EQ(line_of_unusual_space("cpp", "// a\u00A0b\nint main( {\n\u00A0 return 0\n"), 3);
  EXPECT_EQ(line_of_unusual_space("python", "# a\u200B\nif x\n  y =\u00A01\n"), 3);
}

}  // namespace
}  // namespace bestplay
