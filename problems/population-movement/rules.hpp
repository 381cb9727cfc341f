#pragma once

#include <array>
#include <cstdlib>
#include <vector>

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/heading.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::population_movement {

struct Member {
  Cell at;
  Cell reached_from;  ///< Across an open border.
};

struct Union {
  std::vector<Member> members;
  int total = 0;
  int each = 0;
};

using Unions = std::vector<Union>;

struct Rules {
  /// A border opens if the populations on its two sides differ by L to R.
  int (*gap_of)(int difference) = [](int difference) { return std::abs(difference); };
  bool (*is_enough)(int gap, int least) = [](int gap, int least) { return gap >= least; };
  bool (*is_within)(int gap, int most) = [](int gap, int most) { return gap <= most; };
  bool compares_neighbours = true;

  /// A union spreads every way. A country that is shut out at one border may join at another.
  std::vector<Heading> ways{headings.begin(), headings.end()};
  bool may_join_elsewhere = true;
  /// All the unions of a day form before anyone moves, and each keeps to itself.
  bool waits_for_all = true;
  int most_unions = INT_MAX;
  void (*regroup)(Unions&) = [](Unions&) {};

  /// A day counts once if there is any union, and the days go on until there is none.
  int (*worth)(int unions) = [](int) { return 1; };
  int worth_of_quiet_day = 0;
  int last_day = INT_MAX;
};

/// Whether a border opens, worked out once for every difference.
class Borders {
 public:
  Borders(const World& world, const Rules& rules) {
    for (int difference = -most_people; difference <= most_people; ++difference) {
      const int gap = rules.gap_of(difference);
      opens_[difference + most_people] =
          rules.is_enough(gap, world.least_gap) && rules.is_within(gap, world.most_gap);
    }
  }

  [[nodiscard]] bool opens(int here, int there) const { return opens_[here - there + most_people]; }

 private:
  std::array<bool, 2 * most_people + 1> opens_{};
};

/// Adds to the one country in `members` all that open borders lead to, breadth first.
inline void gather(std::vector<Member>& members, Grid<char>& taken, const Grid<int>& people,
                   const Borders& borders, const Rules& rules) {
  for (std::size_t index = 0; index < members.size(); ++index) {
    const Cell at = members[index].at;
    const int here = people[rules.compares_neighbours ? at : members.front().at];
    for (const Heading way : rules.ways) {
      const Cell next = at + way;
      if (!people.contains(next) || taken[next] != 0) continue;
      const bool opens = borders.opens(here, people[next]);
      if (opens) members.push_back({next, at});
      if (opens || !rules.may_join_elsewhere) taken[next] = 1;
    }
  }
}

inline void move_people(Grid<int>& people, const Union& joined) {
  for (const Member& member : joined.members) people[member.at] = joined.each;
}

/// The unions that searches from `starts` find.
template <class Starts>
Unions form_unions(Grid<int> people, const Starts& starts, const Borders& borders,
                   const Rules& rules) {
  Unions unions;
  Grid<char> taken(people.rows(), people.columns());
  std::vector<Member> members;
  for (const Cell first : starts) {
    if (taken[first] != 0) continue;
    taken[first] = 1;
    members.assign(1, {first, first});
    gather(members, taken, people, borders, rules);
    if (members.size() > 1) {
      Union& joined = unions.emplace_back(Union{members});
      for (const Member& member : members) joined.total += people[member.at];
      joined.each = joined.total / static_cast<int>(members.size());
      if (std::ssize(unions) == rules.most_unions) break;
      if (!rules.waits_for_all) move_people(people, joined);
    }
    if (rules.waits_for_all) continue;
    for (const Member& member : members) taken[member.at] = 0;
  }
  rules.regroup(unions);
  return unions;
}

/// A day is two steps: borders open, and people move. Only the unions are kept, not the map.
struct Step {
  int day = 0;
  Unions unions{};
  bool has_moved = false;
  int counted = 0;
};

inline Output simulate(const World& world, const Rules& rules, Trace<Step>& trace) {
  const Borders borders(world, rules);
  Grid<int> people = world.people;
  int counted = 0;
  trace.step([] { return Step{}; });
  for (int day = 1; day <= rules.last_day; ++day) {
    const Unions unions = form_unions(people, people.cells(), borders, rules);
    if (unions.empty()) counted += rules.worth_of_quiet_day;
    trace.step([&] { return Step{day, unions, false, counted}; });
    if (unions.empty()) break;
    for (const Union& joined : unions) move_people(people, joined);
    counted += rules.worth(static_cast<int>(unions.size()));
    trace.step([&] { return Step{day, unions, true, counted}; });
  }
  return counted;
}

using Play = PlayOf<World, Rules, Step>;

}  // namespace bestplay::population_movement
