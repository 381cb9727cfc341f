#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/text.hpp"

namespace bestplay {

/// Fills a buffer with the next bytes of a file and returns their number: 0 at its end.
using ByteSource = std::function<std::size_t(char* into, std::size_t room)>;

ByteSource bytes_from(std::string bytes);

/// Splits a stream into lines at LF, CRLF or CR, dropping a byte-order mark and turning UTF-16 into
/// UTF-8. Holds one line and one block at a time.
class LineReader {
 public:
  /// `name` is the file's, for errors.
  LineReader(ByteSource source, Text name) : source_(std::move(source)), name_(std::move(name)) {}

  [[nodiscard]] const Text& name() const { return name_; }

  /// Valid until the next call. Throws `Error` for damaged UTF-16 or an endless line.
  std::optional<std::string_view> next();

  /// The whole stream at once, with its line ends.
  std::string read_all() &&;

  /// Whether `next` can answer without waiting for the source.
  [[nodiscard]] bool has_line();

  /// What has arrived and is not yet returned.
  [[nodiscard]] std::string_view ahead() const { return std::string_view(text_).substr(position_); }
  /// `ahead()` must start with a line of this length, and its line end.
  void skip_line(std::size_t length) {
    position_ = searched_ = position_ + length + 1;
    ++number_;
  }

  /// The number of the line last returned, counted from 1.
  [[nodiscard]] long long number() const { return number_; }

 private:
  void read_block();
  void read_mark();
  void decode_block();

  ByteSource source_;
  Text name_;
  std::string block_;
  std::string undecoded_;
  std::string text_;             // Every line end in it is a single LF.
  std::size_t position_ = 0;     // Where the next line starts.
  std::size_t searched_ = 0;     // No line ends between `position_` and here.
  const char* utf16_ = nullptr;  // iconv's name for the byte order, if the stream is UTF-16.
  long long number_ = 0;
  bool mark_read_ = false;
  bool after_carriage_return_ = false;
  bool ended_ = false;
};

}  // namespace bestplay
