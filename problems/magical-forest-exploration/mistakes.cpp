#include "kit/rules/mistake_list.hpp"
#include "rules.hpp"

namespace bestplay::magical_forest_exploration {
namespace {

/// `row` counts from 1.
template <int row>
bool rolls_only_from(const Forest& forest, Cell centre, Heading side, const Rules& rules) {
  return centre.row + 1 >= row && has_room_to_roll(forest, centre, side, rules);
}

/// For a board that has `spare` empty rows before the forest's first.
template <int spare>
bool is_free_by_negative_index(const Forest& forest, Cell cell) {
  if (cell.row < -spare) cell.row += forest.rows() + spare;
  return is_open_and_free(forest, cell);
}

void empty_rows(Forest& forest, int first, int end) {
  for (const Cell cell : forest.cells()) {
    if (cell.row >= first && cell.row < end) forest[cell] = {};
  }
}

void add_edge_mistakes(MistakeList<Rules>& all) {
  all.add({"north-arm-outside",
           {"a golem whose centre is in row 1 is inside the forest",
            "중앙이 1행에 있는 골렘도 숲 안에 들어온 것으로 칩니다"},
           {"All five cells must be inside, so the centre must be in row 2 or further south.",
            "다섯 칸이 모두 숲 안에 있어야 하므로, 중앙은 2행이거나 그보다 남쪽이어야 합니다."},
           {"The test for emptying the forest: mind the north arm, and any extra rows on top.",
            "숲을 비울지 정하는 조건. 북쪽 팔과, 위에 덧붙인 행의 수를 따져 보세요."},
           {Mend::comparison, Mend::value}})
      .replace(&Rules::is_inside, [](Cell centre) { return centre.row >= 0; });

  const Text outside{"A golem starts in row -1, and can move and roll in the empty rows up there.",
                     "골렘은 -1행에서 출발하며, 숲 위의 빈 행에서도 내려가거나 구를 수 있습니다."};
  all.add({"no-roll-outside",
           {"a golem cannot roll until its centre is in row 0",
            "중앙이 0행까지 내려오기 전에는 골렘을 굴리지 않습니다"},
           outside,
           {"The golem's first row, and the test that a cell is within bounds.",
            "골렘이 출발하는 행, 그리고 칸이 범위 안인지 확인하는 조건."},
           {Mend::value, Mend::comparison, Mend::condition}})
      .replace(&Rules::can_roll, rolls_only_from<0>);
  all.form({"a golem cannot roll until its centre is in row 1",
            "중앙이 1행까지 내려오기 전에는 골렘을 굴리지 않습니다"})
      .replace(&Rules::can_roll, rolls_only_from<1>);
  all.form({"a golem cannot roll until it is wholly inside the forest",
            "숲 안에 완전히 들어오기 전에는 골렘을 굴리지 않습니다"})
      .replace(&Rules::can_roll, rolls_only_from<2>);
  all.add(
         {"negative-rows-wrap",
          {"rows north of the forest hold what its last rows do, as with Python's negative indices",
           "파이썬의 음수 인덱스처럼, 숲 위쪽의 행 대신 맨 아래쪽 행을 읽습니다"},
          outside,
          {"Where a cell north of the forest is read: give the board three more rows on top.",
           "숲 위쪽의 칸을 읽는 곳. 배열 위에 세 행을 덧붙이면 됩니다."},
          {Mend::condition, Mend::value}})
      .replace(&Rules::is_free, is_free_by_negative_index<0>);
  all.form().replace(&Rules::is_free, is_free_by_negative_index<1>);

  const Text emptying{"Emptying the forest removes every golem, with its exit.",
                      "숲을 비우면 모든 골렘이 출구와 함께 사라집니다."};
  all.add({"rows-not-emptied",
           {"emptying the forest misses its last two rows",
            "숲을 비울 때 마지막 두 행을 남겨 둡니다"},
           emptying,
           {"The bounds of the loop that empties the board, with any extra rows on top.",
            "배열을 비우는 반복문의 범위. 위에 덧붙인 행도 세어야 합니다."},
           {Mend::comparison, Mend::formula, Mend::value}})
      .replace(&Rules::empty, [](Forest& forest) { empty_rows(forest, 0, forest.rows() - 2); });
  all.form({"emptying the forest misses its last three rows",
            "숲을 비울 때 마지막 세 행을 남겨 둡니다"})
      .replace(&Rules::empty, [](Forest& forest) { empty_rows(forest, 0, forest.rows() - 3); });
  all.form({"emptying the forest misses its first row", "숲을 비울 때 첫 행을 남겨 둡니다"})
      .replace(&Rules::empty, [](Forest& forest) { empty_rows(forest, 1, forest.rows()); });
  all.add({"exits-not-emptied",
           {"the marks of exits stay when the forest is emptied",
            "숲을 비울 때 출구 표시는 지우지 않습니다"},
           emptying,
           {"Where the forest is emptied: clear the board of exits too.",
            "숲을 비우는 곳. 출구를 적은 배열도 지워야 합니다."},
           {Mend::statement}})
      .replace(&Rules::empty, [](Forest& forest) {
        for (Patch& patch : forest.values()) patch.golem = 0;
      });
}

std::vector<Cell> with_one_current_golem(const Forest& forest, Cell centre,
                                         const Rules& /*rules*/) {
  int current = forest[centre].golem;
  return reached_from(forest, centre, [&](Cell from, Cell to) {
    if (forest[from].is_exit && forest[from].golem == current && forest[to].golem != 0)
      current = forest[to].golem;
    return forest[to].golem == current;
  });
}

std::vector<Cell> with_one_try_a_cell(const Forest& forest, Cell centre, const Rules& rules) {
  Grid<int> tries(forest.rows(), forest.columns());
  return reached_from(forest, centre, [&](Cell from, Cell to) {
    return tries[to]++ == 0 && rules.may_step(forest[from], forest[to]);
  });
}

void add_spirit_mistakes(MistakeList<Rules>& all) {
  const Text passing{
      "A spirit moves freely within a golem, and from its exit to any golem beside that.",
      "정령은 한 골렘 안에서 자유롭게 다니고, 그 출구에 맞닿은 어느 골렘으로든 건너갑니다."};
  const Text test{"The test for a step of the search.",
                  "탐색에서 다음 칸으로 갈 수 있는지 보는 조건."};
  all.add({"one-current-golem",
           {"the whole search has one current golem, which changes at each crossing",
            "지금 있는 골렘의 번호를 변수 하나에 두고, 건너갈 때마다 덮어씁니다"},
           passing,
           {"The search: read the golem's number from the cell that leaves the queue.",
            "탐색하는 곳. 골렘의 번호는 큐에서 꺼낸 칸에서 읽어야 합니다."},
           {Mend::names, Mend::statement}})
      .replace(&Rules::explore, with_one_current_golem);
  all.add({"exit-onto-empty-cells",
           {"a spirit can leave by an exit onto empty cells, and walk on them",
            "정령이 출구에서 빈칸으로 나가 빈칸 위를 돌아다니게 합니다"},
           passing,
           test,
           {Mend::condition}})
      .replace(&Rules::may_step,
               [](Patch from, Patch to) { return to.golem == from.golem || from.is_exit; });
  all.add({"remembered-rows",
           {"a spirit can pass only to a golem that came before the one that it is on",
            "정령이 지금 있는 골렘보다 먼저 온 골렘으로만 건너가게 합니다"},
           passing,
           {"A row remembered for each golem: a later golem may open a new way, so search afresh.",
            "골렘마다 기억해 둔 행. 나중에 온 골렘이 새 길을 열 수 있으므로 매번 탐색해야 합니다."},
           {Mend::statement, Mend::condition}})
      .replace(&Rules::may_step, [](Patch from, Patch to) {
        return to.golem == from.golem || (from.is_exit && to.golem != 0 && to.golem < from.golem);
      });
  all.add({"exits-ignored",
           {"a spirit can pass wherever two golems touch",
            "골렘끼리 맞닿아 있으면 어디서든 건너가게 합니다"},
           passing,
           test,
           {Mend::condition}})
      .replace(&Rules::may_step, [](Patch, Patch to) { return to.golem != 0; });
  all.add({"visited-too-soon",
           {"a cell that the spirit could not enter from one side is never tried again",
            "한 번 들어가지 못한 칸은 다른 쪽에서도 다시 살펴보지 않습니다"},
           passing,
           {"The mark of a visit: set it only when the step is allowed.",
            "방문 표시. 실제로 갈 수 있을 때만 표시해야 합니다."},
           {Mend::order}})
      .replace(&Rules::explore, with_one_try_a_cell);
}

void fall_in_three_runs(const Forest& forest, Path& path, const Rules& rules) {
  while (drops(forest, path, rules)) {
  }
  for (const Heading side : {Heading::west, Heading::east}) {
    while (rolls(forest, path, side, rules)) {
    }
  }
}

void add_rolling_mistakes(MistakeList<Rules>& all) {
  using enum Heading;
  all.add(
         {"exit-turned-wrongly",
          {"rolling west takes a north exit to the east",
           "서쪽으로 구를 때 북쪽 출구를 동쪽으로 옮깁니다"},
          {"Each roll moves the exit one arm: counterclockwise to the west, clockwise to the east.",
           "구를 때마다 출구가 한 칸 돕니다. 서쪽이면 반시계 방향, 동쪽이면 시계 방향입니다."},
          {"The new exit: (d + 3) % 4 to the west, and (d + 1) % 4 to the east.",
           "새 출구를 구하는 식. 서쪽은 (d + 3) % 4, 동쪽은 (d + 1) % 4입니다."},
          {Mend::formula, Mend::value}})
      .replace(&Rules::exit_after_roll, [](Golem golem, Heading side) {
        return side == west && golem.exit != north ? counterclockwise(golem.exit)
                                                   : clockwise(golem.exit);
      });
  all.form({"the exit does not move when a golem rolls", "골렘이 굴러도 출구를 옮기지 않습니다"})
      .replace(&Rules::exit_after_roll, [](Golem golem, Heading) { return golem.exit; });
  all.form({"the exit turns the other way", "출구를 반대 방향으로 돌립니다"})
      .replace(&Rules::exit_after_roll, [](Golem golem, Heading side) {
        return side == west ? clockwise(golem.exit) : counterclockwise(golem.exit);
      });

  const Text moving{
      "Each move is the first that is possible of south, a roll west and a roll east.",
      "매번 남쪽, 서쪽 구르기, 동쪽 구르기 중 가능한 첫 번째 이동을 합니다."};
  all.add({"no-drop-after-roll",
           {"a golem goes south, then west, then east, and never goes back to an earlier move",
            "남쪽, 서쪽, 동쪽 이동을 차례로 끝까지 하고, 앞의 이동은 다시 살펴보지 않습니다"},
           moving,
           {"The loop of moves: after each one, begin again with south.",
            "이동 반복문. 한 번 움직일 때마다 남쪽부터 다시 살펴야 합니다."},
           {Mend::jump, Mend::order}})
      .replace(&Rules::fall, fall_in_three_runs);
  all.add({"rolls-only-off-the-tip",
           {"a golem rolls only when the cell under its south arm is taken",
            "남쪽 팔 바로 아래 칸이 막혔을 때만 골렘을 굴립니다"},
           moving,
           {"The test for a roll: any of the three cells may be what stops the move south.",
            "구르는 조건. 아래 세 칸 중 어느 것이 막혀도 구를 수 있는지 살펴야 합니다."},
           {Mend::condition}})
      .replace(&Rules::can_roll,
               [](const Forest& forest, Cell at, Heading side, const Rules& rules) {
                 return !rules.is_free(forest, at + south + south) &&
                        has_room_to_roll(forest, at, side, rules);
               });
}

}  // namespace

void add_mistakes(MistakeList<Rules>& all) {
  add_edge_mistakes(all);
  add_spirit_mistakes(all);
  add_rolling_mistakes(all);
}

}  // namespace bestplay::magical_forest_exploration
