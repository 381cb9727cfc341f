#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/observer.hpp"
#include "kit/rules/offset.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::hide_and_seek {

struct Seeker {
  Cell at;
  Heading facing;
};

using Runners = std::vector<Runner>;
using Moves = std::vector<Heading>;
using Trees = Grid<char>;

enum class Phase : std::uint8_t { start, running, walking, looking };

struct Step {
  Phase phase;
  int round;
  int score;
  Seeker seeker;
  Runners runners;  ///< In the input's order. One that is caught stays where it ended.
};

inline bool is_near(Cell runner, Cell seeker) {
  return manhattan_distance(runner, seeker) <= 3;
}

inline void step_unless_blocked(Runner& runner, Cell seeker) {
  if (runner.at + runner.heading != seeker) runner.at = runner.at + runner.heading;
}

inline Moves retraced(const Moves& way_out) {
  Moves back(way_out.rbegin(), way_out.rend());
  for (Heading& move : back) move = opposite(move);
  return back;
}

inline int catch_all_in(Cell cell, Runners& runners) {
  int caught = 0;
  for (Runner& runner : runners) {
    if (runner.at != cell || !runner.is_free) continue;
    runner.is_free = false;
    ++caught;
  }
  return caught;
}

struct Rules;
inline void let_near_ones_run(Runners& runners, Cell seeker, const Trees& field,
                              const Rules& rules);

struct Rules {
  /// Runners near the seeker move, and the others stay.
  void (*let_run)(Runners&, Cell seeker, const Trees&, const Rules&) = let_near_ones_run;
  /// A runner moves one cell ahead, unless the seeker is there.
  void (*run_ahead)(Runner&, Cell seeker) = step_unless_blocked;
  /// At the edge it first turns round.
  void (*run_from_edge)(Runner&, Cell seeker) = [](Runner& runner, Cell seeker) {
    runner.heading = opposite(runner.heading);
    step_unless_blocked(runner, seeker);
  };

  /// The seeker returns by the same cells.
  Moves (*way_back)(const Moves& way_out) = retraced;

  /// Wherever the seeker came from, the seeker faces the way of the next step.
  using Facing = Heading (*)(Heading came, Heading goes);
  static Heading onwards(Heading /*came*/, Heading goes) { return goes; }
  Facing facing_on_way_out = onwards;
  Facing facing_in_corner = onwards;
  Facing facing_on_way_back = onwards;

  /// The seeker sees the cells that are this many steps ahead, but not into a cell with a tree.
  Span sight{0, 2};
  bool (*is_hidden)(Cell, Seeker, const Trees&) = [](Cell cell, Seeker, const Trees& trees) {
    return trees[cell] != 0;
  };
  /// All the runners in a cell that is seen leave the game. Returns how many.
  int (*catch_in)(Cell, Runners&) = catch_all_in;
};

inline void let_near_ones_run(Runners& runners, Cell seeker, const Trees& field,
                              const Rules& rules) {
  for (Runner& runner : runners) {
    if (!is_near(runner.at, seeker) || !runner.is_free) continue;
    const bool is_at_edge = !field.contains(runner.at + runner.heading);
    (is_at_edge ? rules.run_from_edge : rules.run_ahead)(runner, seeker);
  }
}

/// Legs of 1, 1, 2, 2, 3, 3 and so on, until every cell has been visited.
inline Moves spiral(int side) {
  const int length = side * side - 1;
  Moves moves;
  for (int leg = 0; std::ssize(moves) < length; ++leg)
    moves.insert(moves.end(), leg / 2 + 1, headings[leg % 4]);
  moves.resize(length);
  return moves;
}

/// The seeker at each place from the centre to the corner, and back to just before the centre.
inline std::vector<Seeker> lap_of(int side, const Rules& rules) {
  Moves moves = spiral(side);
  const std::size_t corner = moves.size();
  for (const Heading move : rules.way_back(moves)) moves.push_back(move);
  std::vector<Seeker> lap{{centre_of(side), Heading::north}};
  for (std::size_t place = 1; place < moves.size(); ++place) {
    Rules::Facing facing = place < corner ? rules.facing_on_way_out : rules.facing_on_way_back;
    if (place == corner) facing = rules.facing_in_corner;
    lap.push_back({lap.back().at + moves[place - 1], facing(moves[place - 1], moves[place])});
  }
  return lap;
}

/// Nearest first, with or without trees.
inline std::vector<Cell> cells_in_sight(Seeker seeker, const Trees& field, const Rules& rules) {
  std::vector<Cell> cells;
  for (int steps = rules.sight.least; steps <= rules.sight.most; ++steps) {
    const Cell cell = seeker.at + offset_of(seeker.facing) * steps;
    if (!field.contains(cell)) break;
    cells.push_back(cell);
  }
  return cells;
}

inline Output simulate(const Field& field, const Rules& rules, Trace<Step>& trace) {
  const std::vector<Seeker> lap = lap_of(field.trees.rows(), rules);
  Seeker seeker = lap.front();
  Runners runners = field.runners;
  int score = 0;
  const auto record = [&](Phase phase, int round) {
    trace.step([&] { return Step{phase, round, score, seeker, runners}; });
  };
  record(Phase::start, 0);
  for (int round = 1; round <= field.rounds; ++round) {
    rules.let_run(runners, seeker.at, field.trees, rules);
    record(Phase::running, round);

    seeker = lap[round % lap.size()];
    record(Phase::walking, round);

    for (const Cell cell : cells_in_sight(seeker, field.trees, rules)) {
      if (!rules.is_hidden(cell, seeker, field.trees))
        score += round * rules.catch_in(cell, runners);
    }
    record(Phase::looking, round);
  }
  return score;
}

using Play = PlayOf<Field, Rules, Step>;

/// How many runners are in each cell.
inline Grid<int> crowds_after(const Play& play, int turn) {
  Grid<int> crowds(play.input.trees.rows(), play.input.trees.columns());
  for (const Runner& runner : play.steps[turn].runners) crowds[runner.at] += runner.is_free ? 1 : 0;
  return crowds;
}

inline void name_events(const Play& play, int turn, const Grid<int>& crowds, Observer& seen) {
  const Step& step = play.steps[turn];
  const Trees& trees = play.input.trees;
  if (step.phase == Phase::running) {
    bool turns_round = false;
    bool is_blocked = false;
    for (const Runner& runner : play.steps[turn - 1].runners) {
      if (!runner.is_free || !is_near(runner.at, step.seeker.at)) continue;
      const bool is_at_edge = !trees.contains(runner.at + runner.heading);
      turns_round |= is_at_edge;
      is_blocked |=
          runner.at + (is_at_edge ? opposite(runner.heading) : runner.heading) == step.seeker.at;
    }
    seen.event({"a runner turns round at an edge", "도망자가 가장자리에서 뒤로 도는"}, turns_round);
    seen.event({"the seeker blocks a runner's way", "술래가 도망자의 앞을 막는"}, is_blocked);
  }
  if (step.phase != Phase::walking) return;
  seen.event({"the seeker reaches the end of the spiral", "술래가 나선의 끝에 도착하는"},
             step.seeker.at == Cell{});
  bool hides = false;
  bool is_crowded = false;
  for (const Cell cell : cells_in_sight(step.seeker, trees, play.rules)) {
    hides |= trees[cell] != 0 && crowds[cell] > 0;
    is_crowded |= trees[cell] == 0 && crowds[cell] > 1;
  }
  seen.event({"a tree hides a runner from the seeker", "술래의 시야에 든 도망자를 나무가 가리는"},
             hides);
  seen.event({"several runners are caught in one cell", "한 칸에서 도망자 여러 명이 잡히는"},
             is_crowded);
  seen.event({"a runner is caught in the seeker's own cell", "술래가 자기 칸의 도망자를 잡는"},
             trees[step.seeker.at] == 0 && crowds[step.seeker.at] > 0);
}

inline void observe(const Play& play, int turn, Observer& seen) {
  constexpr std::array<Name, 4> phases{{start_phase,
                                        {"the runners move", "도망자 이동"},
                                        {"the seeker moves", "술래 이동"},
                                        {"the seeker looks", "도망자 잡기"}}};
  const Step& step = play.steps[turn];
  const Grid<int> crowds = crowds_after(play, turn);
  std::vector<Cell> cells;
  for (const Runner& runner : step.runners) {
    if (runner.is_free) cells.push_back(runner.at);
  }
  // Programs keep caught runners in their lists, marked in ways of their own.
  seen.right_programs_boards_are(Likeness::often_other);
  seen.phase(phases[static_cast<int>(step.phase)]);
  seen.grid({"the number of runners", "도망자의 수"}, crowds);
  seen.cells({"the list of the runners' cells", "남은 도망자의 위치"}, std::move(cells));
  seen.cell({"the seeker's cell", "술래의 위치"}, step.seeker.at);
  seen.heading({"the seeker's heading", "술래가 보는 방향"}, step.seeker.facing);
  seen.number({"the score", "점수"}, step.score);
  name_events(play, turn, crowds, seen);
}

}  // namespace bestplay::hide_and_seek
