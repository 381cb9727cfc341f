#include "languages/source_text.hpp"

#include "base/encoding.hpp"
#include "base/unicode.hpp"
#include "languages/tokens.hpp"

namespace bestplay {

std::string cleaned_source(std::string_view bytes, Syntax syntax, std::vector<Warning>& warnings) {
  const std::string source = decode_text(bytes);
  for (const Token& token : tokens_of(source, syntax)) {
    if (token.kind != Token::Kind::word || with_plain_spaces(token.text) == token.text) continue;
    warnings.push_back({WarningKind::unusual_spaces, {}, token.line});
    break;
  }
  return with_plain_spaces(source);
}

}  // namespace bestplay
