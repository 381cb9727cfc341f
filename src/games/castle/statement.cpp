#include "games/castle/cases.hpp"
#include "games/castle/exercise.hpp"

namespace bestplay::castle {

Statement contest_statement() {
  const auto sample = [](int range, std::string_view rows) {
    return case_of({Board(split(rows, ' ')), range});
  };
  return {
      .title = {"Castle Defense", "캐슬 디펜스"},
      .rules =
          {R"(Enemies stand on a board of N rows and M columns, at most one to a cell. The castle wall is the row just below the last.

1. Put three archers on the wall, in three different columns. They never move.
2. On each turn, every archer picks the nearest enemy at distance D or less. Distance is the difference of the rows plus the difference of the columns. Among several nearest enemies, the archer picks the leftmost.
3. All archers pick before any shot lands. Each enemy picked is removed; one picked by several archers counts once.
4. Then every enemy moves down one row. An enemy that reaches the wall leaves the game and does not count.
5. The game ends when no enemy is left.)",
           R"(N행 M열 격자에 적이 한 칸에 하나 이하로 서 있습니다. 성은 마지막 행 바로 아래의 행입니다.

1. 성의 서로 다른 세 열에 궁수를 한 명씩 세웁니다. 궁수는 움직이지 않습니다.
2. 매 턴 각 궁수는 거리가 D 이하인 적 가운데 가장 가까운 적을 고릅니다. 거리는 행의 차와 열의 차를 더한 값입니다. 가장 가까운 적이 여럿이면 가장 왼쪽의 적을 고릅니다.
3. 모든 궁수가 고른 뒤에 동시에 쏩니다. 맞은 적은 제거되며, 여러 궁수가 고른 적도 한 번만 셉니다.
4. 그다음 모든 적이 한 행 아래로 내려옵니다. 성에 닿은 적은 게임에서 빠지고, 제거한 것으로 세지 않습니다.
5. 적이 하나도 남지 않으면 게임이 끝납니다.)"},
      .input = {"The first line holds N, M and D. N and M are from 3 to 15, and D from 1 to 10. N "
                "lines follow, top row first, each with M numbers: 1 for an enemy, 0 for none.",
                "첫 줄에 N, M, D가 주어집니다. N과 M은 3 이상 15 이하, D는 1 이상 10 이하입니다. "
                "이어지는 N개의 줄에 맨 위 행부터 M개의 수가 주어집니다. 1은 적, 0은 빈칸입니다."},
      .output = {"The most enemies that the archers can remove.",
                 "궁수가 제거할 수 있는 적의 최대 수를 출력합니다."},
      .samples = {sample(1, "00000 00000 00000 00000 11111"),
                  sample(1, "00000 00000 00000 11111 00000"),
                  sample(2, "00000 00000 00000 11111 00000"),
                  sample(5, "11111 11111 11111 11111 11111"),
                  sample(1, "10101 01010 11000 00011 11011 00100"),
                  sample(2, "10101 01010 11000 00011 11011 00100")},
      .seconds = 1,
  };
}

}  // namespace bestplay::castle
