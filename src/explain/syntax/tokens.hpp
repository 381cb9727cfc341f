#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "explain/syntax/syntax_tree.hpp"

// The leaves of tree-sitter's tree, for questions that a program need not parse to answer.
namespace bestplay {

struct Token {
  /// A string in triple quotes counts as a comment.
  enum class Kind : std::uint8_t { word, string, symbol, comment };
  Kind kind;
  std::string text;  ///< Of a string: what is between its quotes, with \\ read as one backslash.
  int line;
  std::size_t begin;
  std::size_t end;

  [[nodiscard]] bool is(std::string_view spelling) const {
    return kind != Kind::string && text == spelling;
  }
};

bool is_one_of(const Token& token, Kinds spellings);

/// A directive such as "#include" is one symbol, and so is a header's name such as "<vector>".
/// Without a grammar, the source is only split at comments, quotes and the ends of words.
std::vector<Token> tokens_with_comments(std::string_view source, const Grammar* grammar);
std::vector<Token> tokens_of(std::string_view source, const Grammar* grammar);

}  // namespace bestplay
