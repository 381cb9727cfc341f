#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/style.hpp"

namespace bestplay {

/// A picture in characters. Colour only adds to it: everything must be readable without.
class Canvas {
 public:
  Canvas() = default;
  /// What stands left of column `margin` labels the rows.
  explicit Canvas(int margin) : margin_(margin) {}

  /// `words` must be printable. Pieces of one row must not overlap; a late one is pushed right.
  void write(int row, int column, std::string_view words, Style style = Style::plain);

  [[nodiscard]] int height() const { return static_cast<int>(rows_.size()); }
  [[nodiscard]] int width() const { return width_; }

  /// Padded with spaces to at least `width` columns. Empty below the picture.
  [[nodiscard]] std::string line(int row, const Painter& paint, int width = 0) const;

  /// The picture cut into parts that fit in `width`, from the left, each with the rows' labels.
  [[nodiscard]] std::vector<Canvas> bands(int width) const;

 private:
  struct Piece {
    int column;
    std::string words;
    Style style;
  };
  std::vector<std::vector<Piece>> rows_;
  int margin_ = 0;
  int width_ = 0;
  int widest_piece_ = 0;
};

}  // namespace bestplay
