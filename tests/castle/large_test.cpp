#include "baselines.hpp"
#include "castle/fast/large/squads.hpp"
#include "castle/fast/skirmish.hpp"
#include "castle/fast/solvers.hpp"
#include "castle/rules.hpp"
#include "support/test.hpp"

namespace bestplay::castle {
namespace {

Solution solve_on(VectorPath path, const Game& game, const Options& options = {}) {
  SearchBudget budget(options);
  return solve_large(game, path, budget);
}

void expect_honest(const Game& game, const Solution& found, int optimum) {
  EXPECT_EQ(score(game, found.archers), found.score) << as_input(game);
  EXPECT_GE(found.upper_bound, optimum) << game.archers << " archers, " << as_input(game);
  EXPECT_EQ(found.optimal, found.score == found.upper_bound) << as_input(game);
}

/// Any range, and often a gap of empty rows before the wall.
Game distant_castle(Random& random, int most_rows, int most_columns) {
  const int rows = random.between(1, most_rows);
  const int columns = random.between(1, most_columns);
  const int range = random.chance(0.2) ? INT_MAX : random.between(1, rows + columns);
  const double density = std::array{0.01, 0.05, 0.3, 1.0}[random.between(0, 3)];
  Game game = random_castle(random, rows, columns, range, density, 1);
  for (int row = random.between(1, 2 * rows); row < rows; ++row)
    std::ranges::fill(game.board.bits(row), 0);
  return game;
}

/// Distinct columns, in no order.
Plan random_squad(Random& random, const Game& game, int most_archers) {
  const int size = random.between(1, std::min(most_archers, game.board.columns()));
  Plan squad;
  while (std::ssize(squad) < size) {
    const int column = random.between(0, game.board.columns() - 1);
    if (std::ranges::count(squad, column) == 0) squad.push_back(column);
  }
  return squad;
}

Skirmish played_out(const Game& game, std::span<const int> squad) {
  Skirmish skirmish(game, squad);
  while (!skirmish.is_over()) skirmish.play_turn();
  return skirmish;
}

TEST(CastleLarge, ASkirmishEqualsTheRules) {
  Random random(4);
  for (int round = 0; round < 1000; ++round) {
    const Game game = distant_castle(random, 16, round % 10 == 0 ? 140 : 16);
    const Plan squad = random_squad(random, game, round % 10 == 0 ? max_archers : 5);
    int lead_shots = 0;
    const Rules rules;
    const Aim by_the_rules = rules.aim(game, rules);
    const Aim counting = [&](const Board& enemies, int wall, int column) {
      const std::optional<Cell> target = by_the_rules(enemies, wall, column);
      lead_shots += target && column == squad.front() ? 1 : 0;
      return target;
    };
    Board enemies = game.board;
    Trace<Turn> trace;
    const int kills = play_out({enemies, squad, counting, rules}, size_of(game), trace);
    const Skirmish skirmish = played_out(game, squad);
    ASSERT_EQ(skirmish.kills(), kills) << as_input(game);
    ASSERT_EQ(skirmish.shots_from(squad.front()), lead_shots) << as_input(game);
  }
}

// Few squads are played one by one, and many in lanes.
TEST(CastleLarge, ABatchEqualsItsSkirmishesAtAnyRange) {
  Random random(5);
  const Options options;
  const SearchBudget budget(options);
  for (int round = 0; round < 150; ++round) {
    const Game game = distant_castle(random, 90, 30);
    Squads squads;
    for (int left = random.between(1, round % 2 == 0 ? 8 : LaneBlock::lanes); left > 0; --left)
      squads.add(random_squad(random, game, 4));
    const Arena arena(game, random.pick(supported_vector_paths()), budget, budget.memory());
    const std::vector<int> kills = arena.kills(squads);
    const std::vector<int> shots = arena.shots_of_leads(squads);
    const int most = std::ranges::max(kills);
    ASSERT_EQ(std::ranges::max(arena.kills(squads, most)), most) << as_input(game);
    for (int squad = 0; squad < squads.size(); ++squad) {
      const Skirmish alone = played_out(game, squads[squad]);
      ASSERT_EQ(kills[squad], alone.kills()) << as_input(game);
      ASSERT_EQ(shots[squad], alone.shots_from(squads[squad].front())) << as_input(game);
    }
  }
}

TEST(CastleLarge, EqualsPlainWhenTheEnemiesAreFar) {
  Random random(6);
  for (int round = 0; round < 100; ++round) {
    Game game = distant_castle(random, 70, 8);
    game.archers = random.between(1, game.board.columns());
    const Solution fast = solve_on(random.pick(supported_vector_paths()), game);
    ASSERT_TRUE(fast.optimal) << as_input(game);
    expect_honest(game, fast, solve(game, {.method = Method::plain}).score);
  }
}

TEST(CastleLarge, EqualsPlainOnRandomBoardsAndCounts) {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    const int columns = random.between(1, 10);
    const int range = random.chance(0.05) ? INT_MAX : random.between(1, 5);
    const Game game = random_castle(random, random.between(1, 7), columns, range,
                                    random.between(1, 9) / 10.0, random.between(1, columns));
    const Solution fast = solve_on(random.pick(supported_vector_paths()), game);
    ASSERT_TRUE(fast.optimal) << as_input(game);
    expect_honest(game, fast, solve(game, {.method = Method::plain}).score);
  }
}

TEST(CastleLargeHeavy, EqualsTheRingWalkOnWideAndTallBoards) {
  Random random(2);
  for (int round = 0; round < 300; ++round) {
    const int archers = random.between(2, 6);
    const int columns = random.between(8, std::array{300, 70, 32, 22, 18}[archers - 2]);
    const Game game = random_castle(random, random.between(1, 40), columns, random.between(1, 8),
                                    random.between(1, 30) / 100.0, archers);
    const int optimum = baseline::ring_walk(game);
    for (const VectorPath path : supported_vector_paths()) {
      const Solution fast = solve_on(path, game, {.threads = 1 + round % 2});
      ASSERT_TRUE(fast.optimal) << as_input(game);
      expect_honest(game, fast, optimum);
    }
  }
}

TEST(CastleLarge, EveryBoundOnTheWayIsTrue) {
  Random random(3);
  for (int round = 0; round < 8; ++round) {
    const Game game = random_castle(random, 40, 30, 4, 0.15, 5);
    const int optimum = solve(game, {.threads = 1}).score;
    EXPECT_EQ(solve(game, {.threads = 2}).score, optimum);
    expect_honest(game, solve(game, stopping_after(round, optimum)), optimum);
    expect_honest(game, solve(game, {.memory_limit = 2000 << round}), optimum);
    expect_honest(game, solve(game, {.time_limit = std::chrono::microseconds(100 * round)}),
                  optimum);
    expect_honest(game,
                  solve(game, {.method = Method::plain, .time_limit = std::chrono::seconds(0)}),
                  optimum);
  }
}

}  // namespace
}  // namespace bestplay::castle
