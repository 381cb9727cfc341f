#include <thread>

#include "castle/fast/solvers.hpp"
#include "support/test.hpp"

namespace bestplay::castle {
namespace {

/// Plain keeps the first best placement in dictionary order, so the plans must agree too.
bool every_path_equals_plain(const Game& game) {
  static const std::vector<VectorPath> paths = supported_vector_paths();
  const Solution plain = solve(game, {.method = Method::plain});
  for (const VectorPath path : paths) {
    const Solution fast = solve_contest(game, path);
    if (fast.score != plain.score || fast.archers != plain.archers) return false;
  }
  return score(game, plain.archers) == plain.score;
}

void expect_agreement_on_every_board(int rows, int columns) {
  for (unsigned cells = 0; cells < 1U << rows * columns; ++cells) {
    Game game{Board(rows, columns)};
    for (int row = 0; row < rows; ++row) {
      game.board.bits(row)[0] = cells >> row * columns & ((1U << columns) - 1);
    }
    // No cell is farther than rows + columns - 1, so a longer range changes nothing.
    for (game.range = 1; game.range < rows + columns; ++game.range) {
      ASSERT_TRUE(every_path_equals_plain(game)) << as_input(game);
    }
  }
}

TEST(CastleSolve, KnownAnswers) {
  const Board mixed({"011001", "100110", "001011", "110000", "010101", "100010"});
  const std::vector<std::pair<Game, int>> known{
      {{Board({"1001", "1100", "0111"}), 1}, 6},
      {{Board({"010011", "000000", "101001", "000100"}), 2}, 7},
      {{mixed, 1}, 9},
      {{mixed, 2}, 15}};
  for (const auto& [game, best] : known) {
    EXPECT_EQ(solve(game).score, best);
    EXPECT_TRUE(every_path_equals_plain(game));
  }
}

TEST(CastleSolve, FastEqualsPlainOnEverySmallBoard) {
  expect_agreement_on_every_board(3, 3);
  expect_agreement_on_every_board(3, 4);
  expect_agreement_on_every_board(4, 3);
}

TEST(CastleSolveSlow, FastEqualsPlainOnEveryFourByFourBoard) {
  expect_agreement_on_every_board(4, 4);
}

TEST(CastleSolveHeavy, FastEqualsPlainOnEveryContestShapeAndRange) {
  Random random(1);
  for (int rows = 1; rows <= 15; ++rows) {
    for (int columns = 3; columns <= 15; ++columns) {
      for (int range = 1; range <= 10; ++range) {
        const Game game = random_castle(random, rows, columns, range, random.between(1, 19) / 20.0);
        ASSERT_TRUE(every_path_equals_plain(game)) << as_input(game);
      }
    }
  }
}

TEST(CastleSolve, FastEqualsPlainOnFullSizeBoards) {
  Random random(3);
  for (int round = 0; round < 20; ++round) {
    const Game game = random_contest_castle(random);
    ASSERT_TRUE(every_path_equals_plain(game)) << as_input(game);
  }
}

TEST(CastleSolve, ThreadsGetTheSamePlans) {
  const auto solve_all = [] {
    Random random(2);
    std::vector<std::vector<int>> plans(200);
    for (auto& plan : plans) plan = solve(random_contest_castle(random)).archers;
    return plans;
  };
  const auto alone = solve_all();
  std::vector<std::jthread> threads(8);
  for (auto& thread : threads) thread = std::jthread([&] { EXPECT_EQ(solve_all(), alone); });
}

}  // namespace
}  // namespace bestplay::castle
