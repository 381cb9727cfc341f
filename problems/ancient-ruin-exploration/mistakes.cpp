#include "kit/rules/mistake_list.hpp"
#include "rules.hpp"

namespace bestplay::ancient_ruin_exploration {
namespace {

void add_tie_mistakes(MistakeList<Rules>& all) {
  const Text rule{
      "A tie goes to the smallest angle, then the leftmost centre, then the topmost centre.",
      "가치가 같으면 각도가 작은 것, 중심의 열이 작은 것, 중심의 행이 작은 것 순으로 고릅니다."};
  const Text where{"The choice of a rotation: the order of its loops, or its comparison.",
                   "회전을 고르는 곳. 반복문의 순서나 비교 조건을 보세요."};
  all.add({"row-before-column",
           {"a tie looks at the row before the column", "동점일 때 열보다 행을 먼저 봅니다"},
           rule,
           where,
           {Mend::names, Mend::order}})
      .replace(&Rules::rank_of,
               [](Rotation r) { return Rank{r.quarters, r.centre.row, r.centre.column}; });
  all.add({"centre-before-angle",
           {"a tie looks at the centre before the angle",
            "동점일 때 각도보다 중심의 위치를 먼저 봅니다"},
           rule,
           where,
           {Mend::order, Mend::condition}})
      .replace(&Rules::rank_of,
               [](Rotation r) { return Rank{r.centre.column, r.centre.row, r.quarters}; });
  all.form().replace(&Rules::rank_of,
                     [](Rotation r) { return Rank{r.centre.row, r.centre.column, r.quarters}; });
  all.add({"tie-goes-to-larger",
           {"a tie goes to a larger column or row", "동점일 때 열이나 행이 큰 쪽을 고릅니다"},
           rule,
           where,
           {Mend::comparison, Mend::formula, Mend::order}})
      .replace(&Rules::rank_of,
               [](Rotation r) { return Rank{r.quarters, -r.centre.column, -r.centre.row}; });
  all.form({"a tie within a column goes to the larger row", "열까지 같으면 행이 큰 쪽을 고릅니다"})
      .replace(&Rules::rank_of,
               [](Rotation r) { return Rank{r.quarters, r.centre.column, -r.centre.row}; });
  all.form({"a tie goes to the largest angle, column and row",
            "동점일 때 각도, 열, 행이 큰 쪽을 고릅니다"})
      .replace(&Rules::rank_of,
               [](Rotation r) { return Rank{-r.quarters, -r.centre.column, -r.centre.row}; });
  all.form({"a tie goes to the largest row, column and angle",
            "동점일 때 행, 열, 각도가 큰 쪽을 고릅니다"})
      .replace(&Rules::rank_of,
               [](Rotation r) { return Rank{-r.centre.row, -r.centre.column, -r.quarters}; });
  all.add({"angles-out-of-order",
           {"a tie prefers 270 degrees to 180", "동점일 때 180도보다 270도를 먼저 고릅니다"},
           rule,
           {"The order in which angles are tried, and whether the square turns clockwise.",
            "각도를 시도하는 순서, 그리고 정사각형이 시계 방향으로 도는지를 보세요."},
           {Mend::names, Mend::order, Mend::formula}})
      .replace(&Rules::rank_of, [](Rotation r) {
        return Rank{r.quarters == 2 ? 4 : r.quarters, r.centre.column, r.centre.row};
      });
  all.form({"angles are measured counterclockwise", "각도를 반시계 방향으로 잽니다"})
      .replace(&Rules::rank_of,
               [](Rotation r) { return Rank{-r.quarters, r.centre.column, r.centre.row}; });
}

int worth_with_chain(const Dig& rotated, const Ruin& ruin, const Rules& rules) {
  Step trial{rotated};
  Trace<Step> unkept;
  take_relics(trial, ruin, rules, unkept);
  return trial.dig.gained;
}

void add_rotation_mistakes(MistakeList<Rules>& all) {
  const Text angles{"The square may turn clockwise by 90, 180 or 270 degrees.",
                    "정사각형은 시계 방향으로 90도, 180도, 270도 돌릴 수 있습니다."};
  all.add({"only-quarter-turns",
           {"a square only ever turns by 90 degrees", "정사각형을 90도로만 돌립니다"},
           angles,
           {"The loop over angles: each must turn further, and not once from a fresh copy.",
            "각도를 도는 반복문. 매번 원본을 한 번만 돌리면 세 번 모두 90도가 됩니다."},
           {Mend::names, Mend::statement, Mend::order}})
      .replace(&Rules::most_quarters, 1);
  all.add({"half-turn-mirrors",
           {"180 degrees mirrors the square in a diagonal", "180도 회전이 대각선 대칭이 됩니다"},
           angles,
           {"The formula for 180 degrees: within the square, (r, c) goes to (2 - r, 2 - c).",
            "180도 회전의 식. 정사각형 안에서 (r, c)는 (2 - r, 2 - c)로 갑니다."},
           {Mend::names, Mend::formula}})
      .replace(&Rules::goes_to, [](Cell cell, Rotation rotation) {
        const auto [row, column] = rotation.centre;
        if (rotation.quarters != 2) return rotation.square().turned(cell, rotation.quarters);
        return Cell{row + column - cell.column, row + column - cell.row};
      });
  const Text worth{
      "A rotation is judged by the pieces in the relics that it makes before any refill.",
      "회전은 조각을 채우기 전에 바로 생기는 유물의 조각 수로 비교합니다."};
  const Text trial{"The trial of a rotation: what it counts.",
                   "회전을 미리 해 보는 곳에서 세는 값."};
  all.add({"chain-counts-in-choice",
           {"a rotation is judged by its whole chain",
            "연쇄로 얻는 가치까지 더해서 회전을 고릅니다"},
           worth,
           trial,
           {Mend::jump, Mend::statement}})
      .replace(&Rules::worth_of, worth_with_chain);
  all.add({"most-relics-chosen",
           {"a rotation is judged by its number of relics", "유물의 개수로 회전을 고릅니다"},
           worth,
           trial,
           {Mend::formula, Mend::names}})
      .replace(&Rules::worth_of, [](const Dig& rotated, const Ruin&, const Rules&) {
        return static_cast<int>(relics_of(rotated.board).size());
      });
}

void add_output_mistakes(MistakeList<Rules>& all) {
  all.add({"turns-added-up",
           {"only the sum of all turns is printed", "모든 턴의 합만 출력합니다"},
           {"Each turn's own value is printed.", "턴마다 그 턴에 얻은 가치를 따로 출력합니다."},
           {"The loop over turns: reset the value and print it inside the loop.",
            "턴을 도는 반복문. 가치의 초기화와 출력이 모두 반복문 안에 있어야 합니다."},
           {Mend::order, Mend::statement}})
      .replace(&Rules::print, [](Printed& printed, int gained) {
        printed = {gained + (printed.empty() ? 0 : printed.back())};
      });
  all.form({"each turn prints the sum so far", "턴마다 지금까지의 합을 출력합니다"})
      .replace(&Rules::print, [](Printed& printed, int gained) {
        if (gained > 0) printed.push_back(gained + (printed.empty() ? 0 : printed.back()));
      });
  const auto never = [](int) { return false; };
  const auto print_all = [](Printed& printed, int gained) { printed.push_back(gained); };
  all.add({"empty-turn-played",
           {"the exploration goes on after a turn with no relic",
            "유물이 없는 턴 뒤에도 탐사를 계속합니다"},
           {"If no rotation makes a relic, the exploration ends, and that turn prints nothing.",
            "어떻게 돌려도 유물이 생기지 않으면 그 턴에는 아무것도 출력하지 않고 탐사를 끝냅니다."},
           {"The test for a best value of 0: leave the loop over turns, before printing.",
            "가장 큰 가치가 0인지 보는 곳. 출력하기 전에 턴 반복문을 빠져나와야 합니다."},
           {Mend::jump, Mend::condition, Mend::order}})
      .replace(&Rules::ends_exploration, never);
  all.form().replace(&Rules::ends_exploration, never).replace(&Rules::print, print_all);
  all.form({"a turn with no relic prints 0", "유물이 없는 턴에 0을 출력합니다"})
      .replace(&Rules::print, print_all);
}

std::vector<Cell> relic_by_relic(const Relics& relics) {
  std::vector<Cell> cells;
  for (const Relic& relic : relics) {
    for (const Cell cell : cells_in_order({relic}, is_left_then_lower)) cells.push_back(cell);
  }
  return cells;
}

Relics relics_at_square(const Dig& dig) {
  Relics relics = relics_of(dig.board);
  std::erase_if(relics, [square = dig.rotation.square()](const Relic& relic) {
    return std::ranges::none_of(relic, [&](Cell cell) { return square.contains(cell); });
  });
  return relics;
}

void add_refill_mistakes(MistakeList<Rules>& all) {
  all.add({"wall-restarts",
           {"each turn reads the wall from its start", "턴마다 벽의 수를 처음부터 다시 씁니다"},
           {"Each number on the wall is used only once.", "벽에 적힌 수는 한 번씩만 씁니다."},
           {"The wall's index or queue: set it up once, outside the loop over turns.",
            "벽의 인덱스나 큐. 턴 반복문 밖에서 한 번만 초기화해야 합니다."},
           {Mend::order, Mend::statement}})
      .replace(&Rules::wall_resumes_at, [](int) { return 0; });
  all.add({"refill-order",
           {"relics are refilled one after another", "빈칸을 유물 하나씩 따로 채웁니다"},
           {"All empty cells fill column by column from the left, each from the bottom up.",
            "빈칸 전체를 왼쪽 열부터, 한 열에서는 아래 칸부터 채웁니다."},
           {"The refill: its loops, or the sort of all the empty cells.",
            "조각을 채우는 곳. 반복문의 순서나 빈칸 전체의 정렬 기준을 보세요."},
           {Mend::order, Mend::names, Mend::comparison}})
      .replace(&Rules::refill_order, relic_by_relic);
  all.form({"each column fills from the top", "한 열에서 위 칸부터 채웁니다"})
      .replace(&Rules::refill_order, [](const Relics& relics) {
        return cells_in_order(relics, [](Cell one, Cell other) {
          return Cell{one.column, one.row} < Cell{other.column, other.row};
        });
      });
  all.add({"chain-missed",
           {"only relics that reach into the turned square are found",
            "돌린 정사각형에 걸친 유물만 찾습니다"},
           {"After every refill, relics anywhere in the ruin are taken, until there is none.",
            "조각을 채울 때마다 유적 전체에서 유물을 찾아, 더 없을 때까지 얻습니다."},
           {"The search after a refill: repeat it, from all 25 cells.",
            "조각을 채운 뒤의 탐색. 25칸 모두에서 다시 찾아야 합니다."},
           {Mend::comparison, Mend::jump, Mend::statement}})
      .replace(&Rules::find_relics, relics_at_square);
  all.form({"a turn ends after its first refill", "조각을 한 번 채우면 턴을 끝냅니다"})
      .replace(&Rules::search_again, [](const Dig&, const Rules&) { return Relics{}; });
}

}  // namespace

void add_mistakes(MistakeList<Rules>& all) {
  add_tie_mistakes(all);
  add_output_mistakes(all);
  add_rotation_mistakes(all);
  add_refill_mistakes(all);
}

}  // namespace bestplay::ancient_ruin_exploration
