#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <optional>
#include <vector>

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/observer.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::bridges {

inline constexpr int least_length = 2;
inline constexpr int impossible = -1;

/// A straight way from one island to another, which may be too short to build.
struct Bridge {
  Cell from;  ///< Both ends are land.
  Cell to;
  int one;  ///< The lower of the two islands' numbers.
  int other;
  int length;
};
using Bridges = std::vector<Bridge>;

/// The bridges built so far, and the groups of islands that they connect.
struct Network {
  std::vector<int> parent{};  ///< By island. A group's leader is its own parent.
  Bridges built{};
  int total = 0;

  [[nodiscard]] int islands() const { return static_cast<int>(parent.size()) - 1; }
  [[nodiscard]] int leader_of(int island) const {
    while (parent[island] != island) island = parent[island];
    return island;
  }
};

enum class Phase : std::uint8_t { start, numbering, measuring, building, skipping, answering };

struct Step {
  Phase phase;
  Chart chart;
  Bridges waiting;  ///< The candidates that have yet to be considered.
  Network network;
  int answer;  ///< The total so far, and at last what is printed.
};

inline std::optional<Bridge> shortest_from(int least, const Bridges& ways) {
  std::optional<Bridge> best;
  for (const Bridge& way : ways) {
    if (way.length >= least && (!best || way.length < best->length)) best = way;
  }
  return best;
}

struct Rules {
  Chart (*number_islands)(const Chart&) = with_islands_numbered;

  /// A bridge from the island `own` ends at the first land, and its length is its sea cells.
  bool (*is_stopped_by)(int cell, int own, int length) = [](int cell, int, int) {
    return cell != sea;
  };
  int (*length_over)(int cell) = [](int cell) { return cell == sea ? 1 : 0; };
  /// Of all the ways between two islands, only the shortest that is long enough can be of use.
  std::optional<Bridge> (*best_of)(const Bridges&) = [](const Bridges& ways) {
    return shortest_from(least_length, ways);
  };

  /// Kruskal's method: from the shortest up, build each bridge that joins two groups.
  bool (*comes_before)(const Bridge&, const Bridge&) = [](const Bridge& one, const Bridge& other) {
    return one.length < other.length;
  };
  bool (*is_needed)(const Network&, const Bridge&) = [](const Network& network,
                                                        const Bridge& bridge) {
    return network.leader_of(bridge.one) != network.leader_of(bridge.other);
  };
  void (*join)(Network&, const Bridge&) = [](Network& network, const Bridge& bridge) {
    network.parent[network.leader_of(bridge.other)] = network.leader_of(bridge.one);
  };

  /// Each bridge makes one group of two, so one fewer than the islands connects them all.
  bool (*is_complete)(const Network&) = [](const Network& network) {
    return std::ssize(network.built) >= network.islands() - 1;
  };
};

inline void look_from(const Chart& islands, Cell from, Heading way, const Rules& rules,
                      Bridges& found) {
  const int own = islands[from];
  int length = 0;
  for (Cell at = from + way; islands.contains(at); at = at + way) {
    const int met = islands[at];
    if (met != sea && met != own)
      found.push_back({from, at, std::min(own, met), std::max(own, met), length});
    if (rules.is_stopped_by(met, own, length)) return;
    length += rules.length_over(met);
  }
}

/// Row by row, so each is there twice: once from either end.
inline Bridges all_ways(const Chart& islands, const Rules& rules) {
  Bridges ways;
  for (const Cell cell : islands.cells()) {
    if (islands[cell] == sea) continue;
    for (const Heading way : headings) look_from(islands, cell, way, rules, ways);
  }
  return ways;
}

/// At most one for each pair of islands, in the order in which they are considered.
inline Bridges candidates_in(const Chart& islands, const Rules& rules) {
  const int count = count_of_islands(islands);
  Grid<Bridges> by_pair(count + 1, count + 1);
  for (const Bridge& way : all_ways(islands, rules)) by_pair[{way.one, way.other}].push_back(way);
  Bridges candidates;
  for (const Bridges& ways : by_pair.values()) {
    if (const std::optional<Bridge> best = rules.best_of(ways))
      candidates.insert(std::ranges::upper_bound(candidates, *best, rules.comes_before), *best);
  }
  return candidates;
}

inline Output simulate(const Chart& given, const Rules& rules, Trace<Step>& trace) {
  Chart chart = given;
  Bridges waiting;
  Network network;
  const auto record = [&](Phase phase, int answer) {
    trace.step([&] { return Step{phase, chart, waiting, network, answer}; });
  };
  record(Phase::start, 0);
  chart = rules.number_islands(chart);
  network.parent.resize(count_of_islands(chart) + 1);
  std::iota(network.parent.begin(), network.parent.end(), 0);
  record(Phase::numbering, 0);
  waiting = candidates_in(chart, rules);
  record(Phase::measuring, 0);
  while (!waiting.empty()) {
    const Bridge bridge = waiting.front();
    waiting.erase(waiting.begin());
    const bool is_needed = rules.is_needed(network, bridge);
    if (is_needed) {
      rules.join(network, bridge);
      network.built.push_back(bridge);
      network.total += bridge.length;
    }
    record(is_needed ? Phase::building : Phase::skipping, network.total);
  }
  const int answer = rules.is_complete(network) ? network.total : impossible;
  record(Phase::answering, answer);
  return answer;
}

using Play = PlayOf<Chart, Rules, Step>;

inline bool has_a_bridge(const Network& network, int island) {
  return std::ranges::any_of(network.built, [&](const Bridge& bridge) {
    return bridge.one == island || bridge.other == island;
  });
}

inline void name_events(const Step& step, Observer& seen) {
  const bool fails = step.answer == impossible;
  seen.event({"no bridge can be built", "다리를 하나도 놓을 수 없는"},
             fails && step.network.built.empty());
  seen.event({"some islands can be connected, but not all", "일부 섬만 연결할 수 있는"},
             fails && !step.network.built.empty());
  seen.event({"bridges could join three or more islands in a ring",
              "다리로 섬 세 개 이상을 고리처럼 이을 수 있는"},
             step.phase == Phase::skipping);
  if (step.phase != Phase::measuring) return;
  const Bridges ways = all_ways(step.chart, {});
  bool is_narrow = false;
  bool has_choice = false;
  for (const Bridge& way : ways) {
    is_narrow |= way.length == 1;
    for (const Bridge& best : step.waiting)
      has_choice |= way.one == best.one && way.other == best.other && way.length > best.length;
  }
  seen.event({"two islands are one sea cell apart", "바다 한 칸을 사이에 둔 두 섬이 있는"},
             is_narrow);
  seen.event({"two islands can be joined by bridges of different lengths",
              "같은 두 섬 사이에 길이가 다른 다리를 놓을 수 있는"},
             has_choice);
  seen.event({"there are six islands", "섬이 여섯 개인"}, step.network.islands() == most_islands);
}

inline std::vector<int> lengths_of(const Bridges& all) {
  std::vector<int> lengths;
  lengths.reserve(all.size());
  for (const Bridge& bridge : all) lengths.push_back(bridge.length);
  return lengths;
}

inline void observe(const Play& play, int turn, Observer& seen) {
  constexpr std::array<Name, 6> phases{{start_phase,
                                        {"the islands are numbered", "섬 번호 매기기"},
                                        {"the bridges are measured", "다리 후보 찾기"},
                                        {"a bridge is built", "다리 놓기"},
                                        {"a bridge is skipped", "다리 건너뛰기"},
                                        {"the connection is checked", "연결 확인"}}};
  const Step& step = play.steps[turn];
  seen.phase(phases[static_cast<int>(step.phase)]);
  // A right program may number the islands otherwise, or choose its bridges by another method.
  seen.right_programs_boards_are(Likeness::other);
  seen.grid({"the island's number", "섬의 번호"}, step.chart);
  seen.numbers({"the list of the remaining candidates' lengths", "남은 다리 후보의 길이"},
               lengths_of(step.waiting));
  seen.numbers({"the list of the built bridges' lengths", "놓은 다리의 길이"},
               lengths_of(step.network.built));
  seen.number({"the answer so far", "지금까지의 답"}, step.answer);
  name_events(step, seen);
}

}  // namespace bestplay::bridges
