#pragma once

#include <set>
#include <string>
#include <vector>

#include "base/text.hpp"

// Parts of a page beside its report and its replay. As there, all words show as text.
namespace bestplay::picture {

/// Words, which may lead to a file.
struct Mention {
  Text words;
  std::string file{};  ///< A path from the page's own folder.
  enum class Tone : std::uint8_t { plain, good, bad };
  Tone tone = Tone::plain;
};

struct Bar {
  Mention label;
  Text note{};                     ///< With code between backticks.
  std::vector<Mention> members{};  ///< As many as the bar is long.
};

/// With the lines numbered from 1.
std::string source_card(const Text& title, const std::string& source, const std::set<int>& marked);

/// Empty without bars. A bar of `whole` members has the full width.
std::string bars_card(const Text& title, const std::vector<Bar>& bars, std::size_t whole);

std::string table_card(const Text& title, const std::vector<Text>& headings,
                       const std::vector<std::vector<Mention>>& rows);

}  // namespace bestplay::picture
