#include "kit/view/canvas.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace bestplay {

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
  for (int first = margin_, next = 0; first < width_; first = next) {
    Canvas& band = bands.emplace_back(margin_);
    next = width_;
    for (int row = 0; row < height(); ++row) {
      for (const auto& [column, words, style] : rows_[row]) {
        if (column < margin_) {
          band.write(row, column, words, style);
        } else if (column >= first + room) {
          next = std::min(next, column);
        } else if (column >= first) {
          band.write(row, margin_ + column - first, words, style);
        }
      }
    }
  }
  return bands;
}

}  // namespace bestplay
