#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/text.hpp"

namespace bestplay {

/// What a program should print: lines of tokens.
class Output {
 public:
  Output() = default;
  /// One number is the commonest output, so it converts implicitly.
  Output(long long number) : text_(std::to_string(number)) { text_ += '\n'; }

  /// The tokens of each line of `printed` that has any.
  static Output tokens_of(std::string_view printed);
  /// Keeps `printed` as it is, except for white space at the end of a line or of the output.
  static Output lines_of(std::string_view printed);

  void add_line(long long number) { add_line(std::to_string(number)); }
  void add_line(std::span<const long long> numbers);
  /// `tokens` has single spaces between them.
  void add_line(std::string_view tokens) { text_.append(tokens) += '\n'; }

  /// As the contest prints it: every line ends in a newline.
  [[nodiscard]] const std::string& text() const { return text_; }
  /// Without the last newline.
  [[nodiscard]] std::string trimmed() const { return text_.substr(0, text_.size() - 1); }
  /// On one line and short: the first few lines and how many there are, or "(nothing)".
  [[nodiscard]] Text in_a_sentence() const;
  /// The output's value, if it is one number and nothing else.
  [[nodiscard]] std::optional<long long> number() const;

  friend bool operator==(const Output&, const Output&) = default;

 private:
  std::string text_;
};

}  // namespace bestplay
