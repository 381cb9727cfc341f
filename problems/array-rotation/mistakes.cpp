#include "kit/rules/mistake_list.hpp"
#include "rules.hpp"

namespace bestplay::array_rotation {
namespace {

/// What std::next_permutation gives when it starts from rotations that are not sorted.
std::vector<Plan> orders_from_the_given_one(const Puzzle& puzzle) {
  const auto is_before = [&](int one, int other) {
    return puzzle.rotations[one] < puzzle.rotations[other];
  };
  std::vector<Plan> orders{every_order(puzzle).front()};
  for (Plan order = orders.front(); std::next_permutation(order.begin(), order.end(), is_before);)
    orders.push_back(order);
  return orders;
}

/// A recursion makes only the rotations in which an order differs from the one before it.
std::vector<Plan> new_parts_of_orders(const Puzzle& puzzle) {
  std::vector<Plan> orders = every_order(puzzle);
  for (std::size_t at = orders.size() - 1; at > 0; --at) {
    Plan& order = orders[at];
    order.erase(order.begin(), std::ranges::mismatch(order, orders[at - 1]).in1);
  }
  return orders;
}

void add_search_mistakes(MistakeList<Rules>& all) {
  const Text any_order{
      "The rotations may be made in any order, and the best of all K! counts.",
      "회전 연산의 순서는 마음대로 정할 수 있으므로 K!가지를 모두 비교해야 합니다."};
  all.add({"input-order-only",
           {"only the input's order is tried", "입력에 주어진 순서로만 돌려 봅니다"},
           any_order,
           {"The permutations: unmark a rotation after its call, and rotate in the chosen order.",
            "순열을 만드는 곳. 재귀 호출 뒤에 사용 표시를 지우고, 고른 순서대로 돌려야 합니다."},
           {Mend::statement, Mend::names}})
      .replace(&Rules::orders_of,
               [](const Puzzle& puzzle) { return std::vector<Plan>{every_order(puzzle).front()}; });
  all.add({"value-taken-midway",
           {"the value after every rotation counts",
            "회전 연산을 다 하기 전의 값도 답의 후보로 봅니다"},
           {"The value counts only after all K rotations.",
            "배열의 값은 회전 연산 K개를 모두 한 뒤에만 구합니다."},
           {"Where the answer is updated: after the loop over rotations, not before or in it.",
            "답을 갱신하는 곳. 회전 연산을 도는 반복문이 끝난 뒤여야 합니다."},
           {Mend::order, Mend::condition}})
      .replace(&Rules::counts, [](std::size_t made, std::size_t) { return made > 0; });
  all.form({"the value counts at the start and after every rotation",
            "처음 값과 회전 도중의 값도 답의 후보로 봅니다"})
      .replace(&Rules::counts, [](std::size_t, std::size_t) { return true; });
  all.form({"the value before any rotation counts too", "돌리기 전의 값도 답의 후보로 봅니다"})
      .replace(&Rules::counts, [](std::size_t made, std::size_t of) { return made % of == 0; });
  const auto go_on = [](Attempt&, const Puzzle&) {};
  all.add({"array-not-restored",
           {"each order goes on from the array that the last one left",
            "앞의 순서로 돌린 배열을 되돌리지 않고 이어서 돌립니다"},
           {"Every order starts from the given array.", "어떤 순서든 처음 배열에서 시작합니다."},
           {"The copy before an order, or the undoing after a call: it must cover every row.",
            "돌리기 전의 복사나 재귀 호출 뒤의 복구. 행까지 모두 복사해야 합니다."},
           {Mend::copy, Mend::statement, Mend::order}})
      .replace(&Rules::start_over, go_on);
  all.form().replace(&Rules::start_over, go_on).replace(&Rules::orders_of, new_parts_of_orders);
  all.add({"permutations-not-sorted",
           {"orders that sort before the input's are never tried",
            "사전순으로 입력보다 앞서는 순서는 해 보지 않습니다"},
           any_order,
           {"The call of next_permutation: sort the rotations first, or permute their indices.",
            "next_permutation을 쓰는 곳. 먼저 정렬하거나 연산의 번호로 순열을 만들어야 합니다."},
           {Mend::statement}})
      .replace(&Rules::orders_of, orders_from_the_given_one);
  all.add({"last-order-only",
           {"only the reverse of the input's order counts",
            "입력의 역순으로 돌린 결과만 답으로 삼습니다"},
           any_order,
           {"Where the answer is kept: the last order must not overwrite or reset it.",
            "답을 저장하는 곳. 순서가 바뀔 때마다 덮어쓰거나 초기화하면 안 됩니다."},
           {Mend::formula, Mend::order}})
      .replace(&Rules::orders_of,
               [](const Puzzle& puzzle) { return std::vector<Plan>{every_order(puzzle).back()}; });
}

void shift_counterclockwise(Array& array, Block square) {
  Cell at = square.corner;
  int carried = array[at];
  for (const Heading way : {Heading::south, Heading::east, Heading::north, Heading::west}) {
    for (int step = 1; step < square.side; ++step) {
      at = at + way;
      std::swap(carried, array[at]);
    }
  }
}

void add_ring_mistakes(MistakeList<Rules>& all) {
  const Text one_cell{
      "Every number on a ring moves one cell clockwise: the top row goes right.",
      "테두리의 모든 수가 시계 방향으로 한 칸 움직입니다. 맨 윗행은 오른쪽으로 갑니다."};
  all.add({"turns-counterclockwise",
           {"the rings move counterclockwise", "테두리를 반시계 방향으로 돌립니다"},
           one_cell,
           {"The walk round a ring: pulling numbers moves them against the way of the walk.",
            "테두리를 도는 곳. 다음 칸의 수를 당겨 오면 수는 도는 방향과 반대로 움직입니다."},
           {Mend::value, Mend::names, Mend::order}})
      .replace(&Rules::shift, shift_counterclockwise);
  all.add({"corner-misplaced",
           {"a ring's top left number is lost", "테두리의 왼쪽 위에 있던 수를 잃어버립니다"},
           one_cell,
           {"The number that is saved before a ring moves: it goes to the right of the corner.",
            "테두리를 밀기 전에 따로 저장한 수. 모서리의 오른쪽 칸에 넣어야 합니다."},
           {Mend::statement, Mend::formula}})
      .replace(&Rules::shift, [](Array& array, Block square) {
        shift_clockwise(array, square);
        array[square.corner + Heading::east] = array[square.corner];
      });
  all.form({"a ring's top left number stays, and the one below it moves past it",
            "테두리의 왼쪽 위에 있는 수는 그대로 두고, 그 아래의 수가 건너뜁니다"})
      .replace(&Rules::shift, [](Array& array, Block square) {
        shift_clockwise(array, square);
        std::swap(array[square.corner + Heading::east], array[square.corner]);
      });
  all.family({"rings-missed",
              {"some rings do not move", "돌리지 않는 테두리가 있습니다"},
              {"All s rings of the square move.", "정사각형의 테두리 s겹을 모두 돌립니다."},
              {"The loop over rings: it runs s times.", "테두리를 도는 반복문. s번 돌아야 합니다."},
              {Mend::comparison, Mend::statement}});
  all.member("inner", {"only the outermost ring moves", "가장 바깥 테두리만 돌립니다"})
      .replace(&Rules::ring_moves, [](int ring, int rings) { return ring == rings; });
  all.member("innermost", {"the innermost ring stays", "가장 안쪽 테두리를 돌리지 않습니다"})
      .replace(&Rules::ring_moves, [](int ring, int) { return ring > 1; });
  all.member("outermost", {"the outermost ring stays", "가장 바깥 테두리를 돌리지 않습니다"})
      .replace(&Rules::ring_moves, [](int ring, int rings) { return ring < rings; });
}

/// The row sums of the array's top left part.
std::vector<int> sums_within(const Array& array, int rows, int columns) {
  std::vector<int> sums(std::min(rows, array.rows()));
  for (const Cell cell : Cells(static_cast<int>(sums.size()), std::min(columns, array.columns())))
    sums[cell.row] += array[cell];
  return sums;
}

void add_value_mistakes(MistakeList<Rules>& all) {
  const Text rule{"The array's value is the least of its N row sums, each of M numbers.",
                  "배열의 값은 N개의 행마다 M개의 수를 더한 합 중 가장 작은 것입니다."};
  const Text where{"The loops that add up the rows: their bounds, and what they reset and keep.",
                   "행의 합을 구하는 반복문. 범위와, 초기화하고 갱신하는 값을 보세요."};
  all.add({"sum-bounds",
           {"a row's sum stops after N columns", "행의 합을 N번째 열까지만 구합니다"},
           rule,
           where,
           {Mend::names, Mend::comparison}})
      .replace(&Rules::sums_of,
               [](const Array& array) { return sums_within(array, array.rows(), array.rows()); });
  all.form({"the last row's sum is never looked at", "마지막 행의 합은 보지 않습니다"})
      .replace(&Rules::sums_of, [](const Array& array) {
        return sums_within(array, array.rows() - 1, array.columns());
      });
  all.form({"a row's sum leaves out the last column", "행의 합에서 마지막 열을 빠뜨립니다"})
      .replace(&Rules::sums_of, [](const Array& array) {
        return sums_within(array, array.rows(), array.columns() - 1);
      });
  all.add({"column-sums",
           {"the columns are added up, and not the rows", "행이 아니라 열의 합을 구합니다"},
           rule,
           where,
           {Mend::names, Mend::order}})
      .replace(&Rules::sums_of, [](const Array& array) {
        std::vector<int> sums(array.columns());
        for (const Cell cell : array.cells()) sums[cell.column] += array[cell];
        return sums;
      });
  all.add({"not-the-least-row",
           {"the array's value is its first row's sum", "첫 행의 합을 배열의 값으로 삼습니다"},
           rule,
           where,
           {Mend::statement, Mend::order, Mend::formula}})
      .replace(&Rules::pick, [](const std::vector<int>& sums) { return sums.front(); });
  all.form({"the array's value is its largest row sum", "가장 큰 행의 합을 배열의 값으로 삼습니다"})
      .replace(&Rules::pick, [](const std::vector<int>& sums) { return std::ranges::max(sums); });
}

}  // namespace

void add_mistakes(MistakeList<Rules>& all) {
  add_search_mistakes(all);
  add_ring_mistakes(all);
  add_value_mistakes(all);
}

}  // namespace bestplay::array_rotation
