#include "languages/source_text.hpp"

#include <algorithm>
#include <optional>

#include "base/unicode.hpp"
#include "explain/syntax/tokens.hpp"

namespace bestplay {
namespace {

/// The first line that has a no-break or invisible space outside its comments and strings.
std::optional<int> line_with_unusual_space(std::string_view source, const Grammar* grammar) {
  std::string plain;
  std::vector<std::size_t> offsets;
  while (!source.empty()) {
    const std::string_view before = source;
    const char32_t character = take_character(source);
    const bool is_unusual = is_zero_width(character) || is_unusual_space(character);
    if (is_unusual) offsets.push_back(plain.size());
    plain += is_unusual ? " " : before.substr(0, before.size() - source.size());
  }
  if (offsets.empty()) return std::nullopt;
  const std::vector<Token> tokens = tokens_with_comments(plain, grammar);
  for (const std::size_t offset : offsets) {
    const auto token = std::ranges::upper_bound(tokens, offset, {}, &Token::end);
    const bool is_inside_a_token = token != tokens.end() && token->begin <= offset;
    if (!is_inside_a_token || token->kind == Token::Kind::symbol) return line_at(plain, offset);
  }
  return std::nullopt;
}

}  // namespace

std::string cleaned_source(std::string_view source, const Grammar* grammar,
                           std::vector<Warning>& warnings) {
  if (const std::optional<int> line = line_with_unusual_space(source, grammar))
    warnings.push_back({WarningKind::unusual_spaces, {}, line});
  return with_plain_spaces(source);
}

}  // namespace bestplay
