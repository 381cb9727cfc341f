#include "kit/rules/mistake_list.hpp"
#include "rules.hpp"

namespace bestplay::rudolph_rebellion {
namespace {

/// The Santa is pushed on as if it were another, and then put where it should have landed.
void push_itself_and_return(Field& field, Move& move, Offset way, int cells, const Rules& rules) {
  const bool meets_itself = field.rudolph + way * cells == move.from;
  throw_and_push(field, move, way, meets_itself ? 2 : cells, rules);
  if (meets_itself) field.santas[move.santa].at = move.from;
}

void add_collision_mistakes(MistakeList<Rules>& all) {
  all.add({"pushes-itself",
           {"when D is 1, a Santa that bounces back pushes itself one cell further",
            "D가 1일 때 제자리에 떨어진 산타가 자기 자신을 한 칸 더 밉니다"},
           {"A Santa that bounces back onto the cell that it has just left pushes nobody.",
            "방금 떠난 칸에 떨어진 산타는 아무도 밀지 않습니다."},
           {"A Santa's collision: clear its old cell before looking at where it lands.",
            "산타가 부딪치는 곳. 떨어질 칸을 보기 전에 원래 칸부터 비워야 합니다."},
           {Mend::order, Mend::condition, Mend::statement}})
      .replace(&Rules::bounce, [](int, int d) { return Hit{d, std::max(d, 2)}; });
  all.form({"when D is 1, a Santa that bounces back pushes those behind it, or falls off the edge",
            "D가 1일 때 제자리에 떨어진 산타가 뒤의 산타를 밀거나, 가장자리에서 탈락합니다"})
      .replace(&Rules::throw_santa, push_itself_and_return);

  const Text stun{"A Santa moves again two turns after its latest collision.",
                  "산타는 마지막으로 충돌한 턴의 다다음 턴부터 다시 움직입니다."};
  all.add({"stun-adds-up",
           {"a second hit adds to the stun that is left",
            "기절 중에 또 충돌하면 기절 시간을 더합니다"},
           stun,
           {"Where the stun is set: = and not +=.", "기절 시간을 정하는 곳. +=가 아니라 =입니다."},
           {Mend::formula}})
      .replace(&Rules::stun_after_hit, [](int left) { return left + 2; });

  all.add({"pushed-off-stays-in",
           {"a Santa that is pushed over the edge stays in its cell",
            "판 밖으로 밀려날 산타를 탈락시키지 않고 그 칸에 둡니다"},
           {"A Santa that another pushes off the board is out too.",
            "다른 산타에게 밀려 판을 벗어난 산타도 탈락합니다."},
           {"The end of a chain of pushes: mark the last Santa as out.",
            "연쇄적으로 미는 곳의 끝. 판을 벗어난 산타를 탈락 처리해야 합니다."},
           {Mend::statement, Mend::names}})
      .replace(&Rules::push, [](Santa& santa, Offset way, const Field& field) {
        if (field.contains(santa.at + way)) santa.at = santa.at + way;
      });
  all.form({"a Santa that is pushed off the board plays on",
            "판 밖으로 밀려난 산타를 탈락시키지 않습니다"})
      .replace(&Rules::push,
               [](Santa& santa, Offset way, const Field&) { santa.at = santa.at + way; });

  all.add({"out-santa-in-the-way",
           {"a Santa that is out still takes up its last cell",
            "탈락한 산타가 마지막에 있던 칸을 계속 차지합니다"},
           {"A Santa that is out is no longer on the board.",
            "탈락한 산타는 더 이상 판에 없습니다."},
           {"The test for a Santa in a cell: skip those that are out.",
            "칸에 산타가 있는지 확인하는 곳. 탈락한 산타는 빼야 합니다."},
           {Mend::condition, Mend::statement}})
      .replace(&Rules::takes_room, [](const Santa&) { return true; });

  all.add({"strengths-mixed-up",
           {"a Santa that runs into Rudolph gains C points",
            "산타가 움직여 충돌할 때도 C점을 줍니다"},
           {"The points and the throw are both C when Rudolph moves, and both D when a Santa does.",
            "점수와 날아가는 칸 수는 루돌프가 움직였으면 C, 산타가 움직였으면 D입니다."},
           {"Each use of C and D.", "C와 D를 쓰는 모든 곳."},
           {Mend::names}})
      .replace(&Rules::bounce, [](int c, int d) { return Hit{c, d}; });
  all.form({"C and D are swapped", "C와 D를 서로 바꿔 씁니다"})
      .replace(&Rules::charge, [](int, int d) { return Hit{d, d}; })
      .replace(&Rules::bounce, [](int c, int) { return Hit{c, c}; });

  all.add({"bounces-from-own-cell",
           {"a Santa that runs into Rudolph is thrown one cell too far",
            "루돌프에게 부딪친 산타를 한 칸 더 멀리 날립니다"},
           {"The throw starts from Rudolph's cell.", "산타는 루돌프가 있는 칸에서부터 날아갑니다."},
           {"The landing cell: from the Santa's old cell it is only D-1 cells away.",
            "떨어질 칸의 계산. 산타의 원래 칸에서 세면 D-1칸입니다."},
           {Mend::names, Mend::formula}})
      .replace(&Rules::bounce, [](int, int d) { return Hit{d, d + 1}; });
}

void add_santa_mistakes(MistakeList<Rules>& all) {
  all.add({"santa-steps-away",
           {"a Santa with no nearer cell steps away from Rudolph",
            "가까워질 칸이 없는 산타를 루돌프에게서 멀어지는 칸으로 옮깁니다"},
           {"A Santa that cannot get nearer stays.", "가까워질 수 없는 산타는 제자리에 있습니다."},
           {"The first value of the least distance: it is the Santa's own distance.",
            "최소 거리의 초깃값. 산타의 현재 거리로 시작해야 합니다."},
           {Mend::value, Mend::condition}})
      .replace(&Rules::distance_to_beat, [](int) { return INT_MAX; });

  all.family({"santa-direction-order",
              {"a Santa breaks ties in another order", "산타의 방향 우선순위가 다릅니다"},
              {"A tie goes to the first of up, right, down and left.",
               "거리가 같으면 위, 오른쪽, 아래, 왼쪽 순으로 고릅니다."},
              {"The table of a Santa's steps, and < or <= in the loop over it.",
               "산타의 방향 배열과, 그 반복문에서 <와 <= 중 무엇을 썼는지."},
              {Mend::value, Mend::comparison}});
  using enum Heading;
  all.member("vertical-first", {"a Santa prefers up or down in a tie",
                                "거리가 같으면 산타가 좌우보다 상하를 먼저 고릅니다"})
      .replace(&Rules::ways, {north, south, west, east});
  all.member("reversed", {"a Santa prefers left, down, right and then up",
                          "거리가 같으면 산타가 왼쪽, 아래, 오른쪽, 위 순으로 고릅니다"})
      .replace(&Rules::ways, {west, south, east, north});

  all.add({"numbered-by-line",
           {"the Santas are numbered in the input's order",
            "산타에게 입력 순서대로 번호를 붙입니다"},
           {"Each line gives its Santa's number, and the lines may come in any order.",
            "산타의 번호는 각 줄에 주어지며, 번호순이 아닐 수도 있습니다."},
           {"The input: store each Santa under its own number.",
            "입력을 읽는 곳. 주어진 번호의 자리에 저장해야 합니다."},
           {Mend::names, Mend::in_reading}})
      .replace(&Rules::number_of, [](int, int line) { return line; });
}

int steps_between(Cell one, Cell other) {
  return std::max(std::abs(one.row - other.row), std::abs(one.column - other.column));
}

int distance_after_best_step(Cell rudolph, Cell santa) {
  int least = INT_MAX;
  for (const Offset way : eight_ways) least = std::min(least, distance(rudolph + way, santa));
  return least;
}

}  // namespace

void add_mistakes(MistakeList<Rules>& all) {
  add_collision_mistakes(all);
  add_santa_mistakes(all);

  const Text nearest{"Before he moves, Rudolph picks the Santa with the least (r1-r2)² + (c1-c2)².",
                     "루돌프는 움직이기 전에 (r1-r2)² + (c1-c2)²이 가장 작은 산타를 고릅니다."};
  all.add({"picks-after-step",
           {"Rudolph picks the Santa that would be nearest after his step",
            "루돌프가 한 칸 움직인 뒤의 거리로 산타를 고릅니다"},
           nearest,
           {"Rudolph's move: pick the Santa first, and the direction in a second loop.",
            "루돌프의 이동. 산타를 먼저 고르고, 방향은 그다음에 따로 골라야 합니다."},
           {Mend::names, Mend::order}})
      .replace(&Rules::distance_to_prey, distance_after_best_step);
  all.add({"picks-by-steps",
           {"Rudolph picks the Santa that is the fewest moves away",
            "루돌프가 이동 횟수로 따져 가장 가까운 산타를 고릅니다"},
           nearest,
           {"The distance: use the formula, and no BFS.", "거리 계산. BFS가 아니라 식을 씁니다."},
           {Mend::formula}})
      .replace(&Rules::distance_to_prey, steps_between);
  all.add({"wrong-prey-in-tie",
           {"of the nearest Santas in one row, Rudolph picks the later-numbered",
            "거리와 행이 같으면 루돌프가 번호가 큰 산타를 고릅니다"},
           {"A tie goes to the larger row, and then to the larger column.",
            "거리가 같으면 행 번호가 큰 산타를, 행도 같으면 열 번호가 큰 산타를 고릅니다."},
           {"The comparison of two Santas, and its signs.", "두 산타를 비교하는 식과 그 부호."},
           {Mend::comparison, Mend::formula}})
      .replace(&Rules::wins_tie, [](Cell one, Cell other) { return one.row >= other.row; });
}

}  // namespace bestplay::rudolph_rebellion
