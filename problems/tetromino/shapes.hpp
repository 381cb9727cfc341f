#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "kit/rules/grid.hpp"

namespace bestplay::tetromino {

/// Four cells in reading order.
using Piece = std::array<Cell, 4>;

constexpr Piece moved(Piece piece, Cell by) {
  for (Cell& cell : piece) cell = {cell.row + by.row, cell.column + by.column};
  return piece;
}

/// The rectangle from `first` to `last`, both included.
struct Box {
  Cell first;
  Cell last;
};

constexpr Box box_around(const Piece& piece) {
  const auto [top, bottom] = std::ranges::minmax(piece, {}, &Cell::row);
  const auto [left, right] = std::ranges::minmax(piece, {}, &Cell::column);
  return {{top.row, left.column}, {bottom.row, right.column}};
}

/// A shape is a piece that is pushed into the top left corner.
constexpr Piece shape_of(const Piece& piece) {
  const Cell corner = box_around(piece).first;
  return moved(piece, {-corner.row, -corner.column});
}

struct Picture {
  char letter;  ///< J is L flipped over, and Z is S.
  std::string_view rows;

  [[nodiscard]] constexpr Piece shape() const {
    Piece piece;
    Cell at;
    for (int count = 0; const char mark : rows) {
      if (mark == '#') piece[count++] = at;
      at = mark == '/' ? Cell{at.row + 1, 0} : Cell{at.row, at.column + 1};
    }
    return piece;
  }
};

/// Every way to turn and flip the five tetrominoes.
inline constexpr auto pictures = std::to_array<Picture>({
    {'I', "####"},    {'I', "#/#/#/#"},  {'O', "##/##"},                       //
    {'L', "###/#.."}, {'L', "##/.#/.#"}, {'L', "..#/###"}, {'L', "#./#./##"},  //
    {'J', "###/..#"}, {'J', ".#/.#/##"}, {'J', "#../###"}, {'J', "##/#./#."},  //
    {'S', ".##/##."}, {'S', "#./##/.#"}, {'Z', "##./.##"}, {'Z', ".#/##/#."},  //
    {'T', "###/.#."}, {'T', ".#/##/.#"}, {'T', ".#./###"}, {'T', "#./##/#."},
});

using Shapes = std::array<Piece, pictures.size()>;

inline constexpr Shapes all_shapes = [] {
  Shapes shapes;
  std::ranges::transform(pictures, shapes.begin(), &Picture::shape);
  return shapes;
}();

/// '?' for four cells that are no tetromino.
constexpr char letter_of(const Piece& piece) {
  const auto found = std::ranges::find(all_shapes, shape_of(piece));
  return found == all_shapes.end() ? '?' : pictures[found - all_shapes.begin()].letter;
}

}  // namespace bestplay::tetromino
