#include "kit/rules/mistake_list.hpp"
#include "rules.hpp"

namespace bestplay::tree_kill_all {
namespace {

bool is_wall(int held) {
  return held == wall;
}

bool never(int /*held*/) {
  return false;
}

void add_diagonal_mistakes(MistakeList<Rules>& all) {
  const Text ends{
      "A diagonal ends at its first cell with no trees. If that cell is empty, the herbicide still "
      "covers it. A wall stays a wall.",
      "제초제는 나무가 없는 칸을 만나면 더 퍼지지 않습니다. 그 칸이 빈칸이면 거기까지는 뿌려지고, "
      "벽은 그대로 벽입니다."};
  all.add({"empty-cell-not-sprayed",
           {"the empty cell at which a diagonal ends gets no herbicide",
            "대각선이 멈추는 빈칸에는 제초제를 뿌리지 않습니다"},
           ends,
           {"The spraying loop: put herbicide on the empty cell before the break.",
            "제초제를 뿌리는 반복문. break 전에 그 빈칸에도 제초제를 기록해야 합니다."},
           {Mend::order, Mend::statement, Mend::comparison}})
      .replace(&Rules::gets_dose, [](int held, int) { return held > 0; });
  all.add({"spray-erases-wall",
           {"a wall that the herbicide comes to turns into an empty cell",
            "제초제가 닿은 벽을 빈칸으로 바꿉니다"},
           ends,
           {"Where a sprayed cell is set to 0: leave a -1 as it is.",
            "제초제가 닿은 칸을 0으로 만드는 곳. -1인 칸은 그대로 두어야 합니다."},
           {Mend::statement, Mend::condition, Mend::order}})
      .replace(&Rules::left_of, [](int) { return 0; });
  all.add({"passes-empty-cells",
           {"the herbicide goes on past empty cells", "빈칸을 만나도 제초제를 계속 퍼뜨립니다"},
           ends,
           {"Both loops along a diagonal, the one that counts and the one that sprays: each must "
            "break at a 0.",
            "대각선을 따라가며 세는 반복문과 뿌리는 반복문. 둘 다 0인 칸에서 멈춰야 합니다."},
           {Mend::comparison, Mend::jump, Mend::condition}})
      .replace(&Rules::worth_of, trees_in_reach<is_wall>)
      .replace(&Rules::spread, cells_in_reach<is_wall>);
  all.form({"trees beyond an empty cell are counted, though they are not sprayed",
            "제초제가 닿지 않는 빈칸 너머의 나무까지 셉니다"})
      .replace(&Rules::worth_of, trees_in_reach<is_wall>);
  all.form({"trees beyond an empty cell count in choosing where to spray",
            "뿌릴 칸을 고를 때 빈칸 너머의 나무까지 셉니다"})
      .replace(&Rules::worth_of, trees_in_reach<is_wall>)
      .replace(&Rules::tally, [](int, int dead) { return dead; });
  all.form({"the count stops at an empty cell, but the herbicide goes on past it",
            "나무를 셀 때는 빈칸에서 멈추지만, 뿌릴 때는 빈칸 너머까지 퍼뜨립니다"})
      .replace(&Rules::spread, cells_in_reach<is_wall>);
  all.add(
         {"passes-walls",
          {"the herbicide goes on past walls and empty cells",
           "벽이나 빈칸을 만나도 제초제를 계속 퍼뜨립니다"},
          ends,
          {"The loops along a diagonal: a cell with no trees needs break, not continue.",
           "대각선을 따라가는 반복문. 나무가 없는 칸에서는 continue가 아니라 break를 써야 합니다."},
          {Mend::jump, Mend::condition}})
      .replace(&Rules::worth_of, trees_in_reach<never>)
      .replace(&Rules::spread, cells_in_reach<never>);
  all.form({"the spraying stops for nothing, and wipes out the walls on its way",
            "뿌릴 때 벽이나 빈칸에서 멈추지 않고, 지나는 벽까지 지웁니다"})
      .replace(&Rules::spread, cells_in_reach<never>)
      .replace(&Rules::left_of, [](int) { return 0; });
  all.add({"reach-ignored",
           {"the herbicide spreads with no limit of k cells",
            "제초제를 k칸까지만 퍼뜨리지 않고 끝까지 퍼뜨립니다"},
           {"The herbicide spreads up to k cells along each diagonal.",
            "제초제는 대각선 방향마다 최대 k칸까지 퍼집니다."},
           {"The bound of the loops along a diagonal: they run from 1 to k.",
            "대각선을 따라가는 반복문의 범위. 1부터 k까지입니다."},
           {Mend::names, Mend::comparison}})
      .replace(&Rules::reach_of, [](const Forest& forest) { return forest.trees.rows(); });
}

void add_bare_year_mistakes(MistakeList<Rules>& all) {
  const Text nothing{"If no cell has trees, nothing is sprayed and nothing is killed.",
                     "나무가 있는 칸이 없으면 제초제를 뿌리지 않고, 없앤 나무도 늘지 않습니다."};
  all.add(
         {"bare-year-adds-minus-one",
          {"each year with no trees adds -1 to the total", "나무가 없는 해마다 답에 -1을 더합니다"},
          nothing,
          {"The best count's first value, -1: it is added even when no cell has replaced it.",
           "최댓값의 초깃값 -1. 고른 칸이 없을 때도 그대로 답에 더해집니다."},
          {Mend::value, Mend::condition, Mend::order}})
      .replace(&Rules::killed_when_bare, [](const Trees&, bool) { return -1; });
  all.form({"the first year with no trees adds -1 to the total",
            "나무가 없는 첫해에 답에 -1을 더합니다"})
      .replace(&Rules::killed_when_bare,
               [](const Trees&, bool is_first) { return is_first ? -1 : 0; });
  all.add({"bare-year-sprays-corner",
           {"with no trees left, a wall in the top left corner is sprayed and counted as -1",
            "나무가 없을 때 왼쪽 위 칸에 제초제를 뿌려, 그곳의 벽을 -1그루로 셉니다"},
           nothing,
           {"After the search for the best cell: if none was found, skip the spraying.",
            "뿌릴 칸을 찾은 직후. 찾은 칸이 없으면 뿌리는 단계를 건너뛰어야 합니다."},
           {Mend::condition, Mend::jump}})
      .replace(&Rules::killed_when_bare, [](const Trees& trees, bool is_first) {
        return is_first ? trees.values().front() : 0;
      });
  // Python reads board[-1][-1] from the far corner.
  all.form({"with no trees left, a wall in the bottom right corner is sprayed and counted as -1",
            "나무가 없을 때 오른쪽 아래 칸에 제초제를 뿌려, 그곳의 벽을 -1그루로 셉니다"})
      .replace(&Rules::killed_when_bare, [](const Trees& trees, bool is_first) {
        return is_first ? trees.values().back() : 0;
      });
}

void add_duration_mistakes(MistakeList<Rules>& all) {
  const Text lasts{
      "Herbicide from year y keeps trees out of its cell through year y + c, and no longer.",
      "y년째에 뿌린 제초제는 y + c년째까지만 그 칸의 번식을 막습니다."};
  all.add({"wears-off-early",
           {"herbicide wears off a year early", "제초제를 한 해 일찍 없앱니다"},
           lasts,
           {"The countdown: if it runs between the spraying and the next breeding, start at c + 1.",
            "남은 햇수를 줄이는 곳. 뿌린 뒤 다음 번식 전에 줄인다면 c + 1에서 시작해야 합니다."},
           {Mend::formula, Mend::order, Mend::comparison}})
      .replace(&Rules::dose_of, [](const Forest& forest) { return forest.lasts - 1; });
  all.add({"never-wears-off",
           {"herbicide never wears off", "제초제를 영영 없애지 않습니다"},
           lasts,
           {"The yearly countdown of the herbicide, or the test of its last year.",
            "해마다 제초제의 남은 햇수를 줄이는 곳, 또는 기한이 지났는지 보는 조건."},
           {Mend::statement, Mend::formula, Mend::condition}})
      .replace(&Rules::a_year_older, [](int herbicide) { return herbicide; });
  all.add({"wrong-duration",
           {"herbicide lasts a year too long", "제초제를 한 해 더 남겨 둡니다"},
           lasts,
           {"The value that is stored for a sprayed cell, and when it is counted down.",
            "제초제를 뿌린 칸에 저장하는 값과, 그 값을 줄이는 시점."},
           {Mend::formula, Mend::names, Mend::order}})
      .replace(&Rules::dose_of, [](const Forest& forest) { return forest.lasts + 1; });
  all.form({"herbicide lasts one year, whatever c is", "c와 상관없이 제초제를 한 해만 남겨 둡니다"})
      .replace(&Rules::dose_of, [](const Forest&) { return 1; });
  all.form({"herbicide lasts k - 1 years", "제초제를 k - 1년 동안 남겨 둡니다"})
      .replace(&Rules::dose_of, [](const Forest& forest) { return forest.reach - 1; });
  all.add({"centre-not-sprayed",
           {"the chosen cell loses its trees, but gets no herbicide",
            "고른 칸의 나무만 없애고, 그 칸에는 제초제를 남기지 않습니다"},
           {"The herbicide covers the chosen cell as well as its diagonals.",
            "제초제는 대각선뿐 아니라 고른 칸에도 남습니다."},
           {"Before the loops along the diagonals: mark the chosen cell too.",
            "대각선 반복문에 들어가기 전. 고른 칸에도 제초제를 기록해야 합니다."},
           {Mend::statement}})
      .replace(&Rules::dose_at_centre, [](int) { return 0; });
  all.add({"herbicide-not-renewed",
           {"a cell that is sprayed again keeps its old time",
            "제초제가 남은 칸에 또 뿌려도 기간을 새로 세지 않습니다"},
           {"If a cell is covered again, the c years count from the later spraying.",
            "제초제가 남은 칸에 또 뿌려지면 그때부터 다시 c년을 셉니다."},
           {"Where a diagonal ends: a cell with herbicide is an empty cell, and is sprayed too.",
            "대각선이 멈추는 곳. 제초제가 남은 칸도 빈칸이므로 다시 뿌려야 합니다."},
           {Mend::condition, Mend::statement, Mend::comparison}})
      .replace(&Rules::gets_dose, [](int, int herbicide) { return herbicide == 0; });
}

int empty_cells_beside(const Land& land, Cell cell) {
  int count = 0;
  for (const Heading way : headings)
    count += land.trees.contains(cell + way) && land.trees[cell + way] == 0 ? 1 : 0;
  return count;
}

void breed_in_place(Land& land, const Rules& rules) {
  for (const Cell cell : land.trees.cells()) breed_from(cell, land, rules, land.trees);
}

void add_breeding_mistakes(MistakeList<Rules>& all) {
  all.add({"shares-count-herbicide",
           {"cells with herbicide count among those that share the new trees",
            "번식할 칸의 수를 셀 때 제초제가 있는 칸도 포함합니다"},
           {"The trees are divided by the number of empty neighbours that have no herbicide.",
            "나무 수는 이웃한 빈칸 가운데 제초제가 없는 칸의 수로 나눕니다."},
           {"The count of free neighbours: it needs the same test as the breeding itself.",
            "번식할 수 있는 칸을 세는 곳. 실제로 번식할 때와 같은 조건을 써야 합니다."},
           {Mend::condition}})
      .replace(&Rules::shares_of, empty_cells_beside);
  all.add({"breeds-in-place",
           {"cells breed one after another, and new trees count at once",
            "한 칸씩 차례로 번식시키고, 새 나무를 곧바로 격자에 반영합니다"},
           {"All cells breed at once.", "번식은 모든 칸에서 동시에 일어납니다."},
           {"The breeding: read the old board, and add into a second one.",
            "번식하는 곳. 원래 배열에서 읽고, 다른 배열에 더해야 합니다."},
           {Mend::names, Mend::copy}})
      .replace(&Rules::breed, breed_in_place);
}

}  // namespace

void add_mistakes(MistakeList<Rules>& all) {
  add_diagonal_mistakes(all);
  add_bare_year_mistakes(all);
  add_duration_mistakes(all);
  add_breeding_mistakes(all);
  all.add({"sprays-empty-cell",
           {"an empty cell may be chosen, and the herbicide spreads from it",
            "빈칸도 뿌릴 칸으로 고르고, 거기서 제초제를 퍼뜨립니다"},
           {"Herbicide is sprayed only on a cell that has trees.",
            "제초제는 나무가 있는 칸에만 뿌립니다."},
           {"The search for the best cell: skip empty cells as well as walls.",
            "뿌릴 칸을 찾는 곳. 벽뿐 아니라 빈칸도 건너뛰어야 합니다."},
           {Mend::comparison, Mend::condition}})
      .replace(&Rules::may_be_centre, [](int held) { return held != wall; });
  all.add({"tie-takes-last",
           {"the last of equally good cells is sprayed",
            "없앨 수 있는 나무 수가 같으면 마지막 칸을 고릅니다"},
           {"Of equal cells, the smallest row is chosen, and then the smallest column.",
            "그런 칸이 여럿이면 행이 가장 작은 칸을, 행도 같으면 열이 가장 작은 칸을 고릅니다."},
           {"The comparison with the best so far: in reading order it is >, not >=.",
            "최댓값과 비교하는 곳. 왼쪽 위부터 훑는다면 >=가 아니라 >입니다."},
           {Mend::comparison}})
      .replace(&Rules::beats, [](int worth, int best) { return worth >= best; });
}

}  // namespace bestplay::tree_kill_all
