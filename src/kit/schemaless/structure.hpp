#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

// What can be guessed of an input with no schema: its lines, its words, and what a number may
// count. Guesses are cheap, since a validator has the last word on all that is made from them.
namespace bestplay::schemaless {

struct Word {
  std::size_t begin;
  std::size_t end;
  std::optional<long long> number;  ///< If it is written as a program would print it.
};

struct Line {
  std::size_t begin;
  std::size_t end;  ///< Past its line end.
  std::span<const Word> words;
};

/// Items that follow one another: rows, the words of a line, or the characters of a word.
struct Series {
  std::size_t size;
  /// Where an item begins; for `size`, where the last one ends.
  std::function<std::size_t(std::size_t)> start;
  bool is_spaced = false;  ///< One space lies between two items.
};

/// Series that lose the same items together, as the rows and the columns of a square do.
struct Dimension {
  const Word* count;  ///< The number that counts the items, or null if none does.
  std::size_t size;
  std::vector<Series> series;
};

/// An input's words and lines. It refers to `text`, which must outlive it.
class Structure {
 public:
  explicit Structure(std::string_view text);
  Structure(const Structure&) = delete;
  Structure& operator=(const Structure&) = delete;
  ~Structure() = default;

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::span<const Word> words() const { return words_; }
  [[nodiscard]] std::span<const Line> lines() const { return lines_; }
  /// Runs of lines with the same number of words. The first line is one by itself.
  [[nodiscard]] const std::vector<std::span<const Line>>& blocks() const { return blocks_; }

  /// Every guess at a dimension. Those that have a count come first.
  [[nodiscard]] std::vector<Dimension> dimensions() const;

 private:
  std::string_view text_;
  std::vector<Word> words_;
  std::vector<Line> lines_;
  std::vector<std::span<const Line>> blocks_;
};

}  // namespace bestplay::schemaless
