#pragma once

#include <array>
#include <cstdint>

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/observer.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::moving_pipes {

/// How the pipe lies, which is also the way that it was last pushed.
enum Lie : std::uint8_t { horizontal, vertical, diagonal };

inline constexpr std::array lies{horizontal, vertical, diagonal};

inline Text name_of(Lie lie) {
  return std::array<Text, 3>{
      {{"horizontal", "가로"}, {"vertical", "세로"}, {"diagonal", "대각선"}}}[lie];
}

/// The number of ways to bring the front end to one cell, for each lie.
using Ways = std::array<long long, 3>;

/// A place in `Rules::may_turn`.
constexpr int turn_of(Lie from, Lie to) {
  return from * 3 + to;
}

struct Rules;
inline Ways sum_of_pushes(Cell front, const Grid<Ways>& ways, const House& house,
                          const Rules& rules);

struct Rules {
  Cell start{0, 1};
  Ways at_start{1, 0, 0};

  /// A push turns the pipe by 45 degrees at most.
  std::array<bool, 9> may_turn{true,  false, true,   // From horizontal.
                               false, true,  true,   // From vertical.
                               true,  true,  true};  // From diagonal.

  /// The new cell must be empty, and for a diagonal push so must those above it and to its left.
  bool (*may_enter)(const House&, Cell, Lie) = [](const House& house, Cell at, Lie) {
    return house[at] != wall;
  };
  bool (*has_room)(Lie, bool wall_above, bool wall_left) = [](Lie lie, bool above, bool left) {
    return lie != diagonal || (!above && !left);
  };
  /// The ways to a cell, in any row, are those of the pushes that end there.
  Ways (*ways_to)(Cell front, const Grid<Ways>&, const House&, const Rules&) = sum_of_pushes;

  /// The pipe may lie any way at the goal, and the answer adds up the three counts.
  std::array<bool, 3> may_finish{true, true, true};
  long long (*add)(long long total, long long ways) = [](long long total, long long ways) {
    return total + ways;
  };
};

/// Where the front end was before the push.
constexpr Cell behind(Cell front, Lie lie) {
  return {front.row - (lie == horizontal ? 0 : 1), front.column - (lie == vertical ? 0 : 1)};
}

inline bool fits(const House& house, Cell front, Lie lie, const Rules& rules) {
  const auto is_wall = [&](Cell at) { return house.contains(at) && house[at] == wall; };
  return house.contains(behind(front, lie)) && rules.may_enter(house, front, lie) &&
         rules.has_room(lie, is_wall(behind(front, vertical)), is_wall(behind(front, horizontal)));
}

/// The cells above `front` and to its left must be counted already.
inline Ways sum_of_pushes(Cell front, const Grid<Ways>& ways, const House& house,
                          const Rules& rules) {
  Ways here{};
  for (const Lie lie : lies) {
    if (!fits(house, front, lie, rules)) continue;
    for (const Lie before : lies) {
      if (rules.may_turn[turn_of(before, lie)]) here[lie] += ways[behind(front, lie)][before];
    }
  }
  return here;
}

inline long long finished(const Ways& at_goal, const Rules& rules) {
  long long total = 0;
  for (const Lie lie : lies) {
    if (rules.may_finish[lie]) total = rules.add(total, at_goal[lie]);
  }
  return total;
}

/// One cell is counted.
struct Step {
  Cell front;
  Ways ways;
};

inline Output simulate(const House& house, const Rules& rules, Trace<Step>& trace) {
  Grid<Ways> ways(house.rows(), house.columns());
  ways[rules.start] = rules.at_start;
  trace.step([&] { return Step{rules.start, rules.at_start}; });
  for (const Cell front : house.cells()) {
    // No push goes left, so the front end never comes to the first column.
    if (front.column == 0 || front == rules.start) continue;
    ways[front] = rules.ways_to(front, ways, house, rules);
    trace.step([&] { return Step{front, ways[front]}; });
  }
  return finished(ways.values().back(), rules);
}

using Play = PlayOf<House, Rules, Step>;

/// The counts so far. A cell that is still to come has none.
inline Grid<Ways> ways_after(const Play& play, int turn) {
  Grid<Ways> ways(play.input.rows(), play.input.columns());
  for (int past = 0; past <= turn; ++past) ways[play.steps[past].front] = play.steps[past].ways;
  return ways;
}

inline void name_events(const Play& play, int turn, const Grid<Ways>& ways, Observer& seen) {
  const House& house = play.input;
  const Cell front = play.steps[turn].front;
  const Cell corner = behind(front, diagonal);
  const bool may_push = house.contains(corner) && ways[corner] != Ways{};
  seen.event({"the first row has a wall", "첫 행에 벽이 있는"},
             front.row == 0 && house[front] == wall);
  seen.event({"a wall beside an empty cell stops a diagonal push",
              "옆 칸의 벽 때문에 대각선으로 밀 수 없는"},
             may_push && house[front] != wall && !fits(house, front, diagonal, play.rules));
  if (turn < play.turns()) return;
  seen.event({"the goal is a wall", "도착 칸이 벽인"}, house[front] == wall);
  seen.event({"the pipe cannot reach the goal", "파이프를 도착 칸까지 옮길 수 없는"},
             ways[front] == Ways{});
  seen.event({"the pipe can arrive horizontally", "파이프가 가로로 도착할 수 있는"},
             ways[front][horizontal] > 0);
  seen.event({"the pipe can arrive vertically", "파이프가 세로로 도착할 수 있는"},
             ways[front][vertical] > 0);
  seen.event({"the pipe can arrive diagonally", "파이프가 대각선으로 도착할 수 있는"},
             ways[front][diagonal] > 0);
}

inline void observe(const Play& play, int turn, Observer& seen) {
  constexpr std::array<Name, 3> names{
      {{"the number of horizontal ways", "가로로 오는 방법의 수"},
       {"the number of vertical ways", "세로로 오는 방법의 수"},
       {"the number of diagonal ways", "대각선으로 오는 방법의 수"}}};
  const Grid<Ways> ways = ways_after(play, turn);
  seen.phase(turn == 0 ? start_phase : Name{"a cell is counted", "칸별 경우의 수 세기"});
  seen.right_programs_boards_are(Likeness::other);
  seen.grid({"the house", "집"}, play.input, {{0, {"empty", "빈칸"}}, {wall, {"wall", "벽"}}});
  for (const Lie lie : lies) {
    Grid<long long> counts(ways.rows(), ways.columns());
    for (const Cell cell : ways.cells()) counts[cell] = ways[cell][lie];
    seen.grid(names[lie], counts);
  }
  seen.cell({"the front end's cell", "앞 끝의 위치"}, play.steps[turn].front);
  seen.number({"the number of finished ways", "도착한 방법의 수"},
              finished(ways.values().back(), play.rules));
  name_events(play, turn, ways, seen);
}

}  // namespace bestplay::moving_pipes
