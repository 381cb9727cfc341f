#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/observer.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::magical_forest_exploration {

struct Patch {
  std::int16_t golem = 0;  ///< Its number, from 1, or 0 for none.
  bool is_exit = false;
};

using Forest = Grid<Patch>;
/// A golem at its start, and after each move.
using Path = std::vector<Golem>;

enum class Phase : std::uint8_t { start, falling, exploring, emptying };

/// The forest follows from the steps so far: see `forest_after`.
struct Step {
  Phase phase;
  int number;
  int total;
  Path path;
  std::vector<Cell> reached;  ///< By the spirit.
};

inline bool is_open_and_free(const Forest& forest, Cell cell) {
  if (cell.column < 0 || cell.column >= forest.columns()) return false;
  return cell.row < 0 || (cell.row < forest.rows() && forest[cell].golem == 0);
}

struct Rules;
inline void fall_by_preference(const Forest& forest, Path& path, const Rules& rules);
inline bool has_room_to_roll(const Forest& forest, Cell centre, Heading side, const Rules& rules);
inline std::vector<Cell> follow_exits(const Forest& forest, Cell centre, const Rules& rules);

struct Rules {
  /// A golem goes south, or else rolls west, or else rolls east, for as long as it can.
  void (*fall)(const Forest&, Path&, const Rules&) = fall_by_preference;
  bool (*is_free)(const Forest&, Cell) = is_open_and_free;
  bool (*can_roll)(const Forest&, Cell centre, Heading side, const Rules&) = has_room_to_roll;
  Heading (*exit_after_roll)(Golem, Heading side) = [](Golem golem, Heading side) {
    return side == Heading::west ? counterclockwise(golem.exit) : clockwise(golem.exit);
  };

  /// If its north arm is still outside, the whole forest is emptied.
  bool (*is_inside)(Cell centre) = [](Cell centre) { return centre.row >= 1; };
  void (*empty)(Forest&) = [](Forest& forest) { std::ranges::fill(forest.values(), Patch{}); };

  /// The spirit moves within a golem, or from an exit onto another.
  std::vector<Cell> (*explore)(const Forest&, Cell centre, const Rules&) = follow_exits;
  bool (*may_step)(Patch from, Patch to) = [](Patch from, Patch to) {
    return to.golem == from.golem || (from.is_exit && to.golem != 0);
  };
};

/// Whether the three cells that a golem would move into are free.
inline bool can_shift(const Forest& forest, Cell centre, Heading way, const Rules& rules) {
  const Cell to = centre + way;
  return rules.is_free(forest, to + way) && rules.is_free(forest, to + clockwise(way)) &&
         rules.is_free(forest, to + counterclockwise(way));
}

inline bool has_room_to_roll(const Forest& forest, Cell centre, Heading side, const Rules& rules) {
  return can_shift(forest, centre, side, rules) &&
         can_shift(forest, centre + side, Heading::south, rules);
}

/// This and `rolls` make the move if they can, and say whether they did.
inline bool drops(const Forest& forest, Path& path, const Rules& rules) {
  const Golem golem = path.back();
  if (!can_shift(forest, golem.centre, Heading::south, rules)) return false;
  path.push_back({golem.centre + Heading::south, golem.exit});
  return true;
}

inline bool rolls(const Forest& forest, Path& path, Heading side, const Rules& rules) {
  const Golem golem = path.back();
  if (!rules.can_roll(forest, golem.centre, side, rules)) return false;
  path.push_back({golem.centre + side + Heading::south, rules.exit_after_roll(golem, side)});
  return true;
}

inline void fall_by_preference(const Forest& forest, Path& path, const Rules& rules) {
  while (drops(forest, path, rules) || rolls(forest, path, Heading::west, rules) ||
         rolls(forest, path, Heading::east, rules)) {
  }
}

inline void settle(Forest& forest, Golem golem, int number) {
  forest[golem.centre].golem = static_cast<std::int16_t>(number);
  for (const Heading arm : headings) {
    if (!forest.contains(golem.centre + arm)) continue;
    Patch& patch = forest[golem.centre + arm];
    patch.golem = forest[golem.centre].golem;
    patch.is_exit |= arm == golem.exit;
  }
}

/// The cells that a breadth-first search reaches by the steps for which `enters(from, to)` holds.
template <class Enters>
std::vector<Cell> reached_from(const Forest& forest, Cell start, const Enters& enters) {
  Grid<char> seen(forest.rows(), forest.columns());
  seen[start] = 1;
  std::vector<Cell> queue{start};
  for (std::size_t taken = 0; taken < queue.size(); ++taken) {
    const Cell at = queue[taken];
    for (const Heading heading : headings) {
      const Cell next = at + heading;
      if (!forest.contains(next) || seen[next] != 0 || !enters(at, next)) continue;
      seen[next] = 1;
      queue.push_back(next);
    }
  }
  return queue;
}

inline std::vector<Cell> follow_exits(const Forest& forest, Cell centre, const Rules& rules) {
  return reached_from(forest, centre,
                      [&](Cell from, Cell to) { return rules.may_step(forest[from], forest[to]); });
}

inline Cell southernmost(const std::vector<Cell>& cells) {
  return std::ranges::max(cells, {}, &Cell::row);
}

inline Output simulate(const Expedition& expedition, const Rules& rules, Trace<Step>& trace) {
  Forest forest(expedition.rows, expedition.columns);
  int number = 0;
  int total = 0;
  Path path;
  const auto record = [&](Phase phase, const std::vector<Cell>& reached = {}) {
    trace.step([&] { return Step{phase, number, total, path, reached}; });
  };
  record(Phase::start);
  for (const Golem golem : expedition.golems) {
    ++number;
    path.assign(1, golem);
    rules.fall(forest, path, rules);
    record(Phase::falling);
    if (rules.is_inside(path.back().centre)) {
      settle(forest, path.back(), number);
      const std::vector<Cell> reached = rules.explore(forest, path.back().centre, rules);
      total += southernmost(reached).row + 1;
      record(Phase::exploring, reached);
    } else {
      rules.empty(forest);
      record(Phase::emptying);
    }
  }
  return total;
}

using Play = PlayOf<Expedition, Rules, Step>;

inline Forest forest_after(const Play& play, int turn) {
  Forest forest(play.input.rows, play.input.columns);
  for (int earlier = 1; earlier <= turn; ++earlier) {
    const Step& step = play.steps[earlier];
    if (step.phase == Phase::emptying) play.rules.empty(forest);
    if (step.phase == Phase::falling && play.rules.is_inside(step.path.back().centre))
      settle(forest, step.path.back(), step.number);
  }
  return forest;
}

inline void name_events(const Step& step, const Forest& forest, Observer& seen) {
  if (step.phase == Phase::start) return;
  bool rolls_outside = false;
  bool turns_from_north = false;
  for (std::size_t move = 1; move < step.path.size(); ++move) {
    const Golem from = step.path[move - 1];
    const int sideways = step.path[move].centre.column - from.centre.column;
    rolls_outside |= sideways != 0 && from.centre.row < 0;
    turns_from_north |= sideways < 0 && from.exit == Heading::north;
  }
  int centres = 0;  // A golem's centre is the one cell with the same golem to its west and east.
  for (const Cell cell : step.reached) {
    if (forest.is_on_border(cell) || forest[cell].golem == 0) continue;
    centres += forest[cell + Heading::west].golem == forest[cell].golem &&
                       forest[cell + Heading::east].golem == forest[cell].golem
                   ? 1
                   : 0;
  }
  seen.event({"the forest is emptied", "숲을 비우게 되는"}, step.phase == Phase::emptying);
  seen.event(
      {"a golem stops with only its north arm outside", "골렘이 북쪽 팔만 숲 밖에 둔 채 멈추는"},
      step.path.back().centre.row == 0);
  seen.event(
      {"a golem rolls while its centre is outside the forest", "중앙이 숲 밖에 있는 골렘이 구르는"},
      rolls_outside);
  seen.event({"a golem whose exit is north rolls west", "출구가 북쪽인 골렘이 서쪽으로 구르는"},
             turns_from_north);
  seen.event({"a spirit can pass to another golem", "정령이 다른 골렘으로 건너갈 수 있는"},
             centres > 1);
  seen.event({"a spirit can reach three or more golems", "정령이 골렘 세 개 이상을 다닐 수 있는"},
             centres > 2);
}

inline void observe(const Play& play, int turn, Observer& seen) {
  constexpr std::array<Name, 4> phases{{start_phase,
                                        {"a golem moves", "골렘 이동"},
                                        {"the spirit moves", "정령 이동"},
                                        {"the forest is emptied", "숲 비우기"}}};
  const Step& step = play.steps[turn];
  const Forest forest = forest_after(play, turn);
  Grid<int> numbers(forest.rows(), forest.columns());
  Grid<int> exits = numbers;
  for (const Cell cell : forest.cells()) {
    numbers[cell] = forest[cell].golem;
    exits[cell] = forest[cell].is_exit ? 1 : 0;
  }
  const Golem golem = turn == 0 ? play.input.golems.front() : step.path.back();
  // A program's marks of visited cells may pass for its golems.
  seen.right_programs_boards_are(Likeness::often_other);
  seen.phase(phases[static_cast<int>(step.phase)]);
  seen.grid({"the golem's number", "골렘의 번호"}, numbers);
  seen.grid({"the exit mark", "출구 표시"}, exits);
  seen.cell({"the golem's centre", "골렘의 중앙"}, golem.centre);
  seen.heading({"the side of its exit", "출구 방향"}, golem.exit);
  seen.number({"the spirit's row", "정령이 도착한 행"},
              step.reached.empty() ? 0 : southernmost(step.reached).row + 1);
  seen.number({"the sum of the rows", "행 번호의 합"}, step.total);
  name_events(step, forest, seen);
}

}  // namespace bestplay::magical_forest_exploration
