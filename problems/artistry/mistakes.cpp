#include "kit/rules/mistake_list.hpp"
#include "kit/rules/offset.hpp"
#include "rules.hpp"

namespace bestplay::artistry {
namespace {

/// Moves the border of a square one cell clockwise.
void shift_ring(Painting& painting, Block ring, const Painting& before) {
  Cell at = ring.corner;
  for (const Heading way : {Heading::east, Heading::south, Heading::west, Heading::north}) {
    for (int step = 1; step < ring.side; ++step) {
      painting[at + way] = before[at];
      at = at + way;
    }
  }
}

void shift_every_ring(Painting& painting, Block square, const Painting& before) {
  for (; square.side > 1; square = {square.corner + Offset{1, 1}, square.side - 2})
    shift_ring(painting, square, before);
}

/// The formula of a 2 x 2 square, (row, column) to (column, 1 - row). As in Python, a negative
/// column counts from the right. The cross is written afterwards, and so is not spoilt.
void turn_as_if_two_wide(Painting& painting, Block square, const Painting& before) {
  for (const auto [row, column] : Cells(square.side, square.side)) {
    const Cell to = wrapped_into(painting, square.corner + Offset{column, 1 - row});
    if (!is_on_cross(painting, to)) painting[to] = before[square.corner + Offset{row, column}];
  }
}

void add_square_mistakes(MistakeList<Rules>& all) {
  const Text rule{
      "Each corner square turns 90 degrees clockwise: its top row becomes its right column.",
      "네 귀퉁이의 정사각형은 각각 시계 방향으로 90도 돕니다. 맨 윗행이 맨 오른쪽 열이 됩니다."};
  const Text formula{
      "The square's rotation: within a square of side L, (r, c) goes to (c, L - 1 - r).",
      "정사각형을 돌리는 곳. 한 변이 L인 정사각형 안에서 (r, c)는 (c, L - 1 - r)로 갑니다."};
  all.add({"squares-shift-one-cell",
           {"a square's rings move on by one cell, which is a quarter turn only at 2 x 2",
            "정사각형을 90도 돌리지 않고 테두리를 따라 한 칸씩만 밉니다"},
           rule,
           formula,
           {Mend::statement, Mend::formula}})
      .replace(&Rules::turn_square, shift_every_ring);
  all.form({"only a square's outer ring moves, and by one cell",
            "정사각형의 가장 바깥 테두리만 한 칸 밉니다"})
      .replace(&Rules::turn_square, shift_ring);
  all.add({"square-side-fixed",
           {"every square turns by the formula for 2 x 2",
            "정사각형의 크기와 상관없이 2 x 2일 때의 식으로 돌립니다"},
           rule,
           formula,
           {Mend::value, Mend::formula}})
      .replace(&Rules::turn_square, turn_as_if_two_wide);
  all.add({"square-turned-in-place",
           {"a square's cells are overwritten before they have moved",
            "정사각형을 돌리면서 아직 옮기지 않은 칸을 덮어씁니다"},
           rule,
           {"The square's rotation: read from a copy whose rows are copied too.",
            "정사각형을 돌리는 곳. 행까지 모두 복사한 배열에서 읽어야 합니다."},
           {Mend::copy, Mend::names}})
      .replace(&Rules::turn_square, [](Painting& painting, Block square, const Painting&) {
        for (const Cell cell : square.cells()) painting[square.turned(cell)] = painting[cell];
      });
  all.form().replace(&Rules::turn_square, [](Painting& painting, Block square, const Painting&) {
    for (const Cell cell : square.cells()) painting[cell] = painting[square.turned(cell, 3)];
  });
}

void add_cross_mistakes(MistakeList<Rules>& all) {
  const Text rule{
      "The cross turns 90 degrees counterclockwise: its right arm becomes its upper arm.",
      "십자는 반시계 방향으로 90도 돕니다. 십자의 오른쪽 부분이 위쪽으로 갑니다."};
  const Text where{"The cross's rotation: counting from 0, (r, c) goes to (N - 1 - c, r).",
                   "십자를 돌리는 곳. 0부터 셀 때 (r, c)는 (N - 1 - c, r)로 갑니다."};
  all.add({"cross-mirrored",
           {"the middle row and column change places, as in a mirror",
            "십자를 돌리지 않고 가운데 행과 열을 대각선 대칭으로 맞바꿉니다"},
           rule,
           where,
           {Mend::formula, Mend::order}})
      .replace(&Rules::cross_goes_to,
               [](const Painting&, Cell cell) { return Cell{cell.column, cell.row}; });
  all.form().replace(&Rules::cross_goes_to, [](const Painting& painting, Cell cell) {
    return about_centre(painting, {cell.column, cell.row}, 2);
  });
  // The two forms pass through the same four paintings, so no answer tells them apart.
  all.add({"all-turn-one-way",
           {"the cross and the squares turn the same way",
            "십자와 정사각형을 같은 방향으로 돌립니다"},
           {"The cross turns counterclockwise, and the squares clockwise.",
            "십자는 반시계 방향으로, 정사각형은 시계 방향으로 돕니다."},
           {"Both rotations: the cross's right arm goes up, and a square's top row goes right.",
            "회전하는 두 곳. 십자의 오른쪽은 위로, 정사각형의 맨 윗행은 오른쪽으로 가야 합니다."},
           {Mend::formula, Mend::names}})
      .replace(&Rules::cross_goes_to,
               [](const Painting& painting, Cell cell) { return about_centre(painting, cell, 1); });
  all.form().replace(&Rules::turn_square, [](Painting& painting, Block square, const Painting&) {
    painting = with_block_turned(painting, square, 3);
  });
}

/// One side for each `end` cell and the group that is across from it.
Sides one_side_a_cell(const Grid<int>& group_of, Cell Side::* end, Cell Side::* across) {
  Grid<std::vector<int>> counted_for(group_of.rows(), group_of.columns());
  Sides sides;
  for (const Side& side : shared_sides(group_of)) {
    std::vector<int>& groups = counted_for[side.*end];
    if (std::ranges::count(groups, group_of[side.*across]) > 0) continue;
    groups.push_back(group_of[side.*across]);
    sides.push_back(side);
  }
  return sides;
}

void add_side_mistakes(MistakeList<Rules>& all) {
  const Text rule{"Every side that two groups share counts, and counts once.",
                  "두 그룹이 맞닿은 변은 빠짐없이 한 번씩 셉니다."};
  all.add({"cells-for-sides",
           {"a cell that touches a group on several sides counts as one side",
            "한 칸이 다른 그룹과 여러 변에서 맞닿아도 한 번만 셉니다"},
           rule,
           {"The count of shared sides: neither mark the neighbour as visited, nor stop at the "
            "first direction.",
            "맞닿은 변을 세는 곳. 이웃 칸에 방문 표시를 하거나 첫 방향에서 멈추면 안 됩니다."},
           {Mend::statement, Mend::jump, Mend::order}})
      .replace(&Rules::sides_between, [](const Grid<int>& group_of) {
        return one_side_a_cell(group_of, &Side::other, &Side::one);
      });
  all.form().replace(&Rules::sides_between, [](const Grid<int>& group_of) {
    return one_side_a_cell(group_of, &Side::one, &Side::other);
  });
  all.add({"sides-counted-twice",
           {"each shared side counts twice", "맞닿은 변을 두 번씩 셉니다"},
           rule,
           {"The sum of the harmonies: a side is met from both of its cells, so count it from one.",
            "조화로움을 더하는 곳. 한 변을 양쪽 칸에서 모두 만나므로 한쪽에서만 세어야 합니다."},
           {Mend::formula, Mend::comparison}})
      .replace(&Rules::sides_between, [](const Grid<int>& group_of) {
        Sides sides = shared_sides(group_of);
        for (const Side& side : shared_sides(group_of)) sides.push_back(side);
        return sides;
      });
  all.add({"sides-counted-one-way",
           {"a side is missed if the group that was found later is above it or to its left",
            "나중에 찾은 그룹이 위쪽이나 왼쪽에서 맞닿은 변을 빠뜨립니다"},
           rule,
           {"The table of shared sides: when looking only right and down, [a][b] and [b][a] each "
            "hold a part.",
            "맞닿은 변의 수를 적는 표. 오른쪽과 아래쪽만 보면 [a][b]와 [b][a]에 나뉘어 적힙니다."},
           {Mend::statement, Mend::comparison, Mend::formula}})
      .replace(&Rules::sides_between, [](const Grid<int>& group_of) {
        Sides sides = shared_sides(group_of);
        std::erase_if(sides, [](const Side& side) { return side.other < side.one; });
        return sides;
      });
}

Regions one_group_a_colour(const Painting& painting) {
  Regions regions{painting, {}};
  std::vector<int> colours;
  for (int& value : regions.number_of.values()) {
    if (std::ranges::count(colours, value) == 0) colours.push_back(value);
    value = static_cast<int>(std::ranges::find(colours, value) - colours.begin());
    regions.sizes.resize(colours.size());
    ++regions.sizes[value];
  }
  return regions;
}

void add_stale_counts(MistakeList<Rules>& all) {
  all.family(
      {"counts-not-cleared",
       {"counts from earlier scores carry over", "앞서 점수를 매길 때 센 값이 남아 있습니다"},
       {"The groups, their sizes and their shared sides are found afresh for each score.",
        "그룹과 그 칸 수, 맞닿은 변의 수는 점수를 매길 때마다 새로 구합니다."},
       {"The reset before each score: clear every table, for up to N x N groups.",
        "점수를 매기기 전의 초기화. 모든 표를 그룹 N x N개만큼 비워야 합니다."},
       {Mend::statement, Mend::comparison, Mend::order}});
  all.member("sides", {"the shared sides of earlier scores are counted again",
                       "앞서 센 맞닿은 변의 수에 이어서 셉니다"})
      .replace(&Rules::start_afresh, [](Survey& survey) { survey.groups.clear(); });
  all.member("sizes", {"each group's size is added to that of earlier scores",
                       "앞서 센 그룹의 칸 수에 이어서 셉니다"})
      .replace(&Rules::start_afresh, [](Survey& survey) { survey.borders.clear(); });
}

void add_group_mistakes(MistakeList<Rules>& all) {
  all.add({"first-cell-not-counted",
           {"each group is one cell smaller than it is", "그룹의 칸 수를 하나 적게 셉니다"},
           {"A harmony starts from all the cells of both groups.",
            "조화로움을 구할 때는 두 그룹의 칸을 모두 셉니다."},
           {"The search of a group: the cell that it starts from counts too.",
            "그룹을 탐색하는 곳. 탐색을 시작한 칸도 세어야 합니다."},
           {Mend::value, Mend::statement}})
      .replace(&Rules::size_of, [](Group group) { return group.size - 1; });
  all.add({"one-group-a-colour",
           {"all cells of one colour are one group", "색이 같은 칸을 모두 한 그룹으로 봅니다"},
           {"Cells of one colour are in different groups unless they are joined by their sides.",
            "색이 같아도 상하좌우로 이어져 있지 않으면 서로 다른 그룹입니다."},
           {"The tables of sizes and sides: index them by a group's number, not by its colour.",
            "칸 수와 맞닿은 변의 수를 적는 표. 색이 아니라 그룹 번호로 구분해야 합니다."},
           {Mend::names}})
      .replace(&Rules::find_groups, one_group_a_colour);
}

void add_total_mistakes(MistakeList<Rules>& all) {
  all.family({"scores-added",
              {"other scores than the four are added up", "더하는 예술 점수가 다릅니다"},
              {"The answer adds four scores: the first, and one after each of three rotations.",
               "처음 점수와 세 번의 회전 뒤의 점수, 모두 네 개를 더합니다."},
              {"The main loop: its count, the order in it, and what it resets.",
               "전체 반복문. 반복 횟수와 그 안의 순서, 매번 초기화하는 값을 보세요."},
              {Mend::value, Mend::order, Mend::statement}});
  all.member("three", {"the score after the third rotation does not count",
                       "세 번째 회전 뒤의 점수를 더하지 않습니다"})
      .replace(&Rules::rotations, 2);
  all.member("first-only", {"only the first score counts", "처음 점수만 더합니다"})
      .replace(&Rules::rotations, 0);
  all.member("all-but-first", {"the first score does not count", "처음 점수를 더하지 않습니다"})
      .replace(&Rules::add_up, [](long long total, long long score, int rotations_made) {
        return rotations_made == 0 ? total : total + score;
      });
}

}  // namespace

void add_mistakes(MistakeList<Rules>& all) {
  add_square_mistakes(all);
  add_stale_counts(all);
  add_side_mistakes(all);
  add_cross_mistakes(all);
  add_total_mistakes(all);
  add_group_mistakes(all);
}

}  // namespace bestplay::artistry
