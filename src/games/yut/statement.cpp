#include "games/yut/exercise.hpp"

namespace bestplay::yut {

Statement contest_statement() {
  const Text board = verbatim(R"(    start > o2 > o4 > o6 > o8 > o10 > o12 > ... > o38 > o40 > goal
    o10 => a13 > a16 > a19 > m25
    o20 => b22 > b24 > m25
    o30 => c28 > c27 > c26 > m25
    m25 > m30 > m35 > o40
)");
  return {
      .title = {"Dice Yut", "주사위 윷놀이"},
      .rules = text(
          R"(Four pieces race over this board, where > is a red arrow and => a blue one. A square scores the number in its name.

{}
1. All four pieces begin on start. Ten rolls of a five-sided die are given, and are used in order, one a turn.
2. On each turn, choose a piece that is not on goal and move it as many steps as the roll. You may not pass.
3. A move that begins on o10, o20 or o30 takes the blue arrow as its first step. Every other step follows a red arrow.
4. A move that reaches goal ends there, even with steps left, and scores 0.
5. A move may not end on a square where another piece stands, except goal. Pieces on the way do not matter.
6. The square where the move ends adds its score.)",
          R"(아래 말판에서 말 4개를 움직입니다. >는 빨간 화살표, =>는 파란 화살표이고, 칸의 점수는 이름에 있는 수입니다.

{}
1. 말 4개는 모두 start에서 출발합니다. 5면체 주사위의 눈 10개가 주어지며, 한 턴에 하나씩 순서대로 씁니다.
2. 매 턴 goal에 있지 않은 말 하나를 골라 주사위 눈만큼 움직입니다. 턴을 건너뛸 수는 없습니다.
3. o10, o20, o30에서 출발하는 이동은 첫걸음에 파란 화살표를 탑니다. 그 밖의 모든 걸음은 빨간 화살표를 따릅니다.
4. goal에 닿으면 걸음이 남아 있어도 이동이 끝나고, 점수는 0점입니다.
5. 다른 말이 있는 칸에서는 이동을 마칠 수 없습니다. goal은 예외이고, 지나가는 칸의 말은 상관없습니다.
6. 이동을 마친 칸의 점수를 얻습니다.)",
          board),
      .input = {"One line with the ten rolls, each from 1 to 5.",
                "한 줄에 주사위 눈 10개가 주어집니다. 각 눈은 1 이상 5 이하입니다."},
      .output = {"The highest total score that can be reached.",
                 "얻을 수 있는 총점의 최댓값을 출력합니다."},
      .samples = {{1, 2, 3, 4, 1, 2, 3, 4, 1, 2},
                  {1, 1, 1, 1, 1, 1, 1, 1, 1, 1},
                  {5, 1, 2, 3, 4, 5, 5, 3, 2, 4},
                  {5, 5, 5, 5, 5, 5, 5, 5, 5, 5}},
      .seconds = 2,
  };
}

}  // namespace bestplay::yut
