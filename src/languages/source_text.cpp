#include "languages/source_text.hpp"

#include "base/encoding.hpp"
#include "base/unicode.hpp"
#include "languages/tokens.hpp"

namespace bestplay {

std::string cleaned_source(std::string_view bytes, Syntax syntax, std::vector<Warning>& warnings) {
  const std::string source = decode_text(bytes);
  for (const Token& token : tokens_of(source, syntax)) {
    if (token.kind != Token::Kind::word || with_plain_spaces(token.text) == token.text) continue;
    warnings.push_back({"unusual-spaces",
                        {"The code has no-break or invisible spaces, as code pasted from a blog "
                         "often does. They were read as plain spaces; a judge would refuse them.",
                         "블로그에서 복사한 코드에 흔한 특수 공백 문자가 있습니다. 여기서는 보통 "
                         "공백으로 읽었지만 채점기에서는 컴파일 에러가 납니다."},
                        token.line});
    break;
  }
  return with_plain_spaces(source);
}

}  // namespace bestplay
