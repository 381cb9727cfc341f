#include "site/c/wide_long.hpp"

#include <map>
#include <regex>

namespace bestplay::site {
namespace {

/// Whether the `long` at that place is a whole type's, and not half of `long long` or `long
/// double`.
bool is_a_lone_long(const std::vector<Token>& tokens, std::size_t at) {
  const auto is_of_the_type = [](const Token& token) {
    return is_one_of(token, {"long", "double", "int", "unsigned", "signed", "const"});
  };
  std::size_t first = at;
  while (first > 0 && is_of_the_type(tokens[first - 1]) &&
         tokens[first - 1].line == tokens[at].line)
    --first;
  for (; first < tokens.size() && is_of_the_type(tokens[first]); ++first) {
    if (first != at && tokens[first].line == tokens[at].line &&
        is_one_of(tokens[first], {"long", "double"}))
      return false;
  }
  return true;
}

std::string widened(const std::vector<Token>& tokens, std::size_t at, const std::string& written) {
  static const std::map<std::string, std::string> names{
      {"LONG_MAX", "LLONG_MAX"},   {"LONG_MIN", "LLONG_MIN"},
      {"ULONG_MAX", "ULLONG_MAX"}, {"labs", "llabs"},
      {"atol", "atoll"},           {"stol", "stoll"},
      {"stoul", "stoull"},         {"strtol", "strtoll"},
      {"lround", "llround"},       {"__builtin_popcountl", "__builtin_popcountll"}};
  static const std::regex conversion("(%[-+#*0-9.]*)[lL]([diouxX])");
  static const std::regex literal("(-?(?:0[xX][0-9a-fA-F']+|[0-9']+)[uU]?)[lL]([uU]?)");
  const Token& token = tokens[at];
  if (token.kind == Token::Kind::string) return std::regex_replace(written, conversion, "$1ll$2");
  if (token.is("long")) return is_a_lone_long(tokens, at) ? "long long" : written;
  if (std::smatch parts; std::regex_match(written, parts, literal)) return parts.format("$1LL$2");
  return names.contains(written) ? names.at(written) : written;
}

}  // namespace

std::string with_wide_long(std::string source, const std::vector<Token>& tokens) {
  for (std::size_t at = tokens.size(); at-- > 0;) {
    const std::size_t length = tokens[at].end - tokens[at].begin;
    source.replace(tokens[at].begin, length,
                   widened(tokens, at, source.substr(tokens[at].begin, length)));
  }
  return source;
}

}  // namespace bestplay::site
