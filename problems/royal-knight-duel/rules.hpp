#pragma once

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/observer.hpp"
#include "kit/rules/offset.hpp"
#include "kit/rules/pushes.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::royal_knight_duel {

/// Knights, by their indices from 0.
using Group = std::vector<int>;

struct Duel {
  Grid<int> ground;
  std::vector<Knight> knights;  ///< One that has fallen keeps its last place.
  Grid<int> numbers;            ///< The number, from 1, of the knight on each cell, or 0.
};

/// What comes of one order.
struct Push {
  int knight = 0;
  Heading way = Heading::north;
  Group chain{};   ///< The ordered knight and all that it pushes. Empty if it ignores the order.
  Group movers{};  ///< Empty if the push is blocked.
};

inline Rectangle shifted(Rectangle place, Heading way, int cells = 1) {
  return {place.corner + offset_of(way) * cells, place.height, place.width};
}

/// The other knights on the cells that this one would cover. Each comes once for each such cell.
inline Group in_the_way(const Duel& duel, int knight, Heading way) {
  Group met;
  met.reserve(duel.numbers.rows());
  for_cells_of(shifted(duel.knights[knight].place, way), duel.numbers, [&](Cell cell) {
    const int number = duel.numbers[cell];
    if (number != 0 && number != knight + 1) met.push_back(number - 1);
  });
  return met;
}

/// The same with each knight once. The cells met are in one line, so repeats are adjacent.
inline Group pushed_by(const Duel& duel, int knight, Heading way) {
  Group met = in_the_way(duel, knight, way);
  met.erase(std::unique(met.begin(), met.end()), met.end());
  return met;
}

inline Group whole_chain(const Duel& duel, int first, Heading way) {
  return chain_of_pushes(first, [&](int knight) { return pushed_by(duel, knight, way); });
}

inline Group pushed_ones(const Duel& /*duel*/, const Push& push) {
  Group pushed = push.movers;
  std::erase(pushed, push.knight);
  return pushed;
}

inline void hurt_by_traps(Duel& duel, const Group& victims, Heading /*way*/) {
  for (const int victim : victims)
    duel.knights[victim].damage += count_in(duel.knights[victim].place, duel.ground, trap);
}

struct Rules;
inline bool is_standing(const Knight& knight, const Rules& rules);
inline Group all_or_none(const Duel& duel, const Push& push, const Rules& rules);
inline void draw_knights(Duel& duel, const Rules& rules);

struct Rules {
  bool (*obeys)(const Knight&, const Rules&) = is_standing;
  /// The whole chain moves one cell, unless a wall or the edge stops any knight of it.
  bool (*is_inside)(Rectangle, int side) = lies_within;
  Group (*movers_of)(const Duel&, const Push&, const Rules&) = all_or_none;

  /// Those that were pushed are hurt by the traps where they now stand.
  Group (*victims_of)(const Duel&, const Push&) = pushed_ones;
  void (*hurt)(Duel&, const Group& victims, Heading) = hurt_by_traps;
  /// A knight with no health left leaves the board at once.
  bool (*has_fallen)(int health) = [](int health) { return health <= 0; };
  bool (*takes_room)(const Knight&, const Rules&) = is_standing;
  void (*clear_away)(Duel&, const Rules&) = draw_knights;

  /// What a fallen knight adds to the answer.
  int (*share_of_fallen)(const Knight&) = [](const Knight&) { return 0; };
};

inline bool is_standing(const Knight& knight, const Rules& rules) {
  return !rules.has_fallen(knight.health());
}

inline bool faces_wall(const Duel& duel, int knight, Heading way, const Rules& rules) {
  const Rectangle next = shifted(duel.knights[knight].place, way);
  return !rules.is_inside(next, duel.ground.rows()) || count_in(next, duel.ground, wall) > 0;
}

inline Group all_or_none(const Duel& duel, const Push& push, const Rules& rules) {
  const auto is_stopped = [&](int knight) { return faces_wall(duel, knight, push.way, rules); };
  return std::ranges::any_of(push.chain, is_stopped) ? Group{} : push.chain;
}

inline void draw_knights(Duel& duel, const Rules& rules) {
  std::ranges::fill(duel.numbers.values(), 0);
  for (int number = 1; const Knight& knight : duel.knights) {
    if (rules.takes_room(knight, rules)) paint(knight.place, duel.numbers, number);
    ++number;
  }
}

inline Push carry_out(Duel& duel, Order order, const Rules& rules) {
  Push push{order.knight, order.way};
  if (!rules.obeys(duel.knights[push.knight], rules)) return push;
  push.chain = whole_chain(duel, push.knight, push.way);
  push.movers = rules.movers_of(duel, push, rules);
  for (const int mover : push.movers)
    duel.knights[mover].place = shifted(duel.knights[mover].place, push.way);
  if (!push.movers.empty()) draw_knights(duel, rules);
  return push;
}

inline int total_of(const Duel& duel, const Rules& rules) {
  int total = 0;
  for (const Knight& knight : duel.knights)
    total += is_standing(knight, rules) ? knight.damage : rules.share_of_fallen(knight);
  return total;
}

enum class Phase : std::uint8_t { start, moving, damage };

struct Step {
  Phase phase;
  Push push;
  Duel duel;
};

inline Output simulate(const Court& court, const Rules& rules, Trace<Step>& trace) {
  Duel duel{court.ground, court.knights, {court.ground.rows(), court.ground.columns()}};
  draw_knights(duel, rules);
  trace.step([&] { return Step{Phase::start, {}, duel}; });
  for (const Order order : court.orders) {
    const Push push = carry_out(duel, order, rules);
    trace.step([&] { return Step{Phase::moving, push, duel}; });
    const Group victims = rules.victims_of(duel, push);
    rules.hurt(duel, victims, push.way);
    if (!victims.empty()) rules.clear_away(duel, rules);
    trace.step([&] { return Step{Phase::damage, push, duel}; });
  }
  return total_of(duel, rules);
}

using Play = PlayOf<Court, Rules, Step>;

inline void name_events(const Play& play, int turn, Observer& seen) {
  if (turn == 0) return;
  const auto& [phase, push, duel] = play.steps[turn];
  const Duel& before = play.steps[turn - 1].duel;
  std::size_t contacts = 0;
  for (const int mover : push.movers) {
    const int health = duel.knights[mover].health();
    const bool falls = health <= 0 && before.knights[mover].health() > 0;
    seen.event({"a knight falls", "기사가 탈락하는"}, falls);
    seen.event({"a knight falls with exactly 0 health", "체력이 정확히 0이 되는"},
               falls && health == 0);
    contacts += pushed_by(before, mover, push.way).size();
  }
  if (phase == Phase::damage) return;
  const bool moves = !push.movers.empty();
  const Knight& ordered = duel.knights[push.knight];
  seen.event({"a fallen knight is ordered", "탈락한 기사가 명령을 받는"}, ordered.health() <= 0);
  seen.event({"a push is blocked", "다른 기사를 밀려다 막히는"}, !moves && push.chain.size() > 1);
  // Were each knight pushed by only one, there would be a contact for each mover but the first.
  seen.event({"two knights push the same one along", "한 기사가 두 기사에게 함께 밀려나는"},
             moves && contacts >= push.movers.size());
  seen.event({"the ordered knight lands on a trap", "명령받은 기사가 함정 위에 도착하는"},
             moves && count_in(ordered.place, duel.ground, trap) > 0);
}

inline void observe(const Play& play, int turn, Observer& seen) {
  constexpr std::array<Name, 3> phases{
      {start_phase, {"the knights move", "기사 이동"}, {"the traps do damage", "함정 피해"}}};
  const auto& [phase, push, duel] = play.steps[turn];
  std::vector<int> healths;
  std::vector<Cell> corners;
  for (const Knight& knight : duel.knights) {
    healths.push_back(std::max(knight.health(), 0));
    if (is_standing(knight, play.rules)) corners.push_back(knight.place.corner);
  }
  seen.phase(phases[static_cast<int>(phase)]);
  seen.grid({"the knight's number", "기사 번호"}, duel.numbers);
  seen.grid({"the input's cell value", "입력받은 칸의 값"}, duel.ground);
  seen.numbers({"the list of the knights' health", "기사들의 체력"}, healths);
  seen.cells({"the list of the survivors' corners", "남은 기사들의 왼쪽 위 칸"}, corners);
  seen.number({"the total damage", "피해의 합"}, total_of(duel, play.rules));
  name_events(play, turn, seen);
}

}  // namespace bestplay::royal_knight_duel
