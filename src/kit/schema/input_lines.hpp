#pragma once

#include <climits>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/line_reader.hpp"
#include "base/text.hpp"

namespace bestplay {

using NoteSink = std::function<void(const Text&)>;

/// The words of one line, still as text, since a board's row may be 01010.
class Words {
 public:
  Words() = default;
  /// `spaced` has no separator but spaces.
  explicit Words(std::string_view spaced) : rest_(spaced) { skip_spaces(); }

  [[nodiscard]] bool empty() const { return rest_.empty(); }
  [[nodiscard]] std::string_view rest() const { return rest_; }

  [[nodiscard]] int count() const {
    int words = 0;
    for (Words left = *this; !left.empty(); left.take()) ++words;
    return words;
  }

  /// Removes the next word and returns it. The line must not be `empty`.
  std::string_view take() {
    std::size_t length = 1;
    while (length < rest_.size() && rest_[length] != ' ') ++length;
    const std::string_view word = rest_.substr(0, length);
    rest_.remove_prefix(length);
    skip_spaces();
    return word;
  }

 private:
  void skip_spaces() {
    while (!rest_.empty() && rest_.front() == ' ') rest_.remove_prefix(1);
  }

  std::string_view rest_;
};

bool is_whole_number(std::string_view word);

/// The value of a whole number, held to the range of an int.
inline int value_of(std::string_view number) {
  constexpr long long huge = INT_MAX;
  const bool negative = number.front() == '-';
  long long value = 0;
  for (const char digit : number.substr(negative ? 1 : 0)) {
    value = value * 10 + (digit - '0');
    if (value > huge) value = huge;
  }
  return static_cast<int>(negative ? -value : value);
}

/// Reads input in all the forms that docs/input.md allows, so that a problem sees only lines of
/// words.
class InputLines {
 public:
  /// `name` is the file's, for messages. Without `letters`, the characters of a problem's grids,
  /// every word is a whole number.
  InputLines(ByteSource source, Text name, std::string letters = {}, NoteSink note = {})
      : lines_(std::move(source), std::move(name)),
        letters_(std::move(letters)),
        note_(std::move(note)) {}

  /// The next line that has words, valid until the next call. Throws `Error` for anything that
  /// is not such a word, a separator, a comment or a title.
  std::optional<Words> next();

  /// A shortcut for a reader that knows how long a clean next line would be. If the line has that
  /// length and `accept` takes its raw bytes, it counts as returned.
  template <class Accept>
  bool take_raw(std::size_t length, const Accept& accept) {
    const std::string_view ahead = lines_.ahead();
    if (!waiting_.empty() || ahead.size() <= length || ahead[length] != '\n' ||
        !accept(ahead.substr(0, length)))
      return false;
    lines_.skip_line(length);
    line_returned_ = lines_.number();
    return true;
  }

  /// Whether `next` can answer without waiting for more input.
  bool ready();

  /// The number of the line last returned.
  [[nodiscard]] long long line() const { return line_returned_; }

  /// The number of the line that `next` will return.
  long long upcoming_line();

  /// Like `value_of`, but refuses a number too large for an int, so that no later message quotes
  /// a clamped value that the user did not write.
  [[nodiscard]] int exact_value_of(std::string_view number) const;

  /// An error at that line of this file.
  [[nodiscard]] Error error_on_line(long long line, const Text& cause) const;

  /// Throws `Error`, located at the line last returned.
  [[noreturn]] void refuse(const Text& message) const;

 private:
  void read_line();
  std::string_view clean(std::string_view line);
  [[nodiscard]] bool is_of_letters(std::string_view word) const;
  [[nodiscard]] std::size_t comment_start() const;
  void skip_title(std::string_view line);

  LineReader lines_;
  std::string letters_;
  NoteSink note_;
  std::string cleaned_;
  Words waiting_;
  long long line_returned_ = 0;
  int titles_ = 0;
  bool ended_ = false;
};

}  // namespace bestplay
