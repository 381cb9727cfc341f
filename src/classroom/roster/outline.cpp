#include "classroom/roster/outline.hpp"

#include <algorithm>
#include <span>

#include "base/encoding.hpp"

namespace bestplay::classroom {
namespace {

using Tokens = std::span<const Token>;

/// Whether the brackets that open at the first token are followed by a body, and not by a ';'.
bool leads_to_a_body(Tokens tokens) {
  const auto end =
      std::ranges::find_if(tokens, [](const Token& token) { return is_one_of(token, {";", "{"}); });
  return end != tokens.end() && end->is("{");
}

/// `tokens` start at a word outside every function and class.
void add_definition(Tokens tokens, Outline& outline) {
  if (tokens[1].is("(") && leads_to_a_body(tokens)) {
    outline.defined.insert(tokens[0].text);
  } else if (is_one_of(tokens[1], {"=", ",", ";", "[", "(", "{"})) {
    outline.globals.insert(tokens[0].text);
  }
}

void outline_c(Tokens tokens, Outline& outline) {
  std::vector<bool> is_namespace;  // For each brace or parenthesis that is open.
  bool is_extern = false;
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    const Token& token = tokens[at];
    const Token& next = tokens[at + 1];
    if (token.is("#include") && next.kind == Token::Kind::string) outline.imports.insert(next.text);
    if (token.is("{")) is_namespace.push_back(at > 1 && tokens[at - 2].is("namespace"));
    if (token.is("(")) is_namespace.push_back(false);
    if (is_one_of(token, {"}", ")"}) && !is_namespace.empty()) is_namespace.pop_back();
    if (is_one_of(token, {"extern", ";", "{", "("})) is_extern = token.is("extern");
    if (token.kind != Token::Kind::word) continue;
    if (is_extern && is_one_of(next, {",", ";", "["})) {
      outline.externs.insert(token.text);
    } else if (std::ranges::all_of(is_namespace, std::identity())) {
      add_definition(tokens.subspan(at), outline);
    }
  }
  outline.has_main = outline.words.contains("main");
}

void outline_jvm(Tokens tokens, Outline& outline) {
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    const Token& next = tokens[at + 1];
    if (is_one_of(tokens[at], {"class", "enum", "interface", "record", "object", "fun"}) &&
        next.kind == Token::Kind::word)
      outline.defined.insert(next.text);
    outline.has_main |= is_one_of(tokens[at], {"void", "fun"}) && next.is("main");
  }
}

/// "from a.b import c" may need a, a/b and a/b/c. One that starts with a dot gives ./a.
void add_python_imports(Tokens statement, Outline& outline) {
  std::string package;
  std::string path;
  for (std::size_t at = 1; at < statement.size(); ++at) {
    const Token& token = statement[at];
    if (token.is("import")) package = path;
    if (token.is(",")) path = package;
    if (token.is(".") && path.empty()) path = "./";
    if (token.kind != Token::Kind::word || is_one_of(token, {"import", "as"}) ||
        statement[at - 1].is("as"))
      continue;
    outline.imports.insert(path + token.text);
    path += token.text + '/';
  }
}

void outline_script(Tokens tokens, Outline& outline) {
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    // A test hands a program its input as input=... or stdin=...
    const bool is_assigned = at + 1 < tokens.size() && tokens[at + 1].is("=");
    outline.has_main |=
        is_one_of(token, {"input", "stdin", "open", "readFileSync"}) && !is_assigned;
    if (outline.way_of_importing == Imports::paths) {
      if (token.kind == Token::Kind::string && token.text.starts_with("./"))
        outline.imports.insert(token.text);
    } else if (is_one_of(token, {"import", "from"})) {
      std::size_t end = at;
      while (end < tokens.size() && tokens[end].line == token.line && !tokens[end].is(";")) ++end;
      add_python_imports(tokens.subspan(at, end - at), outline);
      at = end - 1;
    }
  }
}

}  // namespace

Outline outline_of(const StudentFile& own, const Submission& source) {
  const Imports imports = source.toolchain->imports;
  Outline outline{&own, imports};
  const std::vector<Token> tokens =
      tokens_of(decoded_if_possible(source.bytes()), source.toolchain->grammar);
  for (const Token& token : tokens) {
    if (token.kind == Token::Kind::word) outline.words.insert(token.text);
    outline.uses_a_test_framework |=
        is_one_of(token, {"pytest", "unittest", "subprocess", "junit", "<gtest/gtest.h>", "TEST",
                          "TEST_CASE", "expect", "describe"}) ||
        (imports == Imports::modules && token.kind == Token::Kind::word &&
         token.text.starts_with("test_") && &token != tokens.data() && (&token - 1)->is("def"));
  }
  if (imports == Imports::headers) {
    outline_c(tokens, outline);
  } else if (source.toolchain->imports_as_it_runs()) {
    outline_script(tokens, outline);
  } else {
    outline_jvm(tokens, outline);
  }
  return outline;
}

}  // namespace bestplay::classroom
