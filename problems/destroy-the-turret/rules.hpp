#pragma once

#include <algorithm>
#include <array>
#include <climits>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/observer.hpp"
#include "kit/rules/offset.hpp"
#include "kit/rules/path.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::destroy_the_turret {

struct Field {
  Grid<int> power;
  Grid<int> last_attack;  ///< The round in which each turret last attacked.
  int round = 0;
  Cell attacker{};
  Cell target{};
  bool by_laser = false;
  std::vector<Cell> grazed{};  ///< Those that take half damage, in the laser's order if by laser.
};

enum class Phase : std::uint8_t { start, choosing, firing, breaking, repairing };

struct Step {
  Phase phase;
  Field field;
};

/// The weaker turret has the lesser rank, whose first value is its power.
using Rank = std::array<int, 4>;

inline Rank rank_of(const Field& field, Cell at) {
  return {field.power[at], -field.last_attack[at], -(at.row + at.column), -at.column};
}

inline int boost_of(const Field& field) {
  return field.power.rows() + field.power.columns();
}

inline int standing_in(const Field& field) {
  int count = 0;
  for (const int power : field.power.values()) count += power > 0 ? 1 : 0;
  return count;
}

inline bool is_grazed(const Field& field, Cell at) {
  return std::ranges::find(field.grazed, at) != field.grazed.end();
}

/// A cell one step past an edge comes back in by the opposite one.
inline Cell across_edges(const Field& field, Cell at) {
  return field.power.contains(at) ? at : wrapped_into(field.power, at);
}

struct Rules;
inline void choose_and_boost(Field& field, const Rules& rules);

struct Rules {
  /// The game ends when one turret is left.
  bool (*goes_on)(const Field&, long left) = [](const Field&, long left) { return left > 1; };
  bool (*stands)(int power) = [](int power) { return power > 0; };

  /// The weakest attacks the strongest, and gains N + M once both are chosen.
  void (*choose)(Field&, const Rules&) = choose_and_boost;
  Rank (*attacker_rank)(const Field&, Cell) = rank_of;
  Rank (*target_rank)(const Field&, Cell) = rank_of;
  void (*note_attack)(Field&) = [](Field& now) { now.last_attack[now.attacker] = now.round; };

  /// The laser takes the first of the shortest routes through standing turrets.
  Preference laser_order{Heading::east, Heading::south, Heading::west, Heading::north};
  Cell (*wrap_laser)(const Field&, Cell) = across_edges;
  bool (*conducts)(const Field&, Cell) = [](const Field& now, Cell at) {
    return now.power[at] > 0;
  };

  /// A shell hits all around the target but the attacker. `near` may be past an edge.
  Cell (*wrap_shell)(const Field&, Cell) = across_edges;
  bool (*feels_blast)(int power) = [](int power) { return power > 0; };
  bool (*is_spared)(const Field&, Cell near) = [](const Field& field, Cell near) {
    return across_edges(field, near) == field.attacker;
  };

  /// The target loses the attacker's whole power, and breaks at 0 or less.
  int (*full_damage)(const Field&) = [](const Field& now) { return now.power[now.attacker]; };
  int (*after_breaking)(int power) = [](int power) { return std::max(power, 0); };

  /// Those that had a part in the attack get no repair.
  bool (*took_part)(const Field&, Cell) = [](const Field& field, Cell at) {
    return at == field.attacker || at == field.target || is_grazed(field, at);
  };
};

inline Cell weakest(const Field& field, const Rules& rules) {
  std::pair<Rank, Cell> best{{INT_MAX}, {}};
  for (const Cell at : field.power.cells()) {
    if (field.power[at] <= best.first[0] && rules.stands(field.power[at]))
      best = std::min(best, {rules.attacker_rank(field, at), at});
  }
  return best.second;
}

inline Cell strongest(const Field& field, const Rules& rules) {
  std::pair<Rank, Cell> best{{INT_MIN}, {}};
  for (const Cell at : field.power.cells()) {
    if (field.power[at] >= best.first[0] && rules.stands(field.power[at]))
      best = std::max(best, {rules.target_rank(field, at), at});
  }
  return best.second;
}

inline void choose_and_boost(Field& field, const Rules& rules) {
  field.attacker = weakest(field, rules);
  field.target = strongest(field, rules);
  field.power[field.attacker] += boost_of(field);
}

inline std::optional<std::vector<Cell>> laser_route(const Field& field, const Rules& rules) {
  const auto step = [&](Cell from, Heading heading) -> std::optional<Cell> {
    const Cell to = rules.wrap_laser(field, from + heading);
    if (!field.power.contains(to) || !rules.conducts(field, to)) return std::nullopt;
    return to;
  };
  return shortest_path(field.power, field.attacker, field.target, rules.laser_order, step);
}

inline std::vector<Cell> blast_of_shell(const Field& field, const Rules& rules) {
  std::vector<Cell> hit;
  for (const Offset way : eight_ways) {
    const Cell near = field.target + way;
    const Cell at = rules.wrap_shell(field, near);
    if (!field.power.contains(at) || rules.is_spared(field, near)) continue;
    if (rules.feels_blast(field.power[at])) hit.push_back(at);
  }
  return hit;
}

inline void fire(Field& field, const Rules& rules) {
  std::optional<std::vector<Cell>> route = laser_route(field, rules);
  field.by_laser = route.has_value();
  if (route) std::erase(*route, field.target);
  field.grazed = route ? std::move(*route) : blast_of_shell(field, rules);
  const int half = field.power[field.attacker] / 2;
  field.power[field.target] -= rules.full_damage(field);
  for (const Cell at : field.grazed) field.power[at] -= half;
}

/// Returns whether any turret broke.
inline bool break_turrets(Field& field, const Rules& rules) {
  bool any = false;
  const auto look_at = [&](Cell at) {
    any |= !rules.stands(field.power[at]);
    field.power[at] = rules.after_breaking(field.power[at]);
  };
  look_at(field.target);
  for (const Cell at : field.grazed) look_at(at);
  return any;
}

inline void repair(Field& field, const Rules& rules) {
  for (const Cell at : field.power.cells()) {
    if (rules.stands(field.power[at]) && !rules.took_part(field, at)) ++field.power[at];
  }
}

inline Field play_out(const Battle& battle, const Rules& rules, Trace<Step>& trace) {
  Field field{battle.power, {battle.power.rows(), battle.power.columns()}};
  const auto record = [&](Phase phase) { trace.step([&] { return Step{phase, field}; }); };
  record(Phase::start);
  while (field.round < battle.rounds &&
         rules.goes_on(field, std::ranges::count_if(field.power.values(), rules.stands))) {
    ++field.round;
    field.grazed.clear();
    rules.choose(field, rules);
    rules.note_attack(field);
    record(Phase::choosing);
    fire(field, rules);
    record(Phase::firing);
    if (break_turrets(field, rules)) record(Phase::breaking);
    repair(field, rules);
    record(Phase::repairing);
  }
  return field;
}

inline Output simulate(const Battle& battle, const Rules& rules, Trace<Step>& trace) {
  return std::ranges::max(play_out(battle, rules, trace).power.values());
}

using Play = PlayOf<Battle, Rules, Step>;

/// Whether another turret has the same power as this one.
inline bool is_tied(const Field& field, Cell at) {
  return std::ranges::count(field.power.values(), field.power[at]) > 1;
}

/// The attacker, the turrets on the laser's way, and the target.
inline std::vector<Cell> beam_of(const Field& field) {
  std::vector<Cell> beam{field.attacker};
  for (const Cell at : field.grazed) beam.push_back(at);
  beam.push_back(field.target);
  return beam;
}

inline void name_events(const Play& play, int turn, Observer& seen) {
  const auto& [phase, now] = play.steps[turn];
  if (phase == Phase::choosing) {
    const Field& before = play.steps[turn - 1].field;
    seen.event({"a tie in power decides the attacker or the target",
                "공격자나 표적을 고를 때 공격력이 같은 포탑이 있는"},
               is_tied(before, now.attacker) || is_tied(before, now.target));
    seen.event({"the attacker's gain takes it past the target",
                "공격력이 오른 공격자가 표적보다 강해지는"},
               now.power[now.attacker] > now.power[now.target]);
  }
  if (phase != Phase::firing) return;
  const std::vector<Cell> beam = beam_of(now);
  bool laser_wraps = false;
  for (std::size_t index = 1; index < beam.size() && now.by_laser; ++index)
    laser_wraps |= manhattan_distance(beam[index - 1], beam[index]) > 1;
  bool is_near = false;
  for (const Offset way : eight_ways)
    is_near |= across_edges(now, now.target + way) == now.attacker;
  seen.event({"a laser crosses an edge", "레이저가 가장자리를 넘어가는"}, laser_wraps);
  seen.event({"a shell is fired", "포탄을 쏘는"}, !now.by_laser);
  seen.event({"a shell falls next to the attacker", "포탄이 공격자 바로 옆에 떨어지는"},
             !now.by_laser && is_near);
  seen.event({"one turret is left before round K", "K라운드가 되기 전에 포탑이 하나만 남는"},
             standing_in(now) == 1 && now.round < play.input.rounds);
}

inline void observe(const Play& play, int turn, Observer& seen) {
  constexpr std::array<Name, 5> phases{{start_phase,
                                        {"the attacker is chosen", "공격자 선정"},
                                        {"the attacker fires", "공격"},
                                        {"turrets break", "포탑 파괴"},
                                        {"turrets are repaired", "포탑 정비"}}};
  const auto& [phase, field] = play.steps[turn];
  const auto once_chosen = [&](Cell at) { return std::vector<Cell>(turn > 0 ? 1 : 0, at); };
  seen.phase(phases[static_cast<int>(phase)]);
  seen.grid({"the turret's power", "포탑의 공격력"}, field.power);
  seen.cells({"the attacker's cell", "공격자의 위치"}, once_chosen(field.attacker));
  seen.cells({"the target's cell", "표적의 위치"}, once_chosen(field.target));
  seen.cells({"the list of turrets that take half damage", "절반의 피해를 입는 포탑"},
             field.grazed);
  seen.grid({"the round of the turret's last attack", "포탑이 마지막으로 공격한 라운드"},
            field.last_attack);
  seen.number({"the round", "라운드"}, field.round);
  name_events(play, turn, seen);
}

}  // namespace bestplay::destroy_the_turret
