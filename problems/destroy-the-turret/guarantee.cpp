#include "rules.hpp"

namespace bestplay::destroy_the_turret {

bool has_weak_attackers(const Battle& battle) {
  Rules rules;
  rules.goes_on = [](const Field& field, long left) {
    const auto is_weak = [](int power) { return power > 0 && power <= greatest_power; };
    return left > 1 && std::ranges::any_of(field.power.values(), is_weak);
  };
  Trace<Step> trace;
  const Field last = play_out(battle, rules, trace);
  return last.round == battle.rounds || standing_in(last) <= 1;
}

}  // namespace bestplay::destroy_the_turret
