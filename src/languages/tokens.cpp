#include "languages/tokens.hpp"

#include <algorithm>
#include <cctype>

namespace bestplay {
namespace {

bool is_in_word(char character) {
  const auto byte = static_cast<unsigned char>(character);
  return std::isalnum(byte) != 0 || byte == '_' || byte == '$' || byte >= 0x80;
}

/// Up to and including `closing`, or all that is left.
std::size_t length_through(std::string_view source, std::size_t from, std::string_view closing) {
  const std::size_t found = source.find(closing, from);
  return found == std::string_view::npos ? source.size() : found + closing.size();
}

/// The length of the comment or white space that `source` starts with.
std::size_t skippable(std::string_view source, Syntax syntax) {
  if (source.starts_with(syntax == Syntax::python ? "#" : "//")) {
    return length_through(source, 0, "\n");
  }
  if (syntax != Syntax::python && source.starts_with("/*")) return length_through(source, 2, "*/");
  if (source.starts_with(R"(""")") || source.starts_with("'''")) {
    return length_through(source, 3, source.substr(0, 3));
  }
  return std::isspace(static_cast<unsigned char>(source.front())) != 0 ? 1 : 0;
}

/// Returns the length of the literal, quotes included.
std::size_t read_string(std::string_view source, bool raw, std::string& contents) {
  std::size_t at = 1;
  for (; at < source.size() && source[at] != source[0] && source[at] != '\n'; ++at) {
    const bool escaped = source[at] == '\\' && at + 1 < source.size() &&
                         (source[at + 1] == '\\' || source[at + 1] == source[0]);
    if (escaped && raw) contents += source[at];
    contents += source[escaped ? ++at : at];
  }
  return std::min(at + 1, source.size());
}

}  // namespace

bool is_one_of(const Token& token, std::initializer_list<std::string_view> spellings) {
  return std::ranges::any_of(spellings, [&](std::string_view one) { return token.is(one); });
}

std::vector<Token> tokens_of(std::string_view source, Syntax syntax) {
  std::vector<Token> tokens;
  for (int line = 1; !source.empty();) {
    std::size_t length = skippable(source, syntax);
    if (length == 0 && (source.front() == '"' || source.front() == '\'')) {
      const bool raw = syntax == Syntax::python && !tokens.empty() && tokens.back().is("r");
      if (raw) tokens.pop_back();
      length =
          read_string(source, raw, tokens.emplace_back(Token{Token::Kind::string, "", line}).text);
    } else if (length == 0) {
      const std::size_t word = std::ranges::find_if_not(source, is_in_word) - source.begin();
      length = std::max<std::size_t>(word, 1);
      tokens.push_back({word > 0 ? Token::Kind::word : Token::Kind::symbol,
                        std::string(source.substr(0, length)), line});
    }
    line += static_cast<int>(std::ranges::count(source.substr(0, length), '\n'));
    source.remove_prefix(length);
  }
  return tokens;
}

}  // namespace bestplay
