#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/block.hpp"
#include "kit/rules/observer.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::ancient_ruin_exploration {

struct Rotation {
  Cell centre{};
  int quarters = 0;  ///< Clockwise.

  [[nodiscard]] Block square() const { return {{centre.row - 1, centre.column - 1}, 3}; }
};

/// Of equally good rotations, the one with the least rank is made.
using Rank = std::array<int, 3>;
using Relic = std::vector<Cell>;
using Relics = std::vector<Relic>;
using Printed = std::vector<long long>;

/// An exploration under way.
struct Dig {
  Board board;
  int used = 0;         ///< How many of the wall's numbers.
  Rotation rotation{};  ///< This turn's.
  int gained = 0;       ///< In this turn.
};

/// In the order of their first cells, row by row.
inline Relics relics_of(const Board& board) {
  const Regions regions = regions_of(board);
  Relics relics(regions.sizes.size());
  for (const Cell cell : board.cells()) {
    const int region = regions.number_of[cell];
    if (board[cell] != empty && regions.sizes[region] >= smallest_relic)
      relics[region].push_back(cell);
  }
  std::erase(relics, Relic{});
  return relics;
}

inline int value_of(const Relics& relics) {
  int value = 0;
  for (const Relic& relic : relics) value += static_cast<int>(relic.size());
  return value;
}

inline std::vector<Cell> cells_in_order(const Relics& relics, bool (*is_before)(Cell, Cell)) {
  std::vector<Cell> cells;
  for (const Relic& relic : relics) cells.insert(cells.end(), relic.begin(), relic.end());
  std::sort(cells.begin(), cells.end(), is_before);
  return cells;
}

inline bool is_left_then_lower(Cell one, Cell other) {
  return one.column != other.column ? one.column < other.column : one.row > other.row;
}

struct Rules {
  /// A square turns by one, two or three quarters.
  int most_quarters = 3;
  Cell (*goes_to)(Cell, Rotation) = [](Cell cell, Rotation rotation) {
    return rotation.square().turned(cell, rotation.quarters);
  };
  Relics (*find_relics)(const Dig&) = [](const Dig& dig) { return relics_of(dig.board); };
  /// A rotation is judged by the relics that it makes at once, and then by angle, column and row.
  int (*worth_of)(const Dig& rotated, const Ruin&,
                  const Rules&) = [](const Dig& rotated, const Ruin&, const Rules& rules) {
    return value_of(rules.find_relics(rotated));
  };
  Rank (*rank_of)(Rotation) = [](Rotation one) {
    return Rank{one.quarters, one.centre.column, one.centre.row};
  };
  bool (*ends_exploration)(int best_worth) = [](int best_worth) { return best_worth == 0; };

  /// All empty cells are refilled together, and the whole ruin is then searched again.
  std::vector<Cell> (*refill_order)(const Relics&) = [](const Relics& relics) {
    return cells_in_order(relics, is_left_then_lower);
  };
  Relics (*search_again)(const Dig&, const Rules&) = [](const Dig& dig, const Rules& rules) {
    return rules.find_relics(dig);
  };
  /// A turn reads the wall from where the last one stopped.
  int (*wall_resumes_at)(int used) = [](int used) { return used; };

  void (*print)(Printed&, int gained) = [](Printed& printed, int gained) {
    if (gained > 0) printed.push_back(gained);
  };
};

inline Dig rotated(const Dig& before, Rotation rotation, const Rules& rules) {
  Dig after{before.board, before.used, rotation};
  for (const Cell cell : rotation.square().cells())
    after.board[rules.goes_to(cell, rotation)] = before.board[cell];
  return after;
}

struct Choice {
  int worth = 0;
  std::vector<Rotation> best{};  ///< All of that worth, by rank.
};

inline Choice choose(const Dig& dig, const Ruin& ruin, const Rules& rules) {
  Choice choice;
  for (int quarters = 1; quarters <= rules.most_quarters; ++quarters) {
    for (const Cell centre : Block{{1, 1}, 3}.cells()) {
      const int worth = rules.worth_of(rotated(dig, {centre, quarters}, rules), ruin, rules);
      if (worth > choice.worth) choice = {worth};
      if (worth == choice.worth) choice.best.push_back({centre, quarters});
    }
  }
  std::sort(choice.best.begin(), choice.best.end(), [&](Rotation one, Rotation other) {
    return rules.rank_of(one) < rules.rank_of(other);
  });
  return choice;
}

enum class Phase : std::uint8_t { start, rotation, taking, refill, end };

struct Step {
  Dig dig;
  Phase phase = Phase::start;
  int turn = 0;
  Choice choice{};
  Relics relics{};    ///< The latest to be taken.
  Printed printed{};  ///< By the turns that have ended.
};

inline void record(Step& now, Phase phase, Trace<Step>& trace) {
  now.phase = phase;
  trace.step([&] { return now; });
}

/// Takes relics and refills their cells until none is left. Past the wall's end, cells stay empty.
inline void take_relics(Step& now, const Ruin& ruin, const Rules& rules, Trace<Step>& trace) {
  Dig& dig = now.dig;
  for (now.relics = rules.find_relics(dig); !now.relics.empty();
       now.relics = rules.search_again(dig, rules)) {
    const std::vector<Cell> cells = rules.refill_order(now.relics);
    for (const Cell cell : cells) dig.board[cell] = empty;
    dig.gained += value_of(now.relics);
    record(now, Phase::taking, trace);
    for (const Cell cell : cells) {
      if (dig.used < std::ssize(ruin.wall)) dig.board[cell] = ruin.wall[dig.used];
      ++dig.used;
    }
    record(now, Phase::refill, trace);
  }
}

/// Returns the last step.
inline Step explore(const Ruin& ruin, const Rules& rules, Trace<Step>& trace) {
  Step now{{ruin.board}};
  record(now, Phase::start, trace);
  for (bool goes_on = true; goes_on && now.turn < ruin.turns;) {
    ++now.turn;
    now.dig.gained = 0;
    now.dig.used = rules.wall_resumes_at(now.dig.used);
    now.choice = choose(now.dig, ruin, rules);
    goes_on = !rules.ends_exploration(now.choice.worth);
    if (goes_on) {
      now.dig = rotated(now.dig, now.choice.best.front(), rules);
      record(now, Phase::rotation, trace);
      take_relics(now, ruin, rules, trace);
    }
    rules.print(now.printed, now.dig.gained);
    record(now, Phase::end, trace);
  }
  return now;
}

inline Output simulate(const Ruin& ruin, const Rules& rules, Trace<Step>& trace) {
  const Printed printed = explore(ruin, rules, trace).printed;
  Output output;
  if (!printed.empty()) output.add_line(printed);
  return output;
}

using Play = PlayOf<Ruin, Rules, Step>;

inline void name_events(const Play& play, int turn, Observer& seen) {
  if (turn == 0) return;
  const Step& step = play.steps[turn];
  seen.event({"a turn can make no relic", "유물을 만들 수 없는 턴이 있는"}, step.choice.worth == 0);
  if (step.phase == Phase::taking) {
    seen.event({"a refill makes a new relic", "조각을 채운 뒤 유물이 또 생기는"},
               play.steps[turn - 1].phase == Phase::refill);
    seen.event({"several relics are taken at once", "유물 여러 개를 한꺼번에 얻는"},
               step.relics.size() > 1);
  }
  if (step.phase != Phase::rotation) return;
  const int quarters = step.dig.rotation.quarters;
  const auto alike = std::ranges::count(step.choice.best, quarters, &Rotation::quarters);
  seen.event({"the best rotations differ in angle", "가치가 가장 큰 회전의 각도가 여러 가지인"},
             alike < std::ssize(step.choice.best));
  seen.event(
      {"a tie of rotations is settled by their centres", "동점인 회전을 중심의 위치로 가리는"},
      alike > 1);
  seen.event({"a square turns by 180 degrees", "정사각형을 180도 돌리는"}, quarters == 2);
  seen.event({"a square turns by 270 degrees", "정사각형을 270도 돌리는"}, quarters == 3);
}

inline void observe(const Play& play, int turn, Observer& seen) {
  constexpr std::array<Name, 5> phases{{start_phase,
                                        {"a square turns", "정사각형 회전"},
                                        {"the relics are taken", "유물 획득"},
                                        {"the empty cells are refilled", "조각 채우기"},
                                        {"the turn ends", "턴 종료"}}};
  const Step& step = play.steps[turn];
  const Dig& dig = step.dig;
  // Programs try all 27 rotations, so holding the true board does not show that they chose it.
  seen.right_programs_boards_are(Likeness::other);
  seen.phase(phases[static_cast<int>(step.phase)]);
  seen.grid({"the piece", "조각"}, dig.board);
  seen.cells({"the rotation's centre", "회전의 중심"},
             std::vector<Cell>(turn == 0 ? 0 : 1, dig.rotation.centre));
  seen.number({"the angle", "회전 각도"}, 90LL * dig.rotation.quarters);
  seen.number({"the turn's value", "이번 턴에 얻은 가치"}, dig.gained);
  seen.number({"the count of wall numbers used", "벽에서 가져다 쓴 수의 개수"}, dig.used);
  seen.numbers({"the output", "출력할 값"}, step.printed);
  name_events(play, turn, seen);
}

}  // namespace bestplay::ancient_ruin_exploration
