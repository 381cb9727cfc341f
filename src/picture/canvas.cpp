#include "picture/canvas.hpp"

#include <algorithm>

#include "core/unicode.hpp"

namespace bestplay::picture {

void Canvas::write(int row, int column, std::string_view words, Style style) {
  rows_.resize(std::max(height(), row + 1));
  std::vector<Piece>& pieces = rows_[row];
  pieces.insert(std::ranges::upper_bound(pieces, column, {}, &Piece::column),
                {column, std::string(words), style});
  width_ = std::max(width_, column + display_width(words));
}

std::string Canvas::line(int row, const Painter& paint, int width) const {
  std::string all;
  int column = 0;
  for (std::size_t at = 0; row < height() && at < rows_[row].size(); ++at) {
    const Piece& piece = rows_[row][at];
    all.append(std::max(piece.column - column, 0), ' ') += paint(piece.style, piece.words);
    column = std::max(column, piece.column) + display_width(piece.words);
  }
  return all.append(std::max(width - column, 0), ' ');
}

}  // namespace bestplay::picture
