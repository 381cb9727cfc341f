#pragma once

#include <algorithm>
#include <compare>
#include <cstddef>
#include <vector>

namespace bestplay {

/// Rows (top first) and columns count from 0.
struct Cell {
  int row = 0;
  int column = 0;

  friend auto operator<=>(const Cell&, const Cell&) = default;
};

/// Every cell of a rectangle, row by row, for a `for` loop.
class Cells {
 public:
  struct Iterator {
    Cell cell;
    int columns;

    Cell operator*() const { return cell; }
    void operator++() {
      if (++cell.column == columns) cell = {cell.row + 1, 0};
    }
    bool operator!=(const Iterator& other) const { return cell != other.cell; }
  };

  Cells(int rows, int columns) : rows_(columns > 0 ? rows : 0), columns_(columns) {}

  [[nodiscard]] Iterator begin() const { return {{}, columns_}; }
  [[nodiscard]] Iterator end() const { return {{rows_, 0}, columns_}; }

 private:
  int rows_;
  int columns_;
};

/// A rectangle of values. For flags use `Grid<char>`: there is no `Grid<bool>`.
template <class Value>
class Grid {
 public:
  Grid() = default;
  Grid(int rows, int columns, const Value& value = {})
      : rows_(rows), columns_(columns), values_(static_cast<std::size_t>(rows) * columns, value) {}

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] Cells cells() const { return {rows_, columns_}; }

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows_ && cell.column >= 0 && cell.column < columns_;
  }
  [[nodiscard]] bool is_on_border(Cell cell) const {
    return cell.row == 0 || cell.row == rows_ - 1 || cell.column == 0 ||
           cell.column == columns_ - 1;
  }

  /// The cell must be on the grid.
  Value& operator[](Cell cell) { return values_[cell.row * columns_ + cell.column]; }
  const Value& operator[](Cell cell) const { return values_[cell.row * columns_ + cell.column]; }

  /// Row by row.
  [[nodiscard]] std::vector<Value>& values() { return values_; }
  [[nodiscard]] const std::vector<Value>& values() const { return values_; }

  /// The cell of `values()[index]`.
  [[nodiscard]] Cell cell_at(int index) const { return {index / columns_, index % columns_}; }

  /// The first cell that holds `value`. There must be one.
  [[nodiscard]] Cell find(const Value& value) const {
    return cell_at(static_cast<int>(std::ranges::find(values_, value) - values_.begin()));
  }

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  int rows_ = 0;
  int columns_ = 0;
  std::vector<Value> values_;
};

}  // namespace bestplay
