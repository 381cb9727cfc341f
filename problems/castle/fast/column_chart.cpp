#include "castle/fast/column_chart.hpp"

#include <algorithm>

#include "kit/rules/choices.hpp"

namespace bestplay::castle {

std::optional<Chart> column_chart(const Game& game, const Plan& chosen) {
  const int columns = game.board.columns();
  const double work = combination_count(columns, game.archers) * game.archers * game.board.rows() *
                      columns * std::min(game.range, game.board.rows());
  if (work > 1e9 || columns > 44) return std::nullopt;
  std::vector<Bar> bars(columns);
  Plan archers = first_combination(game.archers);
  for (bool more = true; more; more = next_combination(archers, columns)) {
    const int removed = score(game, archers);
    for (const int column : archers) {
      bars[column] = {std::to_string(column + 1), std::max(bars[column].value, removed),
                      std::ranges::count(chosen, column) > 0};
    }
  }
  return Chart{{"The best score with an archer in each column ([ ] marks the plan shown)",
                "각 열에 궁수를 세웠을 때의 최고 점수([ ]는 위에서 보여 준 배치)"},
               bar_chart(bars)};
}

}  // namespace bestplay::castle
