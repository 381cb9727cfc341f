#include "kit/rules/mistake_list.hpp"
#include "search.hpp"

namespace bestplay::baseball {
namespace {

void add_inning_mistakes(MistakeList<Rules>& all) {
  all.add({"runners-stay-on",
           {"runners stay on base for the next inning", "이닝이 바뀌어도 주자를 루에 남겨 둡니다"},
           {"Every inning starts with empty bases.", "모든 이닝은 주자가 없는 상태로 시작합니다."},
           {"The start of an inning: clear the bases as well as the outs.",
            "이닝을 시작하는 곳. 아웃 수와 함께 루도 비워야 합니다."},
           {Mend::statement, Mend::order}})
      .replace(&Rules::bases_at_start, [](Bases left) { return left; });

  const Text next{"An inning starts with the batter after the one who made the third out.",
                  "새 이닝은 세 번째로 아웃된 타자의 다음 타자부터 시작합니다."};
  all.add({"order-restarts",
           {"every inning starts at the top of the order", "이닝마다 1번 타자부터 시작합니다"},
           next,
           {"The batter's index: set it once a game, outside the loop over innings.",
            "타자를 가리키는 변수. 이닝 반복문 밖에서 경기마다 한 번만 초기화해야 합니다."},
           {Mend::order, Mend::statement}})
      .replace(&Rules::leadoff, [](int) { return 0; });
  all.add({"last-batter-again",
           {"the batter who made the third out also starts the next inning",
            "세 번째로 아웃된 타자부터 다음 이닝을 시작합니다"},
           next,
           {"The third out: move on to the next batter before leaving the loop.",
            "세 번째 아웃을 처리하는 곳. 반복문을 나가기 전에 다음 타자로 넘겨야 합니다."},
           {Mend::order, Mend::jump}})
      .replace(&Rules::leadoff, [](int next_slot) { return (next_slot + players - 1) % players; });
}

/// A runner who is put on a later base is met there again, and so goes on until it scores.
Outcome move_from_first(Bases bases, int hit) {
  Outcome outcome{bases};
  for (int number = 1; number <= 3; ++number) {
    if ((outcome.bases & base(number)) == 0) continue;
    const Outcome moved = settled(base(number + hit));
    outcome = {(outcome.bases & ~base(number)) | moved.bases, outcome.runs + moved.runs};
  }
  return outcome;
}

template <int faulty_hit, Bases uncleared>
Outcome move_without_clearing(Bases bases, int hit) {
  return settled(bases << hit | (hit == faulty_hit ? bases & uncleared : 0));
}

void add_running_mistakes(MistakeList<Rules>& all) {
  const Text forward{"Every runner goes forward as many bases as the hit, and leaves the old base.",
                     "모든 주자는 타자가 친 루 수만큼 나아가고, 있던 루는 비게 됩니다."};
  all.add({"runners-moved-twice",
           {"a runner who has just gone forward is moved again by the same hit",
            "방금 진루한 주자를 같은 안타로 또 진루시킵니다"},
           forward,
           {"The loop over the bases: go from third down to first.",
            "루를 훑는 반복문. 3루부터 1루까지 거꾸로 가야 합니다."},
           {Mend::order}})
      .replace(&Rules::move_runners, move_from_first);
  all.family({"base-not-cleared",
              {"a runner also stays on the old base", "진루한 주자를 원래 루에도 남겨 둡니다"},
              forward,
              {"The code for that hit: empty each base that nobody comes to.",
               "그 안타를 처리하는 곳. 아무도 오지 않는 루는 비워야 합니다."},
              {Mend::statement, Mend::value}});
  all.member("home-run", {"a home run does not empty the bases", "홈런 뒤에 루를 비우지 않습니다"})
      .replace(&Rules::move_runners, move_without_clearing<home_run, on_base>);
  all.member("double", {"a double does not empty first base", "2루타 뒤에 1루를 비우지 않습니다"})
      .replace(&Rules::move_runners, move_without_clearing<2, base(1)>);
  all.member("triple", {"a triple does not empty the bases", "3루타 뒤에 루를 비우지 않습니다"})
      .replace(&Rules::move_runners, move_without_clearing<3, on_base>);
  all.add({"scoring-runner-stays",
           {"a runner who scores also stays on base", "득점한 주자를 루에서 지우지 않습니다"},
           forward,
           {"Where a runner scores: empty that base too.",
            "주자가 득점하는 곳. 그 루도 비워야 합니다."},
           {Mend::statement, Mend::order}})
      .replace(&Rules::move_runners, [](Bases bases, int hit) {
        return settled(bases << hit | (bases & ~(base(home_run - hit) - 1)));
      });

  const Text batter{"The batter goes as many bases as the hit, and so scores on a home run.",
                    "타자는 자신이 친 루 수만큼 나아가며, 홈런이면 타자도 득점합니다."};
  all.add({"home-run-batter-uncounted",
           {"a home run scores only the runners", "홈런을 친 타자의 득점을 세지 않습니다"},
           batter,
           {"The home run: add one for the batter.",
            "홈런을 처리하는 곳. 타자의 1점도 더해야 합니다."},
           {Mend::formula, Mend::statement}})
      .replace(&Rules::move_batter, [](int hit) { return Outcome{base(hit) & on_base}; });
  all.add({"batter-placed-first",
           {"the batter is put on base first, and then moves again with the runners",
            "타자를 먼저 루에 놓은 뒤 주자와 함께 또 진루시킵니다"},
           batter,
           {"The hit: move the runners before placing the batter.",
            "안타를 처리하는 곳. 주자를 옮긴 다음에 타자를 놓아야 합니다."},
           {Mend::order}})
      .replace(&Rules::move_batter, [](int) { return Outcome{}; })
      .replace(&Rules::move_runners,
               [](Bases bases, int hit) { return settled((bases | base(hit)) << hit); });
}

/// Keeps the best orders so far for each slot that the next inning may start with.
Best best_order_for_each_inning(const Game& game, const Rules& rules) {
  const Outcomes outcomes = outcomes_of(rules);
  std::vector<Best> by_leadoff(players, {-1});
  by_leadoff[0].score = 0;
  for (const Inning& inning : game) {
    std::vector<Best> next(players, {-1});
    Orders order({inning}, rules.fixed);
    for (bool more = true; more; more = order.advance()) {
      for (int slot = 0; slot < players; ++slot) {
        if (by_leadoff[slot].score < 0) continue;
        const State end = after_inning({slot}, order.by_slot(inning), outcomes);
        Best& best = next[rules.leadoff(end.slot)];
        if (by_leadoff[slot].score + end.score <= best.score) continue;
        best = {by_leadoff[slot].score + end.score, by_leadoff[slot].plan};
        for (const int player : order.plan()) best.plan.push_back(player);
      }
    }
    by_leadoff = std::move(next);
  }
  return std::ranges::max(by_leadoff, {}, &Best::score);
}

void add_order_mistakes(MistakeList<Rules>& all) {
  all.family({"wrong-fourth-batter",
              {"the wrong player or slot is fixed", "타순에 고정하는 선수나 자리가 틀립니다"},
              {"Player 1 bats fourth.", "1번 선수는 4번 타자입니다."},
              {"Where the order is made: counted from 0, player 0 goes into slot 3.",
               "타순을 만드는 곳. 0부터 세면 0번 선수를 3번 자리에 놓습니다."},
              {Mend::value, Mend::names}});
  all.form({"player 1 bats fifth", "1번 선수를 5번 타자로 세웁니다"})
      .replace(&Rules::fixed, {0, 4});
  all.form({"player 1 bats third", "1번 선수를 3번 타자로 세웁니다"})
      .replace(&Rules::fixed, {0, 2});
  all.form({"player 4 bats first", "4번 선수를 1번 타자로 고정합니다"})
      .replace(&Rules::fixed, {3, 0});
  all.add({"new-order-each-inning",
           {"the batting order may change between innings", "이닝마다 타순을 새로 정합니다"},
           {"One order is kept for the whole game.", "타순은 경기 내내 바꿀 수 없습니다."},
           {"The loops: choose an order outside, and play all the innings inside.",
            "반복문의 구조. 바깥에서 타순을 정하고 안에서 모든 이닝을 진행해야 합니다."},
           {Mend::order}})
      .replace(&Rules::choose, best_order_for_each_inning)
      .replace(&Rules::allows,
               [](const Plan& plan, const Rules& rules) {
                 return plan.size() > players || is_one_order(plan, rules);
               })
      // This search knows nothing of runners who stay on, so it cannot be made with that mistake.
      .replace(&Rules::bases_at_start, Rules{}.bases_at_start);
}

}  // namespace

void add_mistakes(MistakeList<Rules>& all) {
  add_inning_mistakes(all);
  add_running_mistakes(all);
  add_order_mistakes(all);
}

}  // namespace bestplay::baseball
