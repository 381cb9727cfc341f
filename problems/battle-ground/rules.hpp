#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/observer.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::battle_ground {

enum class Phase : std::uint8_t { start, move, fight, retreat, spoils };

inline constexpr int nobody = -1;

/// The guns in one cell, the most powerful last.
using Pile = std::vector<int>;
/// The index of the player in each cell, or `nobody`.
using Occupants = Grid<int>;

struct Field {
  std::vector<Player> players;
  Grid<Pile> piles;
  Occupants occupants;
};

/// One player's turn.
struct Turn {
  int mover = 0;
  Cell from{};
  Cell to{};
  int winner = nobody;
  int loser = nobody;
};

inline void add_to_pile(Pile& pile, int gun) {
  if (gun > 0) pile.insert(std::ranges::upper_bound(pile, gun), gun);
}

inline bool is_stronger(const Player& one, const Player& other) {
  return std::pair(one.strength(), one.ability) > std::pair(other.strength(), other.ability);
}

struct Rules {
  /// A player that turns round at the edge keeps its new heading, whether or not it meets another.
  Heading (*heading_after_move)(Heading faced, Heading moved,
                                bool meets) = [](Heading, Heading moved, bool) { return moved; };

  /// The best gun leaves the pile, and the gun that it replaces joins the pile.
  void (*take_best)(Pile&) = [](Pile& pile) { pile.pop_back(); };
  int (*left_behind)(int old_gun) = [](int old_gun) { return old_gun; };

  bool (*mover_wins)(const Player& mover, const Player& other) = is_stronger;
  int (*points_after)(int had, int margin) = [](int had, int margin) { return had + margin; };
  std::array<Phase, 2> after_fight{Phase::retreat, Phase::spoils};

  /// Returns the gun that the loser puts down.
  int (*give_up)(int& gun) = [](int& gun) { return std::exchange(gun, 0); };
  /// The loser tries its own heading, and then each next one clockwise.
  Heading (*way_to_try)(Heading, int tried) = [](Heading heading, int tried) {
    return headings[(static_cast<int>(heading) + tried) % 4];
  };
  bool (*is_open)(int occupant, bool was_just_left) = [](int occupant, bool) {
    return occupant == nobody;
  };
  Heading (*heading_after_retreat)(Heading faced, Heading moved) = [](Heading, Heading moved) {
    return moved;
  };
  bool (*loser_rearms)(bool has_turned) = [](bool) { return true; };
  bool (*winner_rearms)(bool is_mover) = [](bool) { return true; };
  /// Both fighters are then marked in their cells.
  void (*mark)(Occupants&, const Turn&, Cell refuge) = [](Occupants& occupants, const Turn& turn,
                                                          Cell refuge) {
    occupants[refuge] = turn.loser;
    occupants[turn.to] = turn.winner;
  };
};

inline void rearm(Field& field, Player& player, const Rules& rules) {
  Pile& pile = field.piles[player.at];
  if (pile.empty() || pile.back() <= player.gun) return;
  const int old_gun = std::exchange(player.gun, pile.back());
  rules.take_best(pile);
  add_to_pile(pile, rules.left_behind(old_gun));
}

/// Moves a player, and settles who wins if it meets another.
inline Turn advance(Field& field, int mover, const Rules& rules) {
  Player& player = field.players[mover];
  const bool faces_edge = !field.piles.contains(player.at + player.heading);
  const Heading way = faces_edge ? opposite(player.heading) : player.heading;
  Turn turn{mover, player.at, player.at + way};
  const int other = field.occupants[turn.to];
  field.occupants[turn.from] = nobody;
  player.at = turn.to;
  player.heading = rules.heading_after_move(player.heading, way, other != nobody);
  if (other == nobody) {
    field.occupants[turn.to] = mover;
    rearm(field, player, rules);
  } else {
    turn.winner = rules.mover_wins(player, field.players[other]) ? mover : other;
    turn.loser = turn.winner == mover ? other : mover;
  }
  return turn;
}

/// Only under a mistake can the loser find no way out. It then stays.
inline void retreat(Field& field, const Turn& turn, const Rules& rules) {
  Player& loser = field.players[turn.loser];
  add_to_pile(field.piles[turn.to], rules.give_up(loser.gun));
  for (int tried = 0; tried < 4; ++tried) {
    const Heading way = rules.way_to_try(loser.heading, tried);
    const Cell next = turn.to + way;
    if (!field.piles.contains(next) || !rules.is_open(field.occupants[next], next == turn.from))
      continue;
    loser.at = next;
    loser.heading = rules.heading_after_retreat(loser.heading, way);
    if (rules.loser_rearms(tried > 0)) rearm(field, loser, rules);
    break;
  }
  rules.mark(field.occupants, turn, loser.at);
}

struct Step {
  int round;
  Phase phase;
  Turn turn;
  std::vector<Player> players;
  Grid<int> best_guns;  ///< Whole piles would make a long trace too large.
  Pile pile;            ///< That of the cell `turn.to`.
};

inline Step step_of(const Field& field, int round, Phase phase, const Turn& turn) {
  Grid<int> best_guns(field.piles.rows(), field.piles.columns());
  for (const Cell cell : best_guns.cells())
    best_guns[cell] = field.piles[cell].empty() ? 0 : field.piles[cell].back();
  return {round, phase, turn, field.players, std::move(best_guns), field.piles[turn.to]};
}

inline void take_turn(Field& field, int round, int mover, const Rules& rules, Trace<Step>& trace) {
  const Turn turn = advance(field, mover, rules);
  trace.step([&] { return step_of(field, round, Phase::move, turn); });
  if (turn.winner == nobody) return;
  Player& winner = field.players[turn.winner];
  const int margin = winner.strength() - field.players[turn.loser].strength();
  winner.points = rules.points_after(winner.points, margin);
  trace.step([&] { return step_of(field, round, Phase::fight, turn); });
  for (const Phase phase : rules.after_fight) {
    if (phase == Phase::retreat) {
      retreat(field, turn, rules);
    } else if (rules.winner_rearms(turn.winner == mover)) {
      rearm(field, winner, rules);
    }
    trace.step([&] { return step_of(field, round, phase, turn); });
  }
}

inline Output simulate(const Game& game, const Rules& rules, Trace<Step>& trace) {
  const int side = game.guns.rows();
  Field field{game.players, {side, side}, {side, side, nobody}};
  for (const Cell cell : game.guns.cells()) add_to_pile(field.piles[cell], game.guns[cell]);
  for (int index = 0; const Player& player : game.players) field.occupants[player.at] = index++;
  trace.step([&] { return step_of(field, 0, Phase::start, {}); });
  for (int round = 1; round <= game.rounds; ++round) {
    for (int mover = 0; mover < std::ssize(game.players); ++mover)
      take_turn(field, round, mover, rules, trace);
  }
  std::vector<long long> points;
  points.reserve(field.players.size());
  for (const Player& player : field.players) points.push_back(player.points);
  Output output;
  output.add_line(points);
  return output;
}

using Play = PlayOf<Game, Rules, Step>;

inline void name_events(const Step& before, const Step& now, Observer& seen) {
  const Turn& turn = now.turn;
  if (turn.winner == nobody) return;
  const Player& loser_was = before.players[turn.loser];
  const Player& loser = now.players[turn.loser];
  const bool retreats = now.phase == Phase::retreat;
  seen.event({"a player turns round at the edge and meets another",
              "가장자리에서 돌아선 플레이어가 곧바로 싸우는"},
             now.phase == Phase::move && turn.from + before.players[turn.mover].heading != turn.to);
  seen.event({"two fighters are equally strong", "전투력이 같은 두 플레이어가 싸우는"},
             now.phase == Phase::fight && loser.strength() == now.players[turn.winner].strength());
  seen.event({"a loser has to turn", "패자가 방향을 틀어 물러나는"},
             retreats && loser.at != loser_was.at + loser_was.heading);
  seen.event({"a loser goes to the cell that the mover has just left",
              "이동한 플레이어가 방금 떠난 칸으로 패자가 물러나는"},
             retreats && loser.at == turn.from);
  seen.event({"a loser picks up a gun", "패자가 물러난 칸에서 총을 줍는"},
             retreats && loser.gun > 0);
  seen.event({"a winner takes a better gun", "승자가 더 강한 총을 줍는"},
             now.players[turn.winner].gun > before.players[turn.winner].gun);
  seen.event({"a loser's gun falls where another lies", "총이 있는 칸에 패자가 총을 내려놓는"},
             retreats && loser_was.gun > 0 && !before.pile.empty());
}

inline void observe(const Play& play, int turn, Observer& seen) {
  constexpr std::array<Name, 5> phases{{start_phase,
                                        {"a player moves", "플레이어 이동"},
                                        {"two players fight", "싸움"},
                                        {"the loser retreats", "패자의 이동"},
                                        {"the winner rearms", "승자의 총 고르기"}}};
  const Step& step = play.steps[turn];
  std::vector<Cell> cells;
  std::vector<int> ways;
  std::vector<int> guns;
  std::vector<int> points;
  for (const Player& player : step.players) {
    cells.push_back(player.at);
    ways.push_back(static_cast<int>(player.heading));
    guns.push_back(player.gun);
    points.push_back(player.points);
  }
  // Programs keep a cell's guns in many ways.
  seen.right_programs_boards_are(Likeness::often_other);
  seen.phase(phases[static_cast<int>(step.phase)]);
  seen.grid({"the best gun on the ground", "바닥에 놓인 가장 강한 총"}, step.best_guns);
  seen.cells({"the list of the players' cells", "플레이어들의 위치"}, cells);
  seen.numbers({"the list of the players' headings", "플레이어들의 방향"}, ways);
  seen.numbers({"the list of the players' guns", "플레이어들이 든 총"}, guns);
  seen.numbers({"the list of the players' points", "플레이어들의 점수"}, points);
  seen.number({"the round", "라운드"}, step.round);
  if (turn > 0) name_events(play.steps[turn - 1], step, seen);
}

}  // namespace bestplay::battle_ground
