#include "kit/rules/mistake_list.hpp"
#include "rules.hpp"

namespace bestplay::destroy_the_turret {
namespace {

void add_commonest_mistakes(MistakeList<Rules>& all) {
  all.add({"shell-hits-attacker",
           {"a shell damages its own attacker", "포탄의 주변 피해를 공격자에게도 줍니다"},
           {"A shell never harms the attacker.", "공격자는 포탄의 피해를 입지 않습니다."},
           {"The loop around the target: wrap the cell, and then skip the attacker's.",
            "표적 주변을 도는 반복문. 좌표를 격자 안으로 옮긴 뒤 공격자의 칸을 건너뛰어야 합니다."},
           {Mend::condition, Mend::jump}})
      .replace(&Rules::is_spared, [](const Field&, Cell) { return false; });
  all.form({"a shell damages an attacker that is next to it across an edge",
            "가장자리 너머로 이웃한 공격자에게는 포탄의 주변 피해를 줍니다"})
      .replace(&Rules::is_spared, [](const Field& now, Cell near) { return near == now.attacker; });

  const auto while_any = [](const Field&, long left) { return left > 0; };
  const auto unless_alone = [](const Field& now) {
    return now.attacker == now.target ? 0 : now.power[now.attacker];
  };
  all.add({"plays-on-alone",
           {"the last turret goes on, and attacks itself",
            "포탑이 하나만 남아도 멈추지 않고 자기 자신을 공격하게 합니다"},
           {"The game ends as soon as one turret is left.", "포탑이 하나만 남으면 바로 끝납니다."},
           {"The main loop: count the turrets before the attacker gains its power.",
            "바깥 반복문. 공격자의 공격력을 올리기 전에 남은 포탑을 세어야 합니다."},
           {Mend::jump, Mend::comparison, Mend::order}})
      .replace(&Rules::goes_on, while_any);
  all.form({"the last turret gains N + M in every round that is left",
            "하나 남은 포탑의 공격력을 남은 라운드마다 N + M씩 올립니다"})
      .replace(&Rules::goes_on, while_any)
      .replace(&Rules::full_damage, unless_alone);
  all.form({"the last turret gains N + M once more before the game ends",
            "하나 남은 포탑의 공격력을 한 번 더 올린 뒤에야 끝냅니다"})
      .replace(&Rules::goes_on,
               [](const Field& now, long) { return now.round == 0 || now.attacker != now.target; })
      .replace(&Rules::full_damage, unless_alone);

  all.add({"boosts-before-aiming",
           {"the attacker gains N + M before the target is chosen, and so may attack itself",
            "표적을 고르기 전에 공격자의 공격력을 올려서, 자기 자신이 표적이 되기도 합니다"},
           {"The attacker is never the target.", "공격자는 표적이 될 수 없습니다."},
           {"The choice of the target: make it before adding N + M, or skip the attacker.",
            "표적을 고르는 곳. N + M을 더하기 전에 고르거나 공격자를 빼고 골라야 합니다."},
           {Mend::order, Mend::condition}})
      .replace(&Rules::choose, [](Field& field, const Rules& rules) {
        choose_and_boost(field, rules);
        field.last_attack[field.attacker] = field.round;
        field.target = strongest(field, rules);
      });

  const auto keep = [](int power) { return power; };
  const auto nonzero = [](int power) { return power != 0; };
  const auto unless_zero = [](const Field& now, Cell at) { return now.power[at] != 0; };
  all.add({"negative-power-stands",
           {"a turret with negative power is not broken",
            "공격력이 음수인 포탑을 부서지지 않은 것으로 봅니다"},
           {"A turret breaks at 0 or less.", "공격력이 0 이하가 된 포탑은 부서집니다."},
           {"Each test for a broken turret: use <= 0, or set negative powers to 0.",
            "부서졌는지 검사하는 모든 곳. <= 0으로 비교하거나 음수를 0으로 바꿔야 합니다."},
           {Mend::comparison, Mend::statement}})
      .replace(&Rules::after_breaking, keep)
      .replace(&Rules::stands, nonzero)
      .replace(&Rules::feels_blast, nonzero)
      .replace(&Rules::conducts, unless_zero);
  all.form({"a negative power counts as standing, even where a shell hit a broken turret",
            "부서진 포탑에도 포탄 피해를 주고, 공격력이 음수이면 부서지지 않은 것으로 봅니다"})
      .replace(&Rules::after_breaking, keep)
      .replace(&Rules::stands, nonzero)
      .replace(&Rules::feels_blast, [](int) { return true; })
      .replace(&Rules::conducts, unless_zero);
  all.form({"a laser passes through a turret with negative power",
            "공격력이 음수인 포탑을 레이저가 지나가게 합니다"})
      .replace(&Rules::after_breaking, keep)
      .replace(&Rules::conducts, unless_zero);
}

void add_tie_mistakes(MistakeList<Rules>& all) {
  const auto by_row = [](const Field& now, Cell at) {
    return Rank{now.power[at], -now.last_attack[at], -(at.row + at.column), -at.row};
  };
  all.family({"wrong-tie-break",
              {"ties in power are broken wrongly", "공격력이 같은 포탑의 순위를 잘못 매깁니다"},
              {"At equal power, the weaker has the later attack, then the larger r + c, then the "
               "larger c.",
               "공격력이 같으면 최근에 공격한 쪽, r + c가 큰 쪽, c가 큰 쪽 순으로 약합니다."},
              {"The comparison or the sort key.", "비교 함수나 정렬 기준."},
              {Mend::comparison, Mend::names, Mend::formula}});
  all.member("row", {"the last tie is broken by row, and not by column",
                     "마지막 기준으로 열 대신 행을 비교합니다"})
      .replace(&Rules::attacker_rank, by_row)
      .replace(&Rules::target_rank, by_row);
  all.member("oldest-attacks", {"of the least powerful, the one that attacked longest ago attacks",
                                "공격력이 같으면 공격한 지 가장 오래된 포탑을 공격자로 고릅니다"})
      .replace(&Rules::attacker_rank, [](const Field& now, Cell at) {
        return Rank{now.power[at], now.last_attack[at], -(at.row + at.column), -at.column};
      });
  all.member("least-sum-attacks", {"a tie for attacker goes to the smaller r + c",
                                   "공격자를 고를 때 r + c가 작은 포탑을 앞세웁니다"})
      .replace(&Rules::attacker_rank, [](const Field& now, Cell at) {
        return Rank{now.power[at], -now.last_attack[at], at.row + at.column, at.column};
      });

  const Text recent{"A tie goes by the round of the last attack, which is 0 if there was none.",
                    "공격력이 같으면 마지막으로 공격한 라운드를 보며, 공격한 적이 없으면 0입니다."};
  all.add({"first-round-is-zero",
           {"round 1's attacker has never attacked",
            "첫 라운드의 공격자를 공격한 적이 없는 포탑과 똑같이 봅니다"},
           recent,
           {"The round's number: it must start above the table's first value.",
            "라운드 번호. 공격 시점 배열의 초깃값보다 큰 수에서 시작해야 합니다."},
           {Mend::value, Mend::formula}})
      .replace(&Rules::note_attack,
               [](Field& now) { now.last_attack[now.attacker] = now.round - 1; });
  all.add({"attack-time-not-kept",
           {"the round of an attack is never noted", "공격한 라운드를 기록하지 않습니다"},
           recent,
           {"Where the attacker is chosen: store the round's number for it.",
            "공격자를 고른 직후. 그 포탑에 이번 라운드 번호를 적어야 합니다."},
           {Mend::statement, Mend::names}})
      .replace(&Rules::note_attack, [](Field&) {});
  all.form({"a tie goes by how often a turret attacked", "공격한 시점 대신 횟수를 비교합니다"})
      .replace(&Rules::note_attack, [](Field& now) { ++now.last_attack[now.attacker]; });
}

void add_attack_mistakes(MistakeList<Rules>& all) {
  all.add({"repairs-those-involved",
           {"the attacker is repaired too", "공격자도 정비합니다"},
           {"Only a turret that neither attacked nor was hit is repaired.",
            "공격하지도 피해를 입지도 않은 포탑만 정비합니다."},
           {"The marks for this round: set them for both lasers and shells.",
            "공격에 관여했다는 표시. 레이저와 포탄 양쪽에서 빠짐없이 해야 합니다."},
           {Mend::statement}})
      .replace(&Rules::took_part,
               [](const Field& now, Cell at) { return at == now.target || is_grazed(now, at); });
  all.form({"the attacker is repaired after firing a shell", "포탄을 쏜 공격자도 정비합니다"})
      .replace(&Rules::took_part, [](const Field& now, Cell at) {
        return (at == now.attacker && now.by_laser) || at == now.target || is_grazed(now, at);
      });
  all.form({"a shell's target is repaired too", "포탄에 맞은 표적도 정비합니다"})
      .replace(&Rules::took_part, [](const Field& now, Cell at) {
        return at == now.attacker || (at == now.target && now.by_laser) || is_grazed(now, at);
      });
  all.form({"turrets around a shell are repaired too", "포탄의 주변 피해를 입은 포탑도 정비합니다"})
      .replace(&Rules::took_part, [](const Field& now, Cell at) {
        return at == now.attacker || at == now.target || (now.by_laser && is_grazed(now, at));
      });

  const auto unwrapped = [](const Field&, Cell at) { return at; };
  all.add({"edges-do-not-wrap",
           {"a laser cannot cross an edge", "레이저가 가장자리를 넘지 못하게 합니다"},
           {"Lasers and shells both wrap over the edges.",
            "레이저와 포탄의 피해는 모두 가장자리 너머 반대편으로 이어집니다."},
           {"The next cell: (r + dr + N) % N and (c + dc + M) % M.",
            "다음 칸의 계산. (r + dr + N) % N과 (c + dc + M) % M입니다."},
           {Mend::formula, Mend::names}})
      .replace(&Rules::wrap_laser, unwrapped);
  all.form({"a shell does no damage across an edge", "가장자리 너머에는 포탄 피해를 주지 않습니다"})
      .replace(&Rules::wrap_shell, unwrapped);

  all.add({"laser-order",
           {"the laser prefers right, up, left, down",
            "레이저의 방향을 우, 상, 좌, 하 순으로 고릅니다"},
           {"The laser prefers right, down, left, up.", "레이저는 우, 하, 좌, 상 순으로 고릅니다."},
           {"The tables of steps.", "방향 배열."},
           {Mend::value, Mend::in_tables}})
      .replace(&Rules::laser_order, {Heading::east, Heading::north, Heading::west, Heading::south});

  all.add({"spares-attackers-lines",
           {"a shell spares the attacker's whole row and column",
            "공격자와 행이나 열이 같은 포탑을 모두 포탄 피해에서 뺍니다"},
           {"Only the attacker itself is spared.", "포탄 피해에서 빠지는 것은 공격자뿐입니다."},
           {"The test for another cell: the rows differ or the columns do.",
            "공격자와 다른 칸인지 보는 조건. 행과 열 중 하나만 달라도 다른 칸입니다."},
           {Mend::condition}})
      .replace(&Rules::is_spared, [](const Field& now, Cell near) {
        const Cell at = across_edges(now, near);
        return at.row == now.attacker.row || at.column == now.attacker.column;
      });

  all.add({"target-hit-before-route",
           {"the target is hit first, so no laser reaches a target that breaks",
            "표적에 피해부터 주어서, 부서질 표적에는 레이저 대신 포탄을 쏩니다"},
           {"The route is found before any damage.", "경로는 피해를 주기 전에 정합니다."},
           {"The target's damage: do it after the search.", "표적의 피해. 탐색 뒤에 줘야 합니다."},
           {Mend::order}})
      .replace(&Rules::conducts, [](const Field& now, Cell at) {
        return now.power[at] > (at == now.target ? now.power[now.attacker] : 0);
      });
}

}  // namespace

void add_mistakes(MistakeList<Rules>& all) {
  add_commonest_mistakes(all);
  add_tie_mistakes(all);
  add_attack_mistakes(all);
}

}  // namespace bestplay::destroy_the_turret
