#include "picture/canvas.hpp"

#include <algorithm>
#include <utility>

#include "core/unicode.hpp"

namespace bestplay::picture {

void Canvas::write(int row, int column, std::string_view words, Style style) {
  rows_.resize(std::max(height(), row + 1));
  std::vector<Piece>& pieces = rows_[row];
  pieces.insert(std::ranges::upper_bound(pieces, column, {}, &Piece::column),
                {column, std::string(words), style});
  width_ = std::max(width_, column + display_width(words));
  if (column >= margin_) widest_piece_ = std::max(widest_piece_, display_width(words));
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

std::vector<Canvas> Canvas::bands(int width) const {
  if (width_ <= width) return {*this};
  const int room = std::max(width - margin_ - widest_piece_ + 1, 1);
  std::vector<Canvas> bands;
  for (int first = margin_; first < width_; first += room) {
    Canvas band(margin_);
    for (int row = 0; row < height(); ++row) {
      for (const auto& [column, words, style] : rows_[row]) {
        if (column < margin_) {
          band.write(row, column, words, style);
        } else if (column >= first && column < first + room) {
          band.write(row, margin_ + column - first, words, style);
        }
      }
    }
    if (band.width() > margin_) bands.push_back(std::move(band));
  }
  return bands;
}

}  // namespace bestplay::picture
