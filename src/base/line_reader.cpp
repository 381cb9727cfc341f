#include "base/line_reader.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/unicode.hpp"

namespace bestplay {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr std::size_t first_block = 2048;  // A contest input touches no more memory than it needs.
constexpr std::size_t largest_block = 65536;
// The largest board, on one line, at four bytes a cell.
constexpr std::size_t longest_line = std::size_t{100} << 20;

}  // namespace

ByteSource bytes_from(std::string bytes) {
  return [bytes = std::move(bytes), read = std::size_t{0}](char* into, std::size_t room) mutable {
    const std::size_t count = bytes.copy(into, room, read);
    read += count;
    return count;
  };
}

bool LineReader::has_line() {
  searched_ = std::min(text_.find('\n', searched_), text_.size());
  return searched_ < text_.size() || ended_;
}

std::optional<std::string_view> LineReader::next() {
  while (!has_line()) read_block();
  if (position_ == text_.size()) return std::nullopt;
  const auto line = std::string_view(text_).substr(position_, searched_ - position_);
  position_ = searched_ = std::min(searched_ + 1, text_.size());
  ++number_;
  return line;
}

std::string LineReader::read_all() && {
  while (!ended_) read_block();
  return std::move(text_);
}

void LineReader::read_block() {
  text_.erase(0, position_);
  searched_ -= std::exchange(position_, 0);
  if (text_.size() > longest_line) {
    throw error_at(
        name_, number_ + 1,
        text("the line is longer than {} MB", "줄이 {} MB보다 깁니다", longest_line >> 20));
  }
  block_.resize(std::clamp(block_.size() * 2, first_block, largest_block));
  const std::size_t count = source_(block_.data(), block_.size());
  ended_ = count == 0;
  undecoded_.append(block_, 0, count);
  if (!mark_read_) {
    if (undecoded_.size() < utf8_mark.size() && !ended_ && !undecoded_.ends_with('\n')) return;
    read_mark();
  }
  decode_block();
}

void LineReader::read_mark() {
  mark_read_ = true;
  if (undecoded_.starts_with(utf8_mark)) {
    undecoded_.erase(0, utf8_mark.size());
  } else if (undecoded_.starts_with("\xFF\xFE") || undecoded_.starts_with("\xFE\xFF")) {
    utf16_ = undecoded_[0] == '\xFF' ? "UTF-16LE" : "UTF-16BE";
    undecoded_.erase(0, 2);
  } else if (undecoded_.size() >= 2 && (undecoded_[0] == 0) != (undecoded_[1] == 0)) {
    throw error_at(name_, 1, unknown_encoding());  // UTF-16 without a mark passes for UTF-8.
  }
}

void LineReader::decode_block() {
  std::string_view rest = undecoded_;
  const std::string converted = utf16_ != nullptr ? take_as_utf8(rest, utf16_) : "";
  std::string_view fresh = utf16_ != nullptr ? converted : std::exchange(rest, {});
  while (!fresh.empty()) {
    if (std::exchange(after_carriage_return_, false) && fresh.front() == '\n') {
      fresh.remove_prefix(1);
    }
    const std::size_t length = std::min(fresh.find('\r'), fresh.size());
    text_.append(fresh, 0, length);
    after_carriage_return_ = length < fresh.size();
    if (after_carriage_return_) text_ += '\n';
    fresh.remove_prefix(std::min(length + 1, fresh.size()));
  }
  undecoded_.erase(0, undecoded_.size() - rest.size());
  // A character has at most four bytes, so that many left over cannot be an unfinished one.
  const bool damaged = undecoded_.size() >= 4 || (ended_ && !undecoded_.empty());
  if (damaged && undecoded_ != "\x1A" && converted.empty()) {
    throw error_at(name_, number_ + 1 + std::ranges::count(text_, '\n'),
                   {"the UTF-16 text is damaged", "UTF-16 내용이 손상되었습니다"});
  }
}

}  // namespace bestplay
