#pragma once

#include <array>
#include <bit>
#include <cstdlib>
#include <optional>
#include <vector>

#include "input.hpp"
#include "kit/rules/observer.hpp"
#include "kit/rules/trace.hpp"

// A plan gives each district's constituency: 0 for A and 1 for B. It is empty if no split is found.
namespace bestplay::gerrymandering {

inline Districts neighbours_of(const City& city, Districts set) {
  Districts neighbours = 0;
  for (; set != 0; set -= first_of(set)) neighbours |= city.neighbours[std::countr_zero(set)];
  return neighbours;
}

/// All that can be reached from `start`, stepping only on `allowed`.
inline Districts spread(const City& city, Districts start, Districts allowed) {
  Districts reached = start;
  for (Districts fresh = start; fresh != 0; reached |= fresh)
    fresh = neighbours_of(city, fresh) & allowed & ~reached;
  return reached;
}

inline Districts walk_inside(const City& city, Districts members) {
  return spread(city, first_of(members), members);
}

inline int population_of(const City& city, Districts set) {
  int people = 0;
  for (; set != 0; set -= first_of(set)) people += city.people[std::countr_zero(set)];
  return people;
}

/// How many separate pieces the city is in.
inline int pieces_of(const City& city) {
  int pieces = 0;
  for (Districts left = city.all(); left != 0; left -= walk_inside(city, left)) ++pieces;
  return pieces;
}

struct Rules {
  City (*read)(City) = [](City city) { return city; };

  /// Any districts may be A, as long as B gets one too.
  bool (*may_be_a)(const City&, Districts) = [](const City&, Districts) { return true; };

  /// A constituency is connected if a walk that stays inside it reaches all of it. Both must be.
  Districts (*reach)(const City&, Districts members) = walk_inside;
  bool (*is_allowed)(bool a_connected, bool b_connected) = [](bool a, bool b) { return a && b; };

  int (*population)(const City&, Districts members) = population_of;

  /// There is no least difference if no split is allowed.
  int (*answer)(std::optional<int>) = [](std::optional<int> least) { return least.value_or(-1); };
};

struct Constituency {
  Districts members = 0;
  Districts reached = 0;
  int people = 0;

  [[nodiscard]] bool is_connected() const { return reached == members; }
};

/// A, and then B.
using Split = std::array<Constituency, 2>;

inline Constituency surveyed(const City& city, Districts members, const Rules& rules) {
  return {members, rules.reach(city, members), rules.population(city, members)};
}

/// Nothing for a split that is not allowed.
inline std::optional<int> difference_in(const Split& split, const Rules& rules) {
  const auto& [a, b] = split;
  if (!rules.is_allowed(a.is_connected(), b.is_connected())) return std::nullopt;
  return std::abs(a.people - b.people);
}

inline std::optional<int> difference_with(const City& city, Districts a, const Rules& rules) {
  return difference_in({surveyed(city, a, rules), surveyed(city, city.all() - a, rules)}, rules);
}

inline Districts a_of(const Plan& plan) {
  Districts a = 0;
  for (int district = 0; district < std::ssize(plan); ++district)
    a |= plan[district] == 0 ? only(district) : 0;
  return a;
}

inline Best search(const City& given, const Rules& rules, StepBudget& /*it always ends*/) {
  const City city = rules.read(given);
  std::optional<int> least;
  Districts best = 0;
  for (Districts a = 1; a < city.all(); ++a) {
    if (!rules.may_be_a(city, a)) continue;
    const std::optional<int> difference = difference_with(city, a, rules);
    if (!difference || (least && *least <= *difference)) continue;
    least = difference;
    best = a;
  }
  Plan plan;
  for (int district = 0; least && district < city.size(); ++district)
    plan.push_back(has(best, district) ? 0 : 1);
  return {rules.answer(least), plan};
}

inline bool is_tried(const City& city, const Plan& plan, const Rules& rules) {
  return plan.empty() || rules.may_be_a(rules.read(city), a_of(plan));
}

struct Step {
  Split split{};
  int result = 0;
};

/// The turns divide the districts, walk A, walk B and compare. An empty plan has only the last.
inline long long play(const City& given, const Plan& plan, const Rules& rules, Trace<Step>& trace) {
  const City city = rules.read(given);
  Step step;
  const auto end_turn = [&] { trace.step([&] { return step; }); };
  end_turn();
  if (!plan.empty()) {
    step.split = {{{a_of(plan)}, {city.all() - a_of(plan)}}};
    end_turn();
    for (Constituency& side : step.split) {
      side = surveyed(city, side.members, rules);
      end_turn();
    }
  }
  step.result = rules.answer(plan.empty() ? std::nullopt : difference_in(step.split, rules));
  end_turn();
  return step.result;
}

using Play = PlayOf<City, Rules, Step>;

/// As the statement numbers them.
inline std::vector<int> numbers_of(Districts set) {
  std::vector<int> numbers;
  for (; set != 0; set -= first_of(set)) numbers.push_back(std::countr_zero(set) + 1);
  return numbers;
}

inline void name_events(const Play& play, Observer& seen) {
  const City& city = play.input;
  const Step& last = play.steps.back();
  const auto& [a, b] = last.split;
  const int smaller = std::min(std::popcount(a.members), std::popcount(b.members));
  seen.event({"the city cannot be divided", "두 선거구로 나눌 수 없는"}, pieces_of(city) > 2);
  seen.event(
      {"the city is in exactly two separate pieces", "도시가 정확히 두 덩어리로 떨어져 있는"},
      pieces_of(city) == 2);
  seen.event({"some district has no neighbour", "인접한 구역이 없는 구역이 있는"},
             neighbours_of(city, city.all()) != city.all());
  seen.event({"the two populations can be equal", "두 선거구의 인구를 같게 만들 수 있는"},
             last.result == 0);
  seen.event({"the best split has a constituency of one district",
              "최적의 배정에 구역이 하나뿐인 선거구가 있는"},
             smaller == 1);
  seen.event({"the best split has a constituency of N/2 districts, rounded down",
              "최적의 배정에 구역이 N/2개(내림)인 선거구가 있는"},
             smaller == city.size() / 2);
}

inline void observe(const Play& play, int turn, Observer& seen) {
  const Step& step = play.steps[turn];
  const auto& [a, b] = step.split;
  seen.phase(turn == 0              ? start_phase
             : turn == play.turns() ? Name{"the result is worked out", "결과 계산"}
             : turn == 1            ? Name{"the districts are divided", "선거구 배정"}
                                    : Name{"a constituency is walked", "선거구 탐색"});
  seen.numbers({"A's list of districts", "A 선거구의 구역"}, numbers_of(a.members));
  seen.numbers({"B's list of districts", "B 선거구의 구역"}, numbers_of(b.members));
  seen.numbers({"the list of districts reached", "방문한 구역"}, numbers_of(a.reached | b.reached));
  seen.number({"A's population", "A 선거구의 인구"}, a.people);
  seen.number({"B's population", "B 선거구의 인구"}, b.people);
  seen.number({"the result", "결과"}, step.result);
  if (turn == play.turns()) name_events(play, seen);
}

}  // namespace bestplay::gerrymandering
