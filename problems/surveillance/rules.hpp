#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "input.hpp"
#include "kit/rules/heading.hpp"
#include "kit/rules/trace.hpp"

// A plan gives the way that each camera faces, as an index into `headings`.
namespace bestplay::surveillance {

using Ways = std::vector<Heading>;
/// For each cell, how many cameras watch it.
using Watchers = Grid<int>;

inline Ways ways_of(int type, Heading facing) {
  switch (type) {
    case 1:
      return {facing};
    case 2:
      return {facing, opposite(facing)};
    case 3:
      return {facing, clockwise(facing)};
    case 4:
      return {counterclockwise(facing), facing, clockwise(facing)};
    default:
      return {headings.begin(), headings.end()};
  }
}

/// After this many quarter turns a camera looks the same ways again.
constexpr int period_of(int type) {
  return type == 5 ? 1 : type == 2 ? 2 : 4;
}

/// The cells that nobody watches, of those whose code `counts`.
template <class Counts>
int unwatched(const Office& office, const Watchers& watchers, const Counts& counts) {
  int count = 0;
  for (const Cell cell : watchers.cells()) {
    if (watchers[cell] == 0 && counts(office.cells[cell])) ++count;
  }
  return count;
}

struct Search;

struct Rules {
  /// Each camera may face any way, whatever the others do. The order does not matter.
  std::array<int, 4> order_of_facings{0, 1, 2, 3};
  std::array<std::vector<int>, wall_code> left_out_by_type{};
  void (*narrow_facings)(std::vector<int>&, const Search&) = [](auto&, const Search&) {};

  /// Every camera works, and only a wall or the edge stops its view.
  bool (*works)(int watchers) = [](int) { return true; };
  bool (*blocks)(int code, int watchers) = [](int code, int) { return code == wall_code; };
  Cell (*bounds)(Cell size) = [](Cell size) { return size; };
  /// When a camera turns away from a cell, the others go on watching it.
  int (*one_less)(int watchers) = [](int watchers) { return watchers - 1; };

  /// Only empty cells are blind spots, with cameras or with none.
  int (*blind_spots)(const Office&, const Watchers&) = [](const Office& office,
                                                          const Watchers& watchers) {
    return unwatched(office, watchers, [](int code) { return code == empty_code; });
  };
  std::optional<int> without_cameras{};
};

struct Step {
  Watchers watchers;
  std::vector<Cell> seen;  ///< By this turn's camera, each way from near to far.
  int blind_spots;
};

/// Backtracking: the cameras in `plan` are aimed, and the next is the one to try.
struct Search {
  const Office& office;
  const Rules& rules;
  Watchers watchers{office.cells.rows(), office.cells.columns()};
  Plan plan{};
  Best best{LLONG_MAX};

  [[nodiscard]] int camera() const { return static_cast<int>(plan.size()); }

  [[nodiscard]] std::vector<int> facings() const {
    const int type = office.type_of(camera());
    std::vector<int> facings;
    for (const int turns : rules.order_of_facings) {
      const int facing = turns % period_of(type);
      const bool is_left_out = std::ranges::count(rules.left_out_by_type[type], facing) > 0;
      if (!is_left_out && std::ranges::count(facings, facing) == 0) facings.push_back(facing);
    }
    rules.narrow_facings(facings, *this);
    return facings;
  }

  [[nodiscard]] std::vector<Cell> view(int facing) const {
    const Cell from = office.cameras[camera()];
    const Cell bounds = rules.bounds({watchers.rows(), watchers.columns()});
    const auto is_in_view = [&](Cell at) {
      return watchers.contains(at) && at.row < bounds.row && at.column < bounds.column &&
             !rules.blocks(office.cells[at], watchers[at]);
    };
    std::vector<Cell> seen;
    if (!rules.works(watchers[from])) return seen;
    seen.reserve(watchers.rows() + watchers.columns());
    for (const Heading way : ways_of(office.type_of(camera()), headings[facing])) {
      for (Cell at = from + way; is_in_view(at); at = at + way) seen.push_back(at);
    }
    return seen;
  }

  /// Returns what the camera sees.
  std::vector<Cell> aim(int facing) {
    std::vector<Cell> seen = view(facing);
    for (const Cell cell : seen) ++watchers[cell];
    plan.push_back(facing);
    return seen;
  }

  [[nodiscard]] int score() const {
    if (office.cameras.empty() && rules.without_cameras) return *rules.without_cameras;
    return rules.blind_spots(office, watchers);
  }

  void try_facing(int facing) {
    const std::vector<Cell> seen = aim(facing);
    explore();
    plan.pop_back();
    for (const Cell cell : seen) watchers[cell] = rules.one_less(watchers[cell]);
  }

  void explore() {
    if (plan.size() < office.cameras.size()) {
      for (const int facing : facings()) try_facing(facing);
    } else if (const int blind = score(); blind < best.score) {
      best = {blind, plan};
    }
  }
};

inline Best search(const Office& office, const Rules& rules, StepBudget& /*it always ends*/) {
  Search search{office, rules};
  search.explore();
  return search.best;
}

inline bool is_tried(const Office& office, const Plan& plan, const Rules& rules) {
  if (plan.size() != office.cameras.size()) return false;
  for (Search search{office, rules}; const int facing : plan) {
    const int period = period_of(office.type_of(search.camera()));
    if (std::ranges::count(search.facings(), facing % period) == 0) return false;
    search.aim(facing);
  }
  return true;
}

/// A turn for each camera, and a last one that counts.
inline long long play(const Office& office, const Plan& plan, const Rules& rules,
                      Trace<Step>& trace) {
  Search search{office, rules};
  const auto record = [&](const std::vector<Cell>& seen, int blind) {
    trace.step([&] { return Step{search.watchers, seen, blind}; });
  };
  record({}, rules.blind_spots(office, search.watchers));
  for (const int facing : plan) {
    // The facings that the search tries first leave their traces, if it does not clean up well.
    for (const int earlier : search.facings()) {
      if (earlier == facing % period_of(office.type_of(search.camera()))) break;
      search.try_facing(earlier);
    }
    const std::vector<Cell> seen = search.aim(facing);
    record(seen, rules.blind_spots(office, search.watchers));
  }
  record({}, search.score());
  return search.score();
}

using Play = PlayOf<Office, Rules, Step>;

}  // namespace bestplay::surveillance
