#include "baselines.hpp"
#include "support/test.hpp"

namespace bestplay::yut {
namespace {

Game random_small_game(Random& random) {
  const int pieces = random.between(1, 5);
  Game game =
      random_yut(random, random.between(0, pieces > 3 ? 7 : 11), pieces, random.between(1, 7));
  if (random.chance(0.8)) {
    const int squares = random.chance(0.1) ? max_squares : random.between(0, 12);
    game.board =
        random_yut_board(random, squares, random.pick(std::array{0, 1, 40, max_square_score}));
  }
  return game;
}

void expect_honest(const Game& game, const Solution& found, int optimum) {
  EXPECT_EQ(score(game, found.plan()), found.score) << as_input(game);
  EXPECT_GE(found.upper_bound, optimum) << as_input(game);
  EXPECT_EQ(found.optimal, found.score == found.upper_bound) << as_input(game);
}

TEST(YutLarge, EqualsPlainOnRandomBoardsAndCounts) {
  Random random(1);
  for (int round = 0; round < 600; ++round) {
    const Game game = random_small_game(random);
    const int optimum = solve(game, {.method = Method::plain}).score;
    const Solution fast = solve(game);
    ASSERT_TRUE(fast.optimal) << round;
    expect_honest(game, fast, optimum);
  }
}

TEST(YutLargeHeavy, EqualsAHashMapOfEveryStateOnLongGames) {
  Random random(2);
  for (int round = 0; round < 40; ++round) {
    const Game game =
        random_yut(random, random.between(11, 45), random.between(2, 4), random.between(2, 6));
    EXPECT_EQ(solve(game).score, baseline::layered_hash_map(game)) << as_input(game);
  }
}

TEST(YutLarge, EveryBoundOnTheWayIsTrue) {
  Random random(3);
  for (int round = 0; round < 6; ++round) {
    const Game game = random_yut(random, 24, 5);
    const int optimum = solve(game).score;
    expect_honest(game, solve(game, stopping_after(round, optimum)), optimum);
    expect_honest(game, solve(game, {.memory_limit = 1000 << round}), optimum);
    expect_honest(game, solve(game, {.time_limit = std::chrono::microseconds(200 * round)}),
                  optimum);
    std::stop_source stop;
    stop.request_stop();
    expect_honest(game, solve(game, {.method = Method::plain, .stop = stop.get_token()}), optimum);
  }
}

TEST(YutLarge, ThePlanDoesNotDependOnTheThreadCount) {
  Random random(4);
  const Game game = random_yut(random, 40, 10);
  const Solution alone = solve(game, {.threads = 1, .memory_limit = 6 << 20});
  const Solution together = solve(game, {.threads = 2, .memory_limit = 6 << 20});
  EXPECT_EQ(alone.moves, together.moves);
  EXPECT_EQ(alone.upper_bound, together.upper_bound);
}

}  // namespace
}  // namespace bestplay::yut
