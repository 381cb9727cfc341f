#include "kit/description/scanner.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "base/printable.hpp"
#include "base/unicode.hpp"

namespace bestplay {
namespace {

bool is_a_digit(char byte) {
  return byte >= '0' && byte <= '9';
}

/// A name may be in Korean.
bool is_in_a_name(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return std::isalnum(code) != 0 || byte == '_' || code >= 0x80;
}

std::size_t digits_at(std::string_view words) {
  return std::ranges::find_if_not(words, is_a_digit) - words.begin();
}

/// The length of the quoted text that `words` starts with, or 0.
std::size_t quoted_length(std::string_view words) {
  if (!words.starts_with('"') && !words.starts_with('\'')) return 0;
  const std::size_t end = words.find(words.front(), 1);
  return end == std::string_view::npos ? 0 : end + 1;
}

/// Among the values of a rule, # is a wall as often as it starts a comment.
bool starts_a_comment(const std::string& before, std::string_view rest) {
  if (!rest.starts_with('#') || (!before.empty() && !before.ends_with(' '))) return false;
  const std::size_t rule = before.find_last_of("|;");
  const auto lists_values = [](const std::string& word) {
    return is_among(word, {"in", "letters", "border", "diagonal", "connected"});
  };
  if (rule == std::string::npos || before.ends_with("  ") ||
      std::ranges::none_of(words_of(before.substr(rule + 1)), lists_values))
    return true;
  const std::vector<std::string> after = words_of(rest.substr(0, rest.find(';')));
  const bool stands_alone = after.front() == "#";
  if (stands_alone ? after.size() == 1 : !is_in_a_name(after.front()[1])) return false;
  if (stands_alone && after[1].size() > 1) return true;
  fail(
      R"(this # may be a value or a comment; write "#" for the value, or two spaces before a comment)",
      R"(#이 값인지 주석인지 알 수 없습니다. 값이면 "#"처럼 따옴표로 감싸고, 주석이면 앞에 공백을 두 칸 넣으세요)");
}

}  // namespace

std::string_view Scanner::rest() const {
  return rest_.substr(std::min(rest_.find_first_not_of(' '), rest_.size()));
}

bool Scanner::take(std::string_view symbol) {
  if (!rest().starts_with(symbol)) return false;
  rest_ = rest().substr(symbol.size());
  return true;
}

bool Scanner::take_keyword(std::string_view keyword) {
  const std::string_view ahead = rest();
  return (ahead.size() <= keyword.size() || !is_in_a_name(ahead[keyword.size()])) && take(keyword);
}

std::optional<std::string> Scanner::take_name() {
  const std::string_view ahead = rest();
  std::string name(ahead.begin(), std::ranges::find_if_not(ahead, is_in_a_name));
  if (name.empty() || is_a_digit(name.front()) || is_reserved(name) || printable(name) != name)
    return std::nullopt;
  take(name);
  return name;
}

std::optional<long long> Scanner::take_number(bool may_have_commas) {
  std::string_view ahead = rest();
  std::string digits(ahead.substr(0, digits_at(ahead)));
  if (digits.empty()) return std::nullopt;
  ahead.remove_prefix(digits.size());
  for (; may_have_commas && ahead.starts_with(',') && digits_at(ahead.substr(1)) == 3;
       ahead.remove_prefix(4))
    digits += ahead.substr(1, 3);
  if (const std::size_t length = ahead.starts_with('e') ? digits_at(ahead.substr(1)) : 0) {
    constexpr int too_many = 20;
    digits.append(std::min(parse_number<int>(ahead.substr(1, length)).value_or(too_many), too_many),
                  '0');
    ahead.remove_prefix(1 + length);
  }
  const std::optional<long long> number = parse_number<long long>(digits);
  if (!number) {
    fail("{} does not fit in 64 bits. Write a longer number as digits: N[1..100] | letters 0-9",
         "{}: 64비트 정수의 범위를 넘습니다. 더 긴 수는 숫자 문자열로 쓰세요: N[1..100] | letters "
         "0-9",
         printable(digits, 30));
  }
  rest_ = ahead;
  return number;
}

std::optional<std::string> Scanner::take_quoted() {
  const std::string_view quoted = rest().substr(0, quoted_length(rest()));
  if (quoted.empty()) return std::nullopt;
  take(quoted);
  return std::string(quoted.substr(1, quoted.size() - 2));
}

std::optional<std::string> Scanner::take_word() {
  if (std::optional<std::string> quoted = take_quoted()) return quoted;
  if (is_done()) return std::nullopt;
  std::string word(rest().substr(0, rest().find(' ')));
  take(word);
  return word;
}

void Scanner::expect(std::string_view symbol) {
  if (!take(symbol)) refuse(verbatim(fmt::format("'{}'", symbol)));
}

void Scanner::expect_end() const {
  if (!is_done()) refuse({"';' or the end of the line", "';' 또는 줄의 끝"});
}

void Scanner::refuse(const Text& wanted) const {
  if (is_done())
    fail("it ends where {} was wanted", "내용이 도중에 끝났습니다(필요한 것: {})", wanted);
  fail("found '{}' where {} was wanted", "'{}' 부분을 이해할 수 없습니다(필요한 것: {})",
       printable(rest(), 24), wanted);
}

bool is_reserved(std::string_view name) {
  constexpr std::array<std::string_view, 5> reserved{"in", "letters", "or", "and", "as"};
  return std::ranges::count(reserved, name) > 0;
}

std::vector<std::string> split_outside_quotes(std::string_view line, char separator) {
  std::vector<std::string> parts(1);
  while (!line.empty()) {
    const std::size_t length = std::max<std::size_t>(1, quoted_length(line));
    if (line.front() == separator) {
      parts.emplace_back();
    } else {
      parts.back() += line.substr(0, length);
    }
    line.remove_prefix(length);
  }
  return parts;
}

std::string plain_line(std::string_view line) {
  constexpr auto signs =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"≤", "<="},
                                                                    {"≦", "<="},
                                                                    {"≥", ">="},
                                                                    {"≧", ">="},
                                                                    {"≠", "!="},
                                                                    {"×", "*"},
                                                                    {"·", "*"},
                                                                    {"−", "-"},
                                                                    {"–", "-"},
                                                                    {"…", ".."},
                                                                    {"²", "^2"},
                                                                    {"\t", " "}});
  std::string spaced = with_plain_spaces(line);
  for (const char* curled : {"“", "”"}) replace_all(spaced, curled, "\"");
  std::string plain;
  for (std::string_view rest = spaced; !rest.empty();) {
    if (starts_a_comment(plain, rest)) break;
    const auto sign =
        std::ranges::find_if(signs, [&](const auto& one) { return rest.starts_with(one.first); });
    const std::string_view taken =
        sign != signs.end() ? sign->first
                            : rest.substr(0, std::max<std::size_t>(1, quoted_length(rest)));
    plain += sign != signs.end() ? sign->second : taken;
    rest.remove_prefix(taken.size());
  }
  return plain;
}

}  // namespace bestplay
