#include <fstream>
#include <set>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "report/findings.hpp"
#include "support/test.hpp"

namespace bestplay {
namespace {

std::vector<WarningKind> every_warning_kind() {
  std::vector<WarningKind> kinds(static_cast<std::size_t>(WarningKind::count));
  for (int number = 0; WarningKind & kind : kinds) kind = static_cast<WarningKind>(number++);
  return kinds;
}

/// A warning with the fewest arguments that let both of its patterns be formatted.
Warning with_enough_arguments(WarningKind kind) {
  constexpr std::size_t most = 5;
  Warning warning{kind};
  for (std::size_t number = 0; number < most; ++number) {
    try {
      warning_words(warning);
      break;
    } catch (const fmt::format_error&) {
      warning.arguments.push_back(text("[english {}]", "[korean {}]", number));
    }
  }
  return warning;
}

TEST(Warnings, BothLanguagesShowEveryArgument) {
  for (const WarningKind kind : every_warning_kind()) {
    const Warning warning = with_enough_arguments(kind);
    const Text words = warning_words(warning);
    EXPECT_NE(words.english, words.korean) << id_of(kind);
    for (const Text& argument : warning.arguments) {
      EXPECT_THAT(words.english, HasSubstr(argument.english)) << id_of(kind);
      EXPECT_THAT(words.korean, HasSubstr(argument.korean)) << id_of(kind);
    }
  }
}

TEST(Warnings, TheLineComesFirstAndTheInputLast) {
  const Text words = warning_words({WarningKind::out_of_bounds, {verbatim("a{3}")}, 7, "1 2"});
  EXPECT_EQ(words.english, "Line 7: Out-of-bounds access (a{3}). The input: 1 2");
  EXPECT_EQ(words.korean, "7번째 줄: 범위를 벗어난 접근(a{3}). 입력: 1 2");
}

TEST(Warnings, TheDocsGiveTheMeaningOfEveryIdAndOfNoOther) {
  std::set<std::string> ids;
  for (const WarningKind kind : every_warning_kind()) ids.emplace(id_of(kind));
  std::set<std::string> documented;
  std::ifstream page(BESTPLAY_SOURCE_DIR "/docs/warnings.md");
  for (std::string row; std::getline(page, row);) {
    if (row.starts_with("| `") && row.ends_with(". |")) documented.insert(split(row, '`').at(1));
  }
  EXPECT_EQ(documented, ids);
}

}  // namespace
}  // namespace bestplay
