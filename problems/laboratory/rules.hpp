#pragma once

#include <algorithm>
#include <vector>

#include "input.hpp"
#include "kit/rules/choices.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::laboratory {

/// The new walls, in reading order. A plan holds the row and the column of each.
using Walls = std::vector<Cell>;

inline int count_of(const Map& map, Ground ground) {
  return static_cast<int>(std::ranges::count(map.values(), ground));
}

struct Rules {
  /// Exactly three walls go on empty cells, any three.
  int fewest_walls = 3;
  int most_walls = 3;
  bool (*can_build_on)(Ground) = [](Ground ground) { return ground == Ground::empty; };
  void (*narrow_sites)(std::vector<Cell>&, const Map&) = [](std::vector<Cell>&, const Map&) {};
  bool (*may_follow)(Cell wall, Cell next) = [](Cell, Cell) { return true; };
  /// Each choice is tried on the map as it was given.
  bool restores_map = true;

  /// Every virus spreads up, down, left and right, as far as it can.
  void (*narrow_sources)(std::vector<Cell>&) = [](std::vector<Cell>&) {};
  std::vector<Cell> steps{{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
  Cell (*bounds)(const Map&) = [](const Map& map) { return Cell{map.rows(), map.columns()}; };
  /// Whether bounds that are too wide find 0s beyond the map, as in a C array with room to spare.
  bool has_room_beyond = false;
  int most_waves = INT_MAX;

  /// All that stays empty is safe.
  int (*safe_cells)(const Map&) = [](const Map& map) { return count_of(map, Ground::empty); };
};

struct Step {
  enum class Kind : std::uint8_t { opening, building, wave, counting };

  Kind kind;
  Map map;
  int score = count_of(map, Ground::empty);
};

/// Cut down, or filled out with empty cells.
inline Map resized(const Map& map, int rows, int columns) {
  Map other(rows, columns);
  for (const Cell cell : map.cells()) {
    if (other.contains(cell)) other[cell] = map[cell];
  }
  return other;
}

/// Breadth first: a wave takes the cells one step from those of the wave before.
inline void spread(Map& map, const Rules& rules, Trace<Step>& trace) {
  const Cell size{map.rows(), map.columns()};
  const Cell bounds = rules.bounds(map);
  if (rules.has_room_beyond) map = resized(map, longest_side, longest_side);
  std::vector<Cell> infected;
  infected.reserve(map.values().size());
  for (const Cell cell : map.cells()) {
    if (map[cell] == Ground::virus) infected.push_back(cell);
  }
  rules.narrow_sources(infected);
  std::size_t done = 0;
  for (int wave = 0; wave < rules.most_waves; ++wave) {
    for (const std::size_t end = infected.size(); done < end; ++done) {
      for (const Cell step : rules.steps) {
        const Cell next{infected[done].row + step.row, infected[done].column + step.column};
        const bool is_inside =
            map.contains(next) && next.row < bounds.row && next.column < bounds.column;
        if (!is_inside || map[next] != Ground::empty) continue;
        map[next] = Ground::virus;
        infected.push_back(next);
      }
    }
    if (done == infected.size()) break;
    trace.step([&] { return Step{Step::Kind::wave, resized(map, size.row, size.column)}; });
  }
  if (rules.has_room_beyond) map = resized(map, size.row, size.column);
}

/// Builds, lets the virus spread and counts. Then the map is made ready for the next choice.
inline int try_walls(Map& map, const Map& given, const Walls& walls, const Rules& rules,
                     Trace<Step>& trace) {
  for (const Cell wall : walls) map[wall] = Ground::new_wall;
  trace.step([&] { return Step{Step::Kind::building, map}; });
  spread(map, rules, trace);
  const int safe = rules.safe_cells(map);
  trace.step([&] { return Step{Step::Kind::counting, map, safe}; });
  for (const Cell wall : walls) map[wall] = given[wall];
  if (rules.restores_map) map = given;
  return safe;
}

/// Calls `visit` with each choice of walls until it returns true, and says whether it did.
template <class Visit>
bool any_choice(const Map& map, const Rules& rules, const Visit& visit) {
  std::vector<Cell> sites;
  for (const Cell cell : map.cells()) {
    if (rules.can_build_on(map[cell])) sites.push_back(cell);
  }
  rules.narrow_sites(sites, map);
  const int among = static_cast<int>(sites.size());
  const auto is_barred = [&](Cell wall, Cell next) { return !rules.may_follow(wall, next); };
  for (int count = rules.fewest_walls; count <= std::min(rules.most_walls, among); ++count) {
    std::vector<int> chosen = first_combination(count);
    Walls walls(count);
    for (bool more = true; more; more = next_combination(chosen, among)) {
      for (int wall = 0; wall < count; ++wall) walls[wall] = sites[chosen[wall]];
      if (std::ranges::adjacent_find(walls, is_barred) == walls.end() && visit(walls)) return true;
    }
  }
  return false;
}

inline Plan plan_of(const Walls& walls) {
  Plan plan;
  for (const Cell wall : walls) plan.insert(plan.end(), {wall.row, wall.column});
  return plan;
}

inline Walls walls_of(const Plan& plan) {
  Walls walls;
  for (std::size_t at = 0; at + 1 < plan.size(); at += 2) walls.push_back({plan[at], plan[at + 1]});
  std::ranges::sort(walls);
  return walls;
}

inline Best search(const Map& given, const Rules& rules, StepBudget& /*it always ends*/) {
  Map map = given;
  Trace<Step> unkept;
  Best best{-1};
  any_choice(given, rules, [&](const Walls& walls) {
    const int safe = try_walls(map, given, walls, rules, unkept);
    if (safe > best.score) best = {safe, plan_of(walls)};
    return false;
  });
  return best.score < 0 ? Best{} : best;
}

inline bool is_tried(const Map& map, const Plan& plan, const Rules& rules) {
  const Walls wanted = walls_of(plan);
  return plan.size() % 2 == 0 &&
         any_choice(map, rules, [&](const Walls& walls) { return walls == wanted; });
}

inline long long play(const Map& given, const Plan& plan, const Rules& rules, Trace<Step>& trace) {
  const Walls walls = walls_of(plan);
  Map map = given;
  Trace<Step> unkept;
  // A map that is not restored starts with what the earlier choices left on it.
  const bool is_reached = any_choice(given, rules, [&](const Walls& earlier) {
    if (earlier != walls && !rules.restores_map) try_walls(map, given, earlier, rules, unkept);
    return earlier == walls;
  });
  trace.step([&] { return Step{Step::Kind::opening, map}; });
  return is_reached ? try_walls(map, given, walls, rules, trace) : 0;
}

using Play = PlayOf<Map, Rules, Step>;

}  // namespace bestplay::laboratory
