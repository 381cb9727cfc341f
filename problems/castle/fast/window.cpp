#include "castle/fast/window.hpp"

#include <algorithm>

namespace bestplay::castle {
namespace {

constexpr int most_rows = 20;
constexpr int most_columns = 64;

std::vector<int> columns_around(const std::vector<int>& archers, int reach, int width) {
  std::vector<int> columns;
  int next = 0;
  // A gap takes a column's room, so it never stands for just one.
  const auto skip_to = [&](int column) {
    if (column > next) columns.push_back(column == next + 1 ? next : Window::gap);
  };
  for (const int archer : archers) {
    skip_to(archer - reach);
    for (next = std::max(next, archer - reach); next <= std::min(archer + reach, width - 1);
         ++next) {
      columns.push_back(next);
    }
  }
  skip_to(width);
  return columns;
}

}  // namespace

Window::Window(const Board& board, const std::vector<int>& archers, int range)
    : rows(std::min(board.rows(), most_rows)) {
  const int width = board.columns();
  int reach = width <= most_columns ? width : std::min(range - 1, most_columns);
  columns = columns_around(archers.empty() ? std::vector{0} : archers, reach, width);
  while (std::ssize(columns) > most_columns && reach > 0)
    columns = columns_around(archers, --reach, width);
}

std::vector<Text> Window::notes(const Board& board) const {
  if (rows == board.rows() && std::ranges::count(columns, gap) == 0) return {};
  return {
      text("Pictures show only the {} rows next to the wall, and on a wide board only the columns "
           "around the archers. A shot that lands elsewhere is listed as out of view.",
           "그림에는 성 앞의 {}개 행만, 격자가 넓으면 궁수 주변의 열만 나옵니다. 그 밖의 적을 쏜 "
           "화살은 목록에 '그림 밖'이라고 적습니다.",
           rows)};
}

Scene Window::paper(int wall, const TileOf& tile_of) const {
  Scene scene{{rows + 1, static_cast<int>(columns.size())}};
  for (int row = wall - rows; row <= wall; ++row) {
    scene.row_names.push_back(row < 0 || row == wall ? "" : std::to_string(row + 1));
  }
  for (const int column : columns) {
    scene.column_names.push_back(column == gap ? "" : std::to_string(column + 1));
  }
  for (const Cell at : scene.tiles.cells()) {
    const Cell cell{wall - rows + at.row, columns[at.column]};
    if (cell.column == gap) {
      scene.tiles[at] = {cell.row < 0 ? "" : ":", Colour::margin, cell.row == wall ? "…" : ""};
    } else if (cell.row >= 0) {
      scene.tiles[at] = cell.row == wall ? Tile{"=", Colour::sand} : tile_of(cell, at);
    }
  }
  return scene;
}

std::optional<Cell> Window::place_of(Cell cell, int wall) const {
  const auto found = std::ranges::find(columns, cell.column);
  const int row = cell.row - wall + rows;
  if (found == columns.end() || row < 0) return std::nullopt;
  return Cell{row, static_cast<int>(found - columns.begin())};
}

Grid<char> Window::cells_where(const std::function<bool(int, int)>& holds) const {
  Grid<char> flags(rows, static_cast<int>(columns.size()));
  for (const Cell at : flags.cells()) {
    const int column = columns[at.column];
    flags[at] = static_cast<char>(column != gap && holds(rows - at.row, column));
  }
  return flags;
}

}  // namespace bestplay::castle
