#pragma once

#include <climits>

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/observer.hpp"
#include "kit/rules/offset.hpp"
#include "kit/rules/pushes.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::rudolph_rebellion {

struct Santa {
  Cell at;  ///< One that is out keeps its last cell.
  int score = 0;
  int stun = 0;  ///< How many turns must end before it moves again.
  bool is_out = false;
};

struct Field {
  int side;
  Cell rudolph;
  std::vector<Santa> santas;  ///< By number, from 0.

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < side && cell.column >= 0 && cell.column < side;
  }
};

/// What a collision gives a Santa, and how far it throws it.
struct Hit {
  int points = 0;
  int cells = 0;
};

/// One move, of Rudolph or of a Santa.
struct Move {
  int santa = 0;  ///< The one that moves, or that Rudolph has picked.
  Cell from{};
  Cell to{};
  std::vector<int> chain{};  ///< After a collision, its Santa and then those that it pushes.
};

inline int distance(Cell one, Cell other) {
  const auto [rows, columns] = one - other;
  return rows * rows + columns * columns;
}

inline void push_one_cell(Santa& santa, Offset way, const Field& field) {
  santa.is_out |= !field.contains(santa.at + way);
  if (field.contains(santa.at + way)) santa.at = santa.at + way;
}

struct Rules;
inline void throw_and_push(Field& field, Move& move, Offset way, int cells, const Rules& rules);

struct Rules {
  int (*number_of)(int listed, int line) = [](int listed, int) { return listed; };

  /// Rudolph picks the nearest Santa, and of those the last, row by row.
  int (*distance_to_prey)(Cell, Cell) = distance;
  bool (*wins_tie)(Cell, Cell) = [](Cell one, Cell other) { return one > other; };

  /// A Santa moves only to a nearer cell with no Santa. A tie goes to the first of these ways.
  std::array<Heading, 4> ways = headings;
  int (*distance_to_beat)(int own) = [](int own) { return own; };
  bool (*takes_room)(const Santa&) = [](const Santa& santa) { return !santa.is_out; };

  /// Rudolph charges into a Santa, or a Santa bounces off him.
  Hit (*charge)(int c, int d) = [](int c, int) { return Hit{c, c}; };
  Hit (*bounce)(int c, int d) = [](int, int d) { return Hit{d, d}; };
  int (*stun_after_hit)(int stun) = [](int) { return 2; };
  void (*throw_santa)(Field&, Move&, Offset way, int cells, const Rules&) = throw_and_push;
  void (*push)(Santa&, Offset way, const Field&) = push_one_cell;
};

/// The Santa in a cell, as a list of one or none.
inline std::vector<int> santas_at(const Field& field, Cell cell, const Rules& rules) {
  for (int index = 0; const Santa& santa : field.santas) {
    if (santa.at == cell && rules.takes_room(santa)) return {index};
    ++index;
  }
  return {};
}

/// The last cell of a throw is a push like any other, so the Santa is first put just short of it.
inline void throw_and_push(Field& field, Move& move, Offset way, int cells, const Rules& rules) {
  Santa& thrown = field.santas[move.chain.front()];
  thrown.is_out = !field.contains(field.rudolph + way * cells);
  if (thrown.is_out) return;
  thrown.at = field.rudolph + way * (cells - 1);
  move.chain = chain_of_pushes(move.chain.front(), [&](int santa) {
    return santas_at(field, field.santas[santa].at + way, rules);
  });
  for (const int santa : move.chain) rules.push(field.santas[santa], way, field);
}

/// The Santa that collides is the first of the move's chain.
inline void collide(Field& field, Move& move, Offset way, Hit hit, const Rules& rules) {
  Santa& santa = field.santas[move.chain.front()];
  santa.score += hit.points;
  santa.stun = rules.stun_after_hit(santa.stun);
  rules.throw_santa(field, move, way, hit.cells, rules);
}

inline Move move_rudolph(Field& field, const Game& game, const Rules& rules) {
  Move move{.from = field.rudolph};
  int least = INT_MAX;
  for (int index = 0; index < std::ssize(field.santas); ++index) {
    if (field.santas[index].is_out) continue;
    const Cell at = field.santas[index].at;
    const int far = rules.distance_to_prey(move.from, at);
    if (far < least || (far == least && rules.wins_tie(at, field.santas[move.santa].at)))
      move.santa = index;
    least = std::min(least, far);
  }
  // The best of the eight steps closes the gap in rows and the gap in columns alike.
  const Offset gap = field.santas[move.santa].at - move.from;
  const Offset way{std::clamp(gap.rows, -1, 1), std::clamp(gap.columns, -1, 1)};
  move.to = field.rudolph = move.from + way;
  move.chain = santas_at(field, field.rudolph, rules);
  if (!move.chain.empty()) collide(field, move, way, rules.charge(game.c, game.d), rules);
  return move;
}

inline Move move_santa(Field& field, int index, const Game& game, const Rules& rules) {
  Santa& santa = field.santas[index];
  Move move{index, santa.at, santa.at};
  if (santa.stun > 0) return move;
  int least = rules.distance_to_beat(distance(santa.at, field.rudolph));
  for (const Heading way : rules.ways) {
    const Cell next = santa.at + way;
    const int far = distance(next, field.rudolph);
    if (far >= least || !field.contains(next) || !santas_at(field, next, rules).empty()) continue;
    least = far;
    move.to = next;
  }
  santa.at = move.to;
  if (move.to == move.from || move.to != field.rudolph) return move;
  move.chain = {index};
  collide(field, move, move.from - move.to, rules.bounce(game.c, game.d), rules);
  return move;
}

enum class Phase : std::uint8_t { start, rudolph, santa, points };

struct Step {
  Phase phase;
  int turn;
  Move move;
  Field field;
};

inline std::vector<long long> scores_of(const Field& field) {
  std::vector<long long> scores(field.santas.size());
  std::ranges::transform(field.santas, scores.begin(), &Santa::score);
  return scores;
}

inline Output simulate(const Game& game, const Rules& rules, Trace<Step>& trace) {
  Field field{game.side, game.rudolph, std::vector<Santa>(game.santas.size())};
  for (int line = 1; const auto& [number, at] : game.santas)
    field.santas[rules.number_of(number, line++) - 1].at = at;
  int turn = 0;
  const auto record = [&](Phase phase, const Move& move) {
    trace.step([&] { return Step{phase, turn, move, field}; });
  };
  record(Phase::start, {});
  while (++turn <= game.turns && !std::ranges::all_of(field.santas, &Santa::is_out)) {
    record(Phase::rudolph, move_rudolph(field, game, rules));
    for (int index = 0; index < std::ssize(field.santas); ++index) {
      if (!field.santas[index].is_out) record(Phase::santa, move_santa(field, index, game, rules));
    }
    for (Santa& santa : field.santas) {
      santa.score += santa.is_out ? 0 : 1;
      santa.stun = std::max(santa.stun - 1, 0);
    }
    record(Phase::points, {});
  }
  Output output;
  output.add_line(scores_of(field));
  return output;
}

using Play = PlayOf<Game, Rules, Step>;

inline void name_events(const Play& play, int at_step, Observer& seen) {
  const auto& [phase, turn, move, field] = play.steps[at_step];
  seen.event(
      {"every Santa is out before the last turn", "마지막 턴이 되기 전에 산타가 모두 탈락하는"},
      turn < play.input.turns && std::ranges::all_of(field.santas, &Santa::is_out));
  if (phase != Phase::rudolph && phase != Phase::santa) return;
  const Field& before = play.steps[at_step - 1].field;
  const Santa& was = before.santas[move.santa];
  const auto is_as_near = [&](const Santa& santa) {
    return !santa.is_out && distance(santa.at, move.from) == distance(was.at, move.from);
  };
  const bool collides = !move.chain.empty();
  const bool pushes = move.chain.size() > 1;
  seen.event({"several Santas are nearest to Rudolph", "루돌프와 가장 가까운 산타가 여럿인"},
             phase == Phase::rudolph && std::ranges::count_if(before.santas, is_as_near) > 1);
  seen.event({"a Santa bounces back onto its own cell", "충돌한 산타가 방금 떠난 칸에 떨어지는"},
             collides && phase == Phase::santa && play.input.d == 1);
  seen.event({"Rudolph hits a stunned Santa", "기절한 산타가 다시 충돌하는"},
             collides && was.stun > 0);
  seen.event({"a Santa lands on another", "날아간 산타가 다른 산타를 밀어내는"}, pushes);
  seen.event({"a pushed Santa pushes another", "밀려난 산타가 또 다른 산타를 미는"},
             move.chain.size() > 2);
  seen.event({"a Santa pushes another off the board", "산타가 다른 산타를 판 밖으로 밀어내는"},
             pushes && field.santas[move.chain.back()].is_out);
}

inline void observe(const Play& play, int at_step, Observer& seen) {
  constexpr std::array<Name, 4> phases{{start_phase,
                                        {"Rudolph moves", "루돌프 이동"},
                                        {"a Santa moves", "산타 이동"},
                                        {"the turn ends", "턴 종료"}}};
  const auto& [phase, turn, move, field] = play.steps[at_step];
  Grid<int> board(field.side, field.side);
  std::vector<Cell> cells;
  std::vector<int> stuns;
  for (int number = 0; const Santa& santa : field.santas) {
    ++number;
    if (santa.is_out) continue;
    if (board.contains(santa.at)) board[santa.at] = number;
    cells.push_back(santa.at);
    stuns.push_back(santa.stun);
  }
  seen.phase(phases[static_cast<int>(phase)]);
  // Programs mark Rudolph's cell with -1, with another number, or not at all.
  seen.may_hold_anything_at(field.rudolph);
  seen.grid({"the Santa's number", "산타 번호"}, board);
  seen.cell({"Rudolph's cell", "루돌프의 위치"}, field.rudolph);
  seen.cells({"the list of the remaining Santas' cells", "남은 산타들의 위치"}, std::move(cells));
  seen.numbers({"the list of the scores", "산타들의 점수"}, scores_of(field));
  seen.numbers({"the list of the turns of stun left", "남은 산타들이 더 기절해 있을 턴 수"}, stuns);
  name_events(play, at_step, seen);
}

}  // namespace bestplay::rudolph_rebellion
