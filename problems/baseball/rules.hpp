#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "input.hpp"
#include "kit/rules/observer.hpp"
#include "kit/rules/trace.hpp"

// A plan is the batting order: the player in each slot, both counted from 0.
namespace bestplay::baseball {

/// Bit b is set for a runner on base b. Bit 0 is the batter's, and bits 4 and up are past third.
using Bases = unsigned;
inline constexpr Bases on_base = 0b1110;

constexpr Bases base(int number) {
  return 1U << number;
}

/// What one hit leads to.
struct Outcome {
  Bases bases = 0;
  int runs = 0;
};

constexpr Outcome settled(Bases everyone) {
  return {everyone & on_base, std::popcount(everyone >> home_run)};
}

/// A player whose slot is given.
struct Fixed {
  int player;
  int slot;
};

struct State {
  int slot = 0;  ///< Of the next batter.
  int outs = 0;
  Bases bases = 0;
  int score = 0;
};

enum class Phase : std::uint8_t { start, new_inning, batting };

struct Step {
  Phase phase;
  int inning;
  State state;
  int batter = 0;  ///< The player who has just batted.
};

struct Rules;
Best best_of_all_orders(const Game& game, const Rules& rules);  // These are in search.cpp.
bool is_one_order(const Plan& plan, const Rules& rules);

struct Rules {
  /// One order serves for the whole game, and player 1 is fourth in it.
  Best (*choose)(const Game&, const Rules&) = best_of_all_orders;
  bool (*allows)(const Plan&, const Rules&) = is_one_order;
  Fixed fixed{0, 3};

  /// On a hit every runner goes forward that many bases, and then so does the batter.
  Outcome (*move_runners)(Bases, int hit) = [](Bases bases, int hit) {
    return settled(bases << hit);
  };
  Outcome (*move_batter)(int hit) = [](int hit) { return settled(base(hit)); };

  /// An inning starts with empty bases, and with the batter whose turn has come.
  Bases (*bases_at_start)(Bases left) = [](Bases) { return Bases{}; };
  int (*leadoff)(int next_slot) = [](int next_slot) { return next_slot; };
};

/// Every outcome, by the result and then the bases. A search looks up millions.
using Outcomes = std::array<std::array<Outcome, on_base + 2>, home_run + 1>;

inline Outcomes outcomes_of(const Rules& rules) {
  Outcomes outcomes;
  for (Bases bases = 0; bases <= on_base; bases += base(1)) {
    outcomes[out][bases] = {bases, 0};
    for (int hit = 1; hit <= home_run; ++hit) {
      const Outcome runners = rules.move_runners(bases, hit);
      const Outcome batter = rules.move_batter(hit);
      outcomes[hit][bases] = {runners.bases | batter.bases, runners.runs + batter.runs};
    }
  }
  return outcomes;
}

inline State next_inning(State state, const Rules& rules) {
  return {rules.leadoff(state.slot), 0, rules.bases_at_start(state.bases), state.score};
}

inline void bat(State& state, int result, const Outcomes& outcomes) {
  const Outcome outcome = outcomes[result][state.bases];
  state.slot = state.slot + 1 == players ? 0 : state.slot + 1;
  state.outs += result == out ? 1 : 0;
  state.bases = outcome.bases;
  state.score += outcome.runs;
}

/// The plan of a program that changes the order lists one order after another.
inline int batter_in(const Plan& plan, int inning, int slot) {
  return plan[(inning * players + slot) % plan.size()];
}

inline long long play(const Game& game, const Plan& plan, const Rules& rules, Trace<Step>& trace) {
  const Outcomes outcomes = outcomes_of(rules);
  State state;
  trace.step([&] { return Step{Phase::start, 0, state}; });
  for (int inning = 0; inning < std::ssize(game); ++inning) {
    if (inning > 0) {
      state = next_inning(state, rules);
      trace.step([&] { return Step{Phase::new_inning, inning, state}; });
    }
    while (state.outs < 3) {
      const int batter = batter_in(plan, inning, state.slot);
      bat(state, game[inning][batter], outcomes);
      trace.step([&] { return Step{Phase::batting, inning, state, batter}; });
    }
  }
  return state.score;
}

using Play = PlayOf<Game, Rules, Step>;

inline void name_events(const Play& play, int turn, Observer& seen) {
  const Step& step = play.steps[turn];
  const bool is_new_inning = step.phase == Phase::new_inning;
  const State& before = play.steps[std::max(turn - 1, 0)].state;
  const int result = step.phase == Phase::batting ? play.input[step.inning][step.batter] : out;
  seen.event(
      {"an inning before the last leaves runners on base", "주자를 남긴 채 다음 이닝으로 넘어가는"},
      is_new_inning && before.bases != 0);
  seen.event({"an inning ends in the middle of the order, and another follows",
              "타순의 중간에서 다음 이닝으로 넘어가는"},
             is_new_inning && before.slot != 0);
  seen.event({"a player bats twice in one inning", "한 이닝에 타순이 한 바퀴 넘게 도는"},
             step.phase == Phase::batting && turn > players &&
                 play.steps[turn - players - 1].inning == step.inning);
  seen.event({"a home run is hit with runners on base", "주자가 있을 때 홈런이 나오는"},
             result == home_run && before.bases != 0);
  seen.event({"a runner goes forward and stays on base", "주자가 진루하고도 루에 남는"},
             result != out && settled(before.bases << result).bases != 0);
}

inline void observe(const Play& play, int turn, Observer& seen) {
  constexpr std::array<Name, 3> phases{
      {start_phase, {"an inning starts", "이닝 시작"}, {"a player bats", "타격"}}};
  const Step& step = play.steps[turn];
  Grid<int> results(static_cast<int>(play.input.size()), players);
  for (const Cell cell : results.cells()) results[cell] = play.input[cell.row][cell.column];
  const auto runners_on = [&](int number) { return step.state.bases >> number & 1U; };
  seen.phase(phases[static_cast<int>(step.phase)]);
  seen.grid({"the player's result", "선수의 결과"}, results);
  seen.number({"the inning", "이닝"}, step.inning + 1);
  seen.number({"the next batter's place in the order", "다음 타자의 타순"}, step.state.slot + 1);
  seen.number({"the number of outs", "아웃의 수"}, step.state.outs);
  seen.numbers({"the list of runners on first, second and third", "1루, 2루, 3루의 주자 수"},
               std::array{runners_on(1), runners_on(2), runners_on(3)});
  seen.number({"the score", "점수"}, step.state.score);
  name_events(play, turn, seen);
}

}  // namespace bestplay::baseball
