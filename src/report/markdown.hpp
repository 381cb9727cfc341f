#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Reading Markdown, with cmark. Only its blocks and `code` are markup here. Emphasis, links,
// pictures and raw HTML stay as text, since statements use * for themselves and a user's statement
// must not load or run anything.
namespace bestplay::markdown {

/// The text before the first heading, and the text under each heading.
std::vector<std::string> sections_of(std::string_view source);

struct Block {
  enum class Kind : std::uint8_t { paragraph, diagram, numbered_list, bulleted_list };

  Kind kind;
  /// A list has a line an item. A diagram's lines are indented by four spaces.
  std::vector<std::string> lines{};
};

/// The top-level blocks, as plain text.
std::vector<Block> blocks_of(std::string_view source);

/// HTML that is safe to put into a page, whoever wrote the source.
std::string as_html(std::string_view source);

}  // namespace bestplay::markdown
