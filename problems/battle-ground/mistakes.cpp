#include "kit/rules/mistake_list.hpp"
#include "rules.hpp"

namespace bestplay::battle_ground {
namespace {

void add_moving_mistakes(MistakeList<Rules>& all) {
  all.add({"turn-not-kept",
           {"a player that turns round at the edge and meets another gets its old heading back",
            "가장자리에서 돌아선 플레이어가 곧바로 싸우면 방향을 돌아서기 전으로 되돌립니다"},
           {"A player that turns round at the edge keeps its new heading.",
            "가장자리에서 돌아선 플레이어는 바뀐 방향을 유지합니다."},
           {"The move: store the new heading in the player before any fight.",
            "이동하는 곳. 싸움을 처리하기 전에 바뀐 방향을 플레이어 정보에 저장해야 합니다."},
           {Mend::statement, Mend::order}})
      .replace(&Rules::heading_after_move,
               [](Heading faced, Heading moved, bool meets) { return meets ? faced : moved; });
  all.form({"a player that turns round at the edge gets its old heading back",
            "가장자리에서 돌아선 플레이어의 바뀐 방향을 저장하지 않습니다"})
      .replace(&Rules::heading_after_move, [](Heading faced, Heading, bool) { return faced; });

  const Text retreat{
      "The loser turns clockwise until the cell ahead is on the grid and vacant, goes there, and "
      "keeps that heading.",
      "패자는 앞 칸이 플레이어가 없는 격자 안의 칸일 때까지 시계 방향으로 돈 뒤 그 칸으로 가고, 그 "
      "방향을 유지합니다."};
  all.add({"left-cell-blocks-loser",
           {"the loser cannot go to the cell that the mover has just left",
            "이동한 플레이어가 방금 떠난 칸으로는 패자를 보내지 않습니다"},
           retreat,
           {"Before the fight: take the mover out of its old cell.",
            "싸움을 처리하기 전. 이동한 플레이어를 원래 칸에서 먼저 지워야 합니다."},
           {Mend::order, Mend::statement}})
      .replace(&Rules::is_open,
               [](int occupant, bool left) { return occupant == nobody && !left; });
  all.add({"loser-overlooks-first-player",
           {"the loser takes player 1's cell for a vacant one",
            "패자가 물러날 때 1번 플레이어가 있는 칸을 빈칸으로 봅니다"},
           retreat,
           {"The test for a vacant cell: with players counted from 0, a 0 is a player.",
            "빈칸인지 보는 조건. 플레이어 번호를 0부터 센다면 0도 플레이어입니다."},
           {Mend::comparison, Mend::value}})
      .replace(&Rules::is_open, [](int occupant, bool) { return occupant <= 0; });
  all.add({"loser-turns-wrongly",
           {"the loser tries ahead, right, left and then back",
            "패자가 앞, 오른쪽, 왼쪽, 뒤의 순서로 갈 곳을 찾습니다"},
           retreat,
           {"The loser's loop: try (d + i) % 4, with d left unchanged until a cell is found.",
            "패자의 반복문. 칸을 찾을 때까지 d는 그대로 두고 (d + i) % 4를 살펴야 합니다."},
           {Mend::names, Mend::formula}})
      .replace(&Rules::way_to_try, [](Heading heading, int tried) {
        return headings[(static_cast<int>(heading) + tried * (tried + 1) / 2) % 4];
      });
  all.form({"the loser tries up first, whatever its heading",
            "패자가 자기 방향과 상관없이 위쪽부터 갈 곳을 찾습니다"})
      .replace(&Rules::way_to_try, [](Heading, int tried) { return headings[tried]; });
  all.add({"loser-heading-not-kept",
           {"a loser that turns gets its old heading back",
            "방향을 틀어 물러난 패자의 바뀐 방향을 저장하지 않습니다"},
           retreat,
           {"Where the loser's new cell is stored: store its heading too.",
            "패자의 새 위치를 저장하는 곳. 방향도 함께 저장해야 합니다."},
           {Mend::statement, Mend::names}})
      .replace(&Rules::heading_after_retreat, [](Heading faced, Heading) { return faced; });
}

void add_fighting_mistakes(MistakeList<Rules>& all) {
  all.add({"fighter-unmarked",
           {"a winner that was attacked is overlooked by the others until it moves",
            "제자리에서 싸워 이긴 플레이어를 다시 움직일 때까지 없는 것으로 봅니다"},
           {"After a fight, the winner is in that cell and the loser is in its new one.",
            "싸움이 끝나면 승자는 그 칸에, 패자는 물러난 칸에 있습니다."},
           {"The board of players: clear the old cells first, and then write both fighters.",
            "플레이어의 위치를 적는 배열. 원래 칸을 먼저 지우고 나서 두 플레이어를 적어야 합니다."},
           {Mend::order, Mend::statement}})
      .replace(&Rules::mark, [](Occupants& occupants, const Turn& turn, Cell refuge) {
        occupants[refuge] = turn.loser;
        occupants[turn.to] = turn.winner == turn.mover ? turn.winner : nobody;
      });
  all.form({"an attacked player that wins, or goes to the mover's old cell, is then overlooked",
            "공격받은 플레이어가 이기거나 상대가 떠난 칸으로 물러나면 없는 것으로 봅니다"})
      .replace(&Rules::mark, [](Occupants& occupants, const Turn& turn, Cell refuge) {
        const bool mover_won = turn.winner == turn.mover;
        occupants[refuge] = mover_won && refuge == turn.from ? nobody : turn.loser;
        occupants[turn.to] = mover_won ? turn.winner : nobody;
      });
  all.add({"points-overwritten",
           {"a win replaces the winner's points", "이길 때마다 점수를 더하지 않고 덮어씁니다"},
           {"The winner gains the difference of the two strengths in points.",
            "승자는 두 전투력의 차이만큼 점수를 얻습니다."},
           {"The winner's points: they need +=, not =.", "승자의 점수. =가 아니라 +=입니다."},
           {Mend::formula}})
      .replace(&Rules::points_after, [](int, int margin) { return margin; });
  all.add({"tie-ignores-ability",
           {"the mover loses every tie", "전투력이 같으면 항상 이동한 플레이어가 진 것으로 봅니다"},
           {"Of two that are equally strong, the one with the higher ability wins.",
            "전투력이 같으면 능력치가 높은 쪽이 이깁니다."},
           {"The comparison of the fighters.", "두 플레이어를 비교하는 곳."},
           {Mend::condition, Mend::comparison}})
      .replace(&Rules::mover_wins, [](const Player& mover, const Player& other) {
        return mover.strength() > other.strength();
      });
}

void add_fighters_gun_mistakes(MistakeList<Rules>& all) {
  const Text winner{"The winner rearms after the loser has put its gun down.",
                    "승자는 패자가 총을 내려놓은 뒤에 총을 고릅니다."};
  all.add({"winner-does-not-rearm",
           {"a winner that was attacked does not rearm",
            "제자리에서 싸워 이긴 플레이어에게는 총을 고르게 하지 않습니다"},
           winner,
           {"The end of a fight: whichever player wins rearms, in the cell of the fight.",
            "싸움의 마지막. 어느 쪽이 이기든 승자는 싸운 칸에서 총을 골라야 합니다."},
           {Mend::names, Mend::statement}})
      .replace(&Rules::winner_rearms, [](bool is_mover) { return is_mover; });
  all.form({"the winner does not rearm", "승자에게 총을 고르게 하지 않습니다"})
      .replace(&Rules::winner_rearms, [](bool) { return false; });
  all.add({"winner-rearms-first",
           {"the winner rearms before the loser puts its gun down",
            "패자가 총을 내려놓기 전에 승자부터 총을 고르게 합니다"},
           winner,
           {"The order of the loser's part and the winner's.", "패자와 승자를 처리하는 순서."},
           {Mend::order}})
      .replace(&Rules::after_fight, {Phase::spoils, Phase::retreat});

  const Text loser{"The loser puts its gun down where it lost, and rearms in its new cell.",
                   "패자는 싸운 칸에 총을 내려놓고, 물러난 칸에서 총을 고릅니다."};
  all.add({"loser-does-not-rearm",
           {"the loser picks up no gun in its new cell", "물러난 패자에게 총을 줍게 하지 않습니다"},
           loser,
           {"After the loser's move, on every path through it.",
            "패자가 이동한 직후. 어느 방향으로 갔든 총을 주워야 합니다."},
           {Mend::statement, Mend::order}})
      .replace(&Rules::loser_rearms, [](bool) { return false; });
  all.form({"a loser that has turned picks up no gun",
            "방향을 틀어 물러난 패자에게는 총을 줍게 하지 않습니다"})
      .replace(&Rules::loser_rearms, [](bool has_turned) { return !has_turned; });
  all.add({"loser-keeps-gun",
           {"the loser puts down a copy of its gun, and still carries it",
            "패자의 총을 바닥에 놓고도 패자의 손에 그대로 남겨 둡니다"},
           loser,
           {"The start of the loser's part: add its gun to the cell, and set its own to 0.",
            "패자를 처리하기 시작하는 곳. 총을 그 칸에 넣고, 들고 있던 총은 0으로 바꿔야 합니다."},
           {Mend::statement, Mend::names}})
      .replace(&Rules::give_up, [](int& gun) { return gun; });
  all.form({"the loser does not put its gun down", "패자에게 총을 내려놓게 하지 않습니다"})
      .replace(&Rules::give_up, [](int&) { return 0; });
}

void add_pile_mistakes(MistakeList<Rules>& all) {
  const Text rearming{"A player keeps the best gun, and all the others are left in the cell.",
                      "가장 강한 총 한 자루만 들고, 나머지는 모두 그 칸에 남깁니다."};
  const Text exchange{"The exchange: remove the new gun from the cell, and add the old one.",
                      "총을 바꾸는 곳. 새 총은 칸에서 빼고, 들고 있던 총은 칸에 넣어야 합니다."};
  all.add({"old-gun-vanishes",
           {"a gun that is exchanged for a better one vanishes",
            "더 강한 총을 주울 때 들고 있던 총을 없애 버립니다"},
           rearming,
           exchange,
           {Mend::statement, Mend::order}})
      .replace(&Rules::left_behind, [](int) { return 0; });
  all.add(
         {"taken-gun-stays",
          {"a gun that is picked up also stays in its cell", "주운 총을 그 칸에서 지우지 않습니다"},
          rearming,
          exchange,
          {Mend::statement}})
      .replace(&Rules::take_best, [](Pile&) {});
}

}  // namespace

void add_mistakes(MistakeList<Rules>& all) {
  add_moving_mistakes(all);
  add_fighters_gun_mistakes(all);
  add_pile_mistakes(all);
  add_fighting_mistakes(all);
}

}  // namespace bestplay::battle_ground
