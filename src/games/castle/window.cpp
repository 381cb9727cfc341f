#include <algorithm>

#include "games/castle/pictures.hpp"

namespace bestplay::castle {
namespace {

constexpr int most_rows = 20;
constexpr int most_columns = 44;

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

std::optional<int> Window::position_of(int column) const {
  const auto found = std::ranges::find(columns, column);
  if (found == columns.end()) return std::nullopt;
  return static_cast<int>(found - columns.begin());
}

}  // namespace bestplay::castle
