#include "kit/schema/input_lines.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/encoding.hpp"
#include "base/printable.hpp"
#include "base/unicode.hpp"

namespace bestplay {
namespace {

bool is_digit(char32_t character) {
  return character >= '0' && character <= '9';
}

/// Whether the line has only digits and spaces. The loop has no branch, so that it is vectorised.
bool is_clean(std::string_view line) {
  unsigned char others = 0;
  for (const char byte : line) {
    others |= static_cast<unsigned char>(static_cast<unsigned char>(byte - '0') > 9) &
              static_cast<unsigned char>(byte != ' ');
  }
  return others == 0;
}

char32_t to_half_width(char32_t character) {
  if (character == 0x2212) return '-';
  return character > 0xFF00 && character < 0xFF5F ? character - 0xFF00 + ' ' : character;
}

bool is_separator(char32_t character) {
  constexpr std::u32string_view separators = U" \t\v\f\x1A,;[](){}\"'\u2018\u2019\u201C\u201D";
  return separators.find(character) != std::u32string_view::npos || is_unusual_space(character) ||
         is_zero_width(character);
}

bool starts_with_word(std::string_view line) {
  for (int letters = 0; letters < 2; ++letters) {
    if (line.empty() || !is_letter(take_character(line))) return false;
  }
  return true;
}

/// "dice = 1 2 3" is data with a label. Skipped as a title, it would lose a game.
bool ends_in_data(Words words) {
  int numbers = 0;
  while (!words.empty()) numbers = is_whole_number(words.take()) ? numbers + 1 : 0;
  return numbers >= 3;
}

/// Separators become spaces and full-width forms ASCII.
void normalize(std::string_view utf8, std::string& into) {
  into.clear();
  while (!utf8.empty()) {
    const std::string_view before = utf8;
    const char32_t character = to_half_width(take_character(utf8));
    if (!is_digit(character) && is_separator(character)) {
      into += ' ';
    } else if (character < 0x80) {
      into += static_cast<char>(character);
    } else {
      into += before.substr(0, before.size() - utf8.size());
    }
  }
}

}  // namespace

bool is_whole_number(std::string_view word) {
  if (word.starts_with('-')) word.remove_prefix(1);
  return !word.empty() && std::ranges::all_of(word, is_digit);
}

int InputLines::exact_value_of(std::string_view number) const {
  const int value = value_of(number);
  if (std::abs(value) == INT_MAX) {
    refuse(text("found {}, which has too many digits", "자릿수가 너무 많은 수입니다: {}",
                printable(number, 24)));
  }
  return value;
}

long long InputLines::upcoming_line() {
  while (waiting_.empty() && !ended_) read_line();
  return lines_.number();
}

std::optional<Words> InputLines::next() {
  const long long line = upcoming_line();
  if (waiting_.empty()) return std::nullopt;
  line_returned_ = line;
  return std::exchange(waiting_, {});
}

bool InputLines::ready() {
  while (waiting_.empty() && !ended_ && lines_.has_line()) read_line();
  return !waiting_.empty() || ended_;
}

Error InputLines::error_on_line(long long line, const Text& cause) const {
  return error_at(lines_.name(), std::max(line, 1LL), cause);
}

void InputLines::refuse(const Text& message) const {
  throw error_on_line(line_returned_, message);
}

void InputLines::read_line() {
  const std::optional<std::string_view> line = lines_.next();
  ended_ = !line;
  if (line) waiting_ = Words(is_clean(*line) ? *line : clean(*line));
}

std::string_view InputLines::clean(std::string_view line) {
  const std::optional<std::string> utf8 = as_utf8(line);
  if (!utf8) throw error_on_line(lines_.number(), unknown_encoding());
  normalize(*utf8, cleaned_);
  cleaned_.resize(std::min(comment_start(), cleaned_.size()));
  Words words(cleaned_);
  if (words.rest().starts_with("```")) return {};
  if (line_returned_ == 0 && starts_with_word(words.rest()) &&
      !is_of_letters(Words(words).take())) {
    if (ends_in_data(words)) {
      line_returned_ = lines_.number();
      refuse(text("found '{}' before the numbers; remove that label, or give it a line of its own",
                  "숫자 앞에 다른 글자가 있습니다: '{}'. 지우거나 다른 줄로 옮기세요",
                  printable(words.take(), 24)));
    }
    skip_title(*utf8);
    return {};
  }
  // If the problem has letters, only its schema knows which words must be numbers.
  while (letters_.empty() && !words.empty()) {
    const std::string_view word = words.take();
    if (is_whole_number(word)) continue;
    line_returned_ = lines_.number();
    refuse(text("found '{}' where a whole number was wanted", "정수가 아닌 값이 있습니다: '{}'",
                printable(word, 24)));
  }
  return cleaned_;
}

bool InputLines::is_of_letters(std::string_view word) const {
  return word.find_first_not_of(letters_) == std::string_view::npos;
}

std::size_t InputLines::comment_start() const {
  if (!is_of_letters("#")) return cleaned_.find('#');
  // Here # is a cell too. It starts a comment before all data, or alone before a word of prose.
  Words words(cleaned_);
  if (line_returned_ == 0 && words.rest().starts_with('#')) return 0;
  while (!words.empty()) {
    const std::size_t start = cleaned_.size() - words.rest().size();
    if (words.take() != "#" || words.empty()) continue;
    const std::string_view next = Words(words).take();
    if (next.size() > 1 && !is_of_letters(next)) return start;
  }
  return std::string::npos;
}

void InputLines::skip_title(std::string_view line) {
  constexpr int most_notes = 3;
  if (!note_ || ++titles_ > most_notes) return;
  note_(text("{}:{}: skipped the title line '{}'", "{}:{}: 제목으로 보이는 줄을 건너뜁니다: '{}'",
             lines_.name(), lines_.number(), printable(line, 40)));
}

}  // namespace bestplay
