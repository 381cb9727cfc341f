#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "languages/toolchain.hpp"

namespace bestplay {

/// Just enough of a source file's structure to get it running. Diagnosis never looks at it.
struct Token {
  enum class Kind : std::uint8_t { word, string, symbol };
  Kind kind;
  std::string text;  ///< Of a string: what is between its quotes, with \\ read as one backslash.
  int line;

  [[nodiscard]] bool is(std::string_view spelling) const {
    return kind != Kind::string && text == spelling;
  }
};

bool is_one_of(const Token& token, std::initializer_list<std::string_view> spellings);

/// Without comments and white space.
std::vector<Token> tokens_of(std::string_view source, Syntax syntax);

}  // namespace bestplay
