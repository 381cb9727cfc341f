#include "site/c/differences.hpp"

#include <algorithm>

#include "judge/doubt.hpp"
#include "languages/scanning.hpp"

namespace bestplay::site {
namespace {

/// Its first use as a free name, unless the program declares such a name itself.
const Token* use_of_library_name(const std::vector<Token>& tokens, std::string_view name) {
  const Token* first = nullptr;
  for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
    const Token& before = tokens[at - 1];
    if (!tokens[at].is(name) || is_one_of(before, {".", "->"})) continue;
    const bool follows_a_type = before.kind == Token::Kind::word
                                    ? !is_one_of(before, {"return", "else", "do"})
                                    : is_one_of(before, {">", "#define"});
    if (follows_a_type) return nullptr;
    if (first == nullptr &&
        (tokens[at + 1].is("(") || name.ends_with("_MAX") || name.ends_with("_MIN")))
      first = &tokens[at];
  }
  return first;
}

bool has_phrase(const Source& source, Kinds phrase) {
  return !std::ranges::search(source.tokens, phrase, &Token::is).empty();
}

bool reads_with_stdio(const Source& source) {
  return has_word(source, {"scanf", "scanf_s", "fscanf", "getchar", "getchar_unlocked", "getc",
                           "fgetc", "gets", "fgets", "fread", "feof", "ungetc"});
}

bool has_streams(const Source& source) {
  return has_word(source, {"<iostream>", "<bits/stdc++.h>"});
}

}  // namespace

bool has_word(const Source& source, Kinds words) {
  return std::ranges::any_of(source.tokens,
                             [&](const Token& one) { return is_one_of(one, words); });
}

void require_headers_that_gcc_needs(const Source& source) {
  // Any of the headers will do.
  const auto require = [&](Kinds headers, Kinds names) {
    if (has_word(source, headers) || has_word(source, {"<bits/stdc++.h>"})) return;
    for (const std::string_view name : names) {
      const Token* use = use_of_library_name(source.tokens, name);
      if (use == nullptr) continue;
      refuse_to_judge_in_a_browser(text(
          "Line {} uses {} without #include {}, which a judge's g++ most likely refuses.",
          "{0}번째 줄의 {1}에 필요한 #include {2} 줄이 없어서, 채점기의 g++에서는 컴파일 에러가 "
          "날 가능성이 큽니다.",
          use->line, name, *headers.begin()));
    }
  };
  require({"<cstring>", "<string.h>", "<memory.h>"},
          {"memset", "memcpy", "memmove", "strlen", "strcmp", "strcpy"});
  require({"<climits>", "<limits.h>"}, {"INT_MAX", "INT_MIN", "LLONG_MAX", "LLONG_MIN"});
  require({"<algorithm>", "<functional>", "<regex>"},
          {"sort", "stable_sort", "reverse", "rotate", "unique", "next_permutation",
           "prev_permutation", "max_element", "min_element", "upper_bound", "binary_search"});
  require({"<cmath>", "<math.h>", "<random>", "<complex>"},
          {"pow", "sqrt", "ceil", "floor", "round", "fabs"});
  require({"<numeric>", "<random>"}, {"accumulate", "iota"});
}

bool relies_on_wide_words(const Source& source, const std::string& said) {
  const std::vector<std::string> lines = split(source.text, '\n');
  const auto misplaces_an_argument = [&](const std::string& warning) {
    const int line = number_after(warning, ":").value_or(0);
    if (!contains(warning, "format specifies type") || !contains(warning, "long long") ||
        contains(warning, "*'") || line < 1 || line > std::ssize(lines))
      return false;
    // A lone %d finds the low half of its argument here too.
    return !contains(warning, "specifies type 'int'") ||
           std::ranges::count(lines[line - 1], '%') != 1;
  };
  return std::ranges::any_of(split(said, '\n'), misplaces_an_argument) ||
         (has_word(source, {"long"}) && has_word(source, {"string"}) &&
          has_word(source, {"find", "rfind"}) &&
          (contains(source.text, "-1") || has_phrase(source, {"<", "0"})));
}

bool has_long_double(const Source& source) {
  return has_phrase(source, {"long", "double"});
}

bool renames_size_t(const Source& source) {
  return has_phrase(source, {"typedef", "size_t"}) ||
         has_phrase(source, {"typedef", "std", "::", "size_t"}) ||
         has_phrase(source, {"size_t", ";"});
}

bool may_buffer_cin(const Source& source) {
  return has_streams(source) && has_word(source, {"cin"}) && !reads_with_stdio(source);
}

bool may_unsync_mixed_streams(const Source& source) {
  const bool mixes_input = has_word(source, {"cin"}) && reads_with_stdio(source);
  const bool mixes_output =
      has_word(source, {"cout"}) && has_word(source, {"printf", "puts", "putchar"});
  return has_streams(source) && has_word(source, {"sync_with_stdio"}) &&
         (mixes_input || mixes_output) && source.caller.empty();
}

}  // namespace bestplay::site
