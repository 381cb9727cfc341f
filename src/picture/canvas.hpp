#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/style.hpp"

namespace bestplay::picture {

/// A picture in characters. Colour only adds to it: everything must be readable without.
class Canvas {
 public:
  /// `words` must be printable. Pieces of one row must not overlap; a late one is pushed right.
  void write(int row, int column, std::string_view words, Style style = Style::plain);

  [[nodiscard]] int height() const { return static_cast<int>(rows_.size()); }
  [[nodiscard]] int width() const { return width_; }

  /// Padded with spaces to at least `width` columns. Empty below the picture.
  [[nodiscard]] std::string line(int row, const Painter& paint, int width = 0) const;

 private:
  struct Piece {
    int column;
    std::string words;
    Style style;
  };
  std::vector<std::vector<Piece>> rows_;
  int width_ = 0;
};

}  // namespace bestplay::picture
