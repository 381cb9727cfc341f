#include "kit/rules/mistake_list.hpp"
#include "rules.hpp"

namespace bestplay::royal_knight_duel {
namespace {

bool fallen_or_not(const Knight& /*knight*/, const Rules& /*rules*/) {
  return true;
}

Group all_but_the_fallen(const Duel& duel, const Push& push, const Rules& rules) {
  Group movers = all_or_none(duel, push, rules);
  std::erase_if(movers, [&](int knight) { return !is_standing(duel.knights[knight], rules); });
  return movers;
}

/// The move of a knight that falls is never stored.
void hurt_and_put_back(Duel& duel, const Group& victims, Heading way) {
  hurt_by_traps(duel, victims, way);
  for (const int victim : victims) {
    Knight& knight = duel.knights[victim];
    if (knight.health() <= 0) knight.place = shifted(knight.place, way, -1);
  }
}

void add_falling_mistakes(MistakeList<Rules>& all) {
  all.add({"fallen-knight-obeys",
           {"a fallen knight that is ordered still pushes others",
            "탈락한 기사에게 내린 명령으로도 다른 기사를 밉니다"},
           {"An order to a fallen knight does nothing.", "탈락한 기사에게 내린 명령은 무시합니다."},
           {"Right after an order is read: skip it if the knight has fallen.",
            "명령을 읽은 직후. 탈락한 기사의 명령은 건너뛰어야 합니다."},
           {Mend::jump, Mend::condition}})
      .replace(&Rules::obeys, fallen_or_not);
  all.form().replace(&Rules::obeys, fallen_or_not).replace(&Rules::movers_of, all_but_the_fallen);
  all.form().replace(&Rules::obeys, fallen_or_not).replace(&Rules::hurt, hurt_and_put_back);

  all.add({"fallen-knight-stays",
           {"a fallen knight stays on the board, and is pushed like any other",
            "탈락한 기사를 판에 남겨 두어 다른 기사처럼 밀리게 합니다"},
           {"A knight that falls leaves the board at once, and its cells are vacant.",
            "탈락한 기사는 곧바로 판에서 빠지고, 그 자리는 비게 됩니다."},
           {"Where knights are drawn on the board or tested for overlap: leave out the fallen.",
            "기사를 배열에 그리거나 겹치는지 확인하는 곳. 탈락한 기사는 빼야 합니다."},
           {Mend::condition, Mend::jump, Mend::statement}})
      .replace(&Rules::takes_room, fallen_or_not);
  all.form({"a fallen knight stays on the board until the next move has been made",
            "탈락한 기사를 다음 이동이 끝날 때까지 판에 남겨 둡니다"})
      .replace(&Rules::clear_away, [](Duel&, const Rules&) {});

  all.add({"fallen-damage-counted",
           {"the damage of fallen knights is added too", "탈락한 기사가 입은 피해도 답에 더합니다"},
           {"Only the survivors' damage counts.", "끝까지 남은 기사가 입은 피해만 더합니다."},
           {"The total: add it up after the last order, over knights whose health is above 0.",
            "합을 구하는 곳. 마지막 명령이 끝난 뒤, 체력이 0보다 큰 기사만 더해야 합니다."},
           {Mend::condition, Mend::comparison}})
      .replace(&Rules::share_of_fallen, [](const Knight& knight) { return knight.damage; });
  all.form({"the total leaves out a knight whose health is exactly 0, but not one below 0",
            "체력이 정확히 0인 기사만 합에서 빼고, 음수가 된 기사의 피해는 더합니다"})
      .replace(&Rules::share_of_fallen,
               [](const Knight& knight) { return knight.health() < 0 ? knight.damage : 0; });

  all.add({"survives-at-zero",
           {"a knight with 0 health fights on", "체력이 0인 기사를 탈락시키지 않습니다"},
           {"A knight falls when its health is 0 or less.", "체력이 0 이하가 되면 탈락합니다."},
           {"Every comparison of health with 0.", "체력을 0과 비교하는 모든 곳."},
           {Mend::comparison}})
      .replace(&Rules::has_fallen, [](int health) { return health < 0; });
}

/// A search with no visited marks. `next` gives the knights to list after one.
template <Group (*next)(const Duel&, int, Heading)>
Group with_repeats(const Duel& duel, const Push& push, const Rules& rules) {
  constexpr std::size_t enough = 2000;  // Some knight is then far outside the board.
  Group movers = all_or_none(duel, push, rules).empty() ? Group{} : Group{push.knight};
  for (std::size_t at = 0; at < movers.size() && movers.size() < enough; ++at) {
    for (const int knight : next(duel, movers[at], push.way)) movers.push_back(knight);
  }
  return movers;
}

/// Counts the traps `back` cells behind each victim, and one cell further back at each repeat.
template <int back>
void hurt_on_the_way(Duel& duel, const Group& victims, Heading way) {
  std::vector<int> behind(duel.knights.size(), back);
  for (const int victim : victims) {
    Knight& knight = duel.knights[victim];
    knight.damage += count_in(shifted(knight.place, way, -behind[victim]++), duel.ground, trap);
  }
}

Group every_free_branch(const Duel& duel, const Push& push, const Rules& rules) {
  Group movers = push.chain;
  std::erase_if(movers, [&](int first) {
    return all_or_none(duel, {first, push.way, whole_chain(duel, first, push.way)}, rules).empty();
  });
  return movers;
}

void add_pushing_mistakes(MistakeList<Rules>& all) {
  all.add({"pushed-twice",
           {"a knight that two others push is moved and hurt twice",
            "두 기사에게 함께 밀리는 기사를 두 번 움직이고 피해도 두 번 줍니다"},
           {"One order moves a knight by one cell at most, and hurts it once at most.",
            "명령 하나로 기사는 많아야 한 칸 움직이고, 피해도 한 번만 입습니다."},
           {"The search for pushed knights: mark each as visited, and list it once.",
            "밀리는 기사를 찾는 탐색. 방문 표시를 해서 한 번씩만 담아야 합니다."},
           {Mend::condition, Mend::statement}})
      .replace(&Rules::movers_of, with_repeats<pushed_by>)
      .replace(&Rules::hurt, hurt_on_the_way<0>);
  all.form({"a knight is pushed once for every cell at which it is touched",
            "맞닿은 칸의 수만큼 같은 기사를 여러 번 밉니다"})
      .replace(&Rules::movers_of, with_repeats<in_the_way>);

  all.add({"free-branch-moves",
           {"when a push is blocked, the pushed knights that have room move all the same",
            "밀기가 막혔는데도 앞이 트인 기사들은 움직입니다"},
           {"If one knight is stopped, none moves.", "한 명이라도 막히면 아무도 못 움직입니다."},
           {"The recursion that moves as it checks: check every knight first, and only then move.",
            "확인하면서 바로 옮기는 재귀. 모든 기사를 먼저 확인한 뒤에 옮겨야 합니다."},
           {Mend::order, Mend::copy}})
      .replace(&Rules::movers_of, every_free_branch);

  all.family({"wrong-edge",
              {"the edge of the board is tested wrongly", "판의 가장자리를 잘못 판단합니다"},
              {"A knight is on the board if rows r to r+h-1 and columns c to c+w-1 all are.",
               "r행부터 r+h-1행까지, c열부터 c+w-1열까지가 모두 판 안에 있어야 합니다."},
              {"The range check of a moved knight.", "움직인 기사의 범위 검사."},
              {Mend::comparison, Mend::formula, Mend::condition}});
  all.member("one-short", {"no move may end in the last row or column",
                           "마지막 행이나 열에 걸치게 되는 이동을 막습니다"})
      .replace(&Rules::is_inside,
               [](Rectangle place, int side) { return lies_within(place, side - 1); });
  all.member("corner-only", {"only a knight's top left cell must stay on the board",
                             "기사의 왼쪽 위 칸만 판 안에 있는지 확인합니다"})
      .replace(&Rules::is_inside,
               [](Rectangle place, int side) { return lies_within({place.corner, 1, 1}, side); });

  all.add({"ordered-knight-stays",
           {"the ordered knight pushes others, but stays where it is",
            "명령받은 기사는 다른 기사를 밀기만 하고 제자리에 둡니다"},
           {"The ordered knight moves with the rest. It is only spared the damage.",
            "명령받은 기사도 함께 움직입니다. 피해만 입지 않을 뿐입니다."},
           {"The test that skips the ordered knight: it must come after the move.",
            "명령받은 기사를 건너뛰는 조건. 위치를 옮긴 다음에 와야 합니다."},
           {Mend::order, Mend::condition}})
      .replace(&Rules::movers_of, [](const Duel& duel, const Push& push, const Rules& rules) {
        return pushed_ones(duel, {.knight = push.knight, .movers = all_or_none(duel, push, rules)});
      });
}

Group all_but_the_ordered(const Duel& duel, const Push& push) {
  Group others;
  for (int knight = 0; knight < std::ssize(duel.knights); ++knight) {
    if (knight != push.knight && duel.knights[knight].health() > 0) others.push_back(knight);
  }
  return others;
}

}  // namespace

void add_mistakes(MistakeList<Rules>& all) {
  add_falling_mistakes(all);
  add_pushing_mistakes(all);
  const Text only_pushed{"Only a pushed knight takes damage.", "밀려난 기사만 피해를 입습니다."};
  all.add({"unmoved-knight-hurt",
           {"after a move, traps also hurt the knights that were not pushed",
            "이동이 끝나면 밀리지 않은 기사에게도 함정 피해를 줍니다"},
           only_pushed,
           {"The loop that deals damage: skip every knight that did not move.",
            "피해를 주는 반복문. 움직이지 않은 기사는 건너뛰어야 합니다."},
           {Mend::condition, Mend::jump}})
      .replace(&Rules::victims_of, [](const Duel& duel, const Push& push) {
        return push.movers.empty() ? Group{} : all_but_the_ordered(duel, push);
      });
  all.form({"after every order, traps hurt all the other knights, moved or not",
            "명령마다 움직였는지와 상관없이 다른 모든 기사에게 함정 피해를 줍니다"})
      .replace(&Rules::victims_of, all_but_the_ordered);
  all.add({"ordered-knight-hurt",
           {"traps hurt the ordered knight too", "명령받은 기사에게도 함정 피해를 줍니다"},
           only_pushed,
           {"The loop that deals damage: skip the ordered knight.",
            "피해를 주는 반복문. 명령받은 기사는 건너뛰어야 합니다."},
           {Mend::condition, Mend::names}})
      .replace(&Rules::victims_of, [](const Duel&, const Push& push) { return push.movers; });
  all.add({"traps-of-old-place",
           {"the traps of a knight's old place are counted", "밀려나기 전 자리의 함정을 셉니다"},
           {"The damage is the number of traps in the knight's new rectangle.",
            "피해는 밀려난 뒤의 직사각형에 들어 있는 함정의 수입니다."},
           {"The count of traps: use the new position.", "함정을 세는 곳. 새 위치를 써야 합니다."},
           {Mend::names, Mend::order}})
      .replace(&Rules::hurt, hurt_on_the_way<1>);
}

}  // namespace bestplay::royal_knight_duel
