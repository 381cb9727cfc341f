#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/bfs.hpp"
#include "kit/rules/observer.hpp"
#include "kit/rules/path.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::codetree_mon_bread {

inline constexpr Preference preference{Heading::north, Heading::west, Heading::east,
                                       Heading::south};

struct Person {
  int number;  ///< From 1. It is also the minute in which the person enters.
  Cell shop;
  Cell at;
  bool has_arrived = false;
};

struct Town {
  Grid<int> camps;
  Grid<int> closed_in;           ///< The minute in which each cell closed, or 0.
  std::vector<Person> people{};  ///< Those who have entered.
  int minute = 0;

  [[nodiscard]] bool is_open(Cell at) const { return closed_in[at] == 0; }
};

enum class Phase : std::uint8_t { start, walking, closing, entering };

struct Step {
  Phase phase;
  Town town;
};

/// The steps from each cell to a person's shop. A closed cell is `unreachable`.
inline Grid<int> distances_to_shop(const Town& town, const Person& person) {
  return distances_from(town.camps, person.shop, [&](Cell at) { return town.is_open(at); });
}

/// Makes `best` this cell, if it has a route and is nearer. So the first of the nearest stays.
inline void keep_nearer(std::optional<Cell>& best, Cell cell, const Grid<int>& distances) {
  if (!distances.contains(cell) || distances[cell] == unreachable) return;
  if (!best || distances[cell] < distances[*best]) best = cell;
}

struct Rules;
inline std::optional<Cell> nearest_neighbour(const Town& town, const Person& person,
                                             const Rules& rules);
inline std::optional<Cell> nearest_camp(const Town& town, const Person& person, const Rules& rules);

struct Rules {
  std::array<Phase, 3> order{Phase::walking, Phase::closing, Phase::entering};

  /// A step goes to the first of the neighbours that are nearest to the shop, and closes nothing.
  std::optional<Cell> (*next_cell)(const Town&, const Person&, const Rules&) = nearest_neighbour;
  Grid<int> (*walk_distances)(const Town&, const Person&) = distances_to_shop;
  void (*step_to)(Town&, Person&, Cell) = [](Town&, Person& person, Cell to) { person.at = to; };

  /// A newcomer takes the first, row by row, of the camps that are nearest to the shop.
  std::optional<Cell> (*choose_camp)(const Town&, const Person&, const Rules&) = nearest_camp;
  Grid<int> (*camp_distances)(const Town&, const Person&) = distances_to_shop;
};

inline std::optional<Cell> nearest_neighbour(const Town& town, const Person& person,
                                             const Rules& rules) {
  const Grid<int> distances = rules.walk_distances(town, person);
  std::optional<Cell> best;
  for (const Heading heading : preference) keep_nearer(best, person.at + heading, distances);
  return best;
}

inline std::optional<Cell> nearest_camp(const Town& town, const Person& person,
                                        const Rules& rules) {
  const Grid<int> distances = rules.camp_distances(town, person);
  std::optional<Cell> best;
  for (const Cell at : town.camps.cells()) {
    if (town.camps[at] == 1) keep_nearer(best, at, distances);
  }
  return best;
}

enum class Result : std::uint8_t { nothing, changed, cut_off };

inline Result walk(Town& town, const Rules& rules) {
  Result result = Result::nothing;
  for (Person& person : town.people) {
    if (person.has_arrived) continue;
    const std::optional<Cell> next = rules.next_cell(town, person, rules);
    if (!next) return Result::cut_off;
    rules.step_to(town, person, *next);
    result = Result::changed;
  }
  return result;
}

inline Result close_shops(Town& town) {
  Result result = Result::nothing;
  for (Person& person : town.people) {
    if (person.has_arrived || person.at != person.shop) continue;
    person.has_arrived = true;
    town.closed_in[person.shop] = town.minute;
    result = Result::changed;
  }
  return result;
}

inline Result enter(Town& town, const std::vector<Cell>& shops, const Rules& rules) {
  if (town.minute > std::ssize(shops)) return Result::nothing;
  Person person{town.minute, shops[town.minute - 1], {}};
  const std::optional<Cell> camp = rules.choose_camp(town, person, rules);
  if (!camp) return Result::cut_off;
  person.at = *camp;
  town.closed_in[*camp] = town.minute;
  town.people.push_back(person);
  return Result::changed;
}

inline int arrivals_in(const Town& town) {
  return static_cast<int>(std::ranges::count(town.people, true, &Person::has_arrived));
}

/// Nothing if somebody is cut off, for no cell ever opens again. A phase in which nothing happens
/// is not recorded.
inline std::optional<int> last_arrival(const Map& map, const Rules& rules, Trace<Step>& trace) {
  Town town{map.camps, {map.camps.rows(), map.camps.columns()}};
  trace.step([&] { return Step{Phase::start, town}; });
  while (arrivals_in(town) < std::ssize(map.shops)) {
    ++town.minute;
    for (const Phase phase : rules.order) {
      Result result = Result::nothing;
      if (phase == Phase::walking) result = walk(town, rules);
      if (phase == Phase::closing) result = close_shops(town);
      if (phase == Phase::entering) result = enter(town, map.shops, rules);
      if (result == Result::cut_off) return std::nullopt;
      if (result == Result::changed) trace.step([&] { return Step{phase, town}; });
    }
  }
  return town.minute;
}

inline Output simulate(const Map& map, const Rules& rules, Trace<Step>& trace) {
  const std::optional<int> minute = last_arrival(map, rules, trace);
  if (!minute) throw Endless{};  // The schema leaves this to mistaken rules.
  return *minute;
}

using Play = PlayOf<Map, Rules, Step>;

inline void name_entry_events(const Town& before, const Town& now, Observer& seen) {
  const Person& person = now.people.back();
  const Grid<int> distances = distances_to_shop(before, person);
  int equals = 0;
  bool is_cut_off = false;
  for (const Cell at : now.camps.cells()) {
    if (now.camps[at] == 0 || !before.is_open(at)) continue;
    equals += distances[at] == distances[person.at] ? 1 : 0;
    is_cut_off |= distances[at] == unreachable;
  }
  seen.event({"two camps tie for nearest", "가장 가까운 베이스캠프가 여럿인"}, equals > 1);
  seen.event({"an open camp has no route to a newcomer's shop",
              "새로 들어오는 사람의 편의점까지 길이 없는 베이스캠프가 남아 있는"},
             is_cut_off);
  seen.event({"one person arrives in the minute in which another enters",
              "편의점 도착과 베이스캠프 입장이 같은 분에 일어나는"},
             std::ranges::count(now.closed_in.values(), now.minute) > 1);
}

inline void name_events(const Play& play, int turn, Observer& seen) {
  if (turn == 0) return;
  const auto& [phase, now] = play.steps[turn];
  const Town& before = play.steps[turn - 1].town;
  if (phase == Phase::entering) name_entry_events(before, now, seen);
  bool steps_away = false;
  for (const Person& was : before.people) {
    const Cell at = now.people[was.number - 1].at;
    steps_away |= manhattan_distance(at, was.shop) > manhattan_distance(was.at, was.shop);
  }
  seen.event({"somebody must step away from their shop to get round closed cells",
              "막힌 칸을 돌아가느라 편의점 반대쪽으로 움직이는"},
             steps_away);
}

inline void observe(const Play& play, int turn, Observer& seen) {
  constexpr std::array<Name, 4> phases{{start_phase,
                                        {"people walk", "이동"},
                                        {"shops close", "편의점 도착"},
                                        {"a person enters a camp", "베이스캠프 입장"}}};
  constexpr Code empty{0, {"empty", "빈칸"}};
  constexpr Code camp{1, {"a camp", "베이스캠프"}};
  constexpr Code closed{2, {"closed", "막힌 칸"}};
  const auto& [phase, town] = play.steps[turn];
  Grid<int> board = town.camps;
  Grid<int> flags = town.closed_in;
  for (const Cell at : board.cells()) {
    if (!town.is_open(at)) board[at] = closed.value;
    flags[at] = town.is_open(at) ? 0 : 1;
  }
  std::vector<Cell> cells;
  cells.reserve(town.people.size());
  for (const Person& person : town.people) cells.push_back(person.at);
  // Programs keep camps that never change, and mark closed cells among the visited ones.
  seen.right_programs_boards_are(Likeness::other);
  seen.phase(phases[static_cast<int>(phase)]);
  seen.grid({"the town", "마을"}, board, {empty, camp, closed});
  // Many programs leave the input as it is, and mark closed cells in a second array.
  seen.grid({"the map of camps", "베이스캠프 지도"}, town.camps, {empty, camp});
  seen.grid({"the map of closed cells", "막힌 칸 표시"}, flags,
            {{0, {"open", "열린 칸"}}, {1, closed.meaning}});
  seen.cells({"the list of the people's cells", "사람들의 위치"}, std::move(cells));
  seen.number({"the number of people who have arrived", "도착한 사람의 수"}, arrivals_in(town));
  seen.number({"the minute", "시각"}, town.minute);
  name_events(play, turn, seen);
}

}  // namespace bestplay::codetree_mon_bread
