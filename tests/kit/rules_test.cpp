// The pieces of rules that problems share, each against a plainer way to the same result.
#include "base/random.hpp"
#include "kit/rules/bfs.hpp"
#include "kit/rules/block.hpp"
#include "kit/rules/offset.hpp"
#include "kit/rules/path.hpp"
#include "kit/rules/pushes.hpp"
#include "kit/rules/regions.hpp"
#include "support/test.hpp"

namespace bestplay {
namespace {

Grid<int> grid_of_digits(Random& random, int highest) {
  const int rows = random.between(1, 6);
  Grid<int> grid(rows, random.between(1, 6));
  for (int& value : grid.values()) value = random.between(0, highest);
  return grid;
}

Cell any_cell_of(const Grid<int>& grid, Random& random) {
  return grid.cell_at(random.between(0, grid.rows() * grid.columns() - 1));
}

TEST(SharedRules, ABlockTurnsClockwiseAndLeavesTheRest) {
  Grid<int> grid(2, 3);
  grid.values() = {1, 2, 3, 4, 5, 6};
  const Block block{{0, 1}, 2};
  EXPECT_THAT(with_block_turned(grid, block).values(), testing::ElementsAre(1, 5, 2, 4, 6, 3));
  EXPECT_THAT(with_block_turned(grid, block, 3).values(), testing::ElementsAre(1, 3, 6, 4, 2, 5));
  EXPECT_EQ(block.turned({1, 0}), (Cell{1, 0}));
}

TEST(SharedRules, EdgesWrapBothWays) {
  const Grid<int> grid(3, 4);
  EXPECT_EQ(wrapped_into(grid, Cell{0, 3} + diagonals[0]), (Cell{2, 0}));
  EXPECT_EQ(wrapped_into(grid, Cell{1, 1} + offset_of(Heading::west) * 9), (Cell{1, 0}));
}

TEST(SharedRules, ARegionIsWhatASearchReaches) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Grid<int> grid = grid_of_digits(random, 1);
    const Cell start = any_cell_of(grid, random);
    const Grid<int> distances =
        distances_from(grid, start, [&](Cell cell) { return grid[cell] == grid[start]; });
    const auto [number_of, sizes] = regions_of(grid);
    for (const Cell cell : grid.cells())
      ASSERT_EQ(number_of[cell] == number_of[start], distances[cell] != unreachable);
    ASSERT_EQ(sizes[number_of[start]], std::ranges::count(number_of.values(), number_of[start]));
  }
}

TEST(SharedRules, APathTakesTheFirstPreferredStepThatComesNearer) {
  Random random(1);
  const std::vector<std::vector<Heading>> orders = every_order_of_headings();
  for (int round = 0; round < 500; ++round) {
    Grid<int> grid = grid_of_digits(random, 3);
    const Cell start = any_cell_of(grid, random);
    const Cell goal = any_cell_of(grid, random);
    grid[start] = grid[goal] = 1;
    Preference preference;
    std::ranges::copy(random.pick(orders), preference.begin());
    const auto is_open = [&](Cell cell) { return grid.contains(cell) && grid[cell] != 0; };
    const auto path = shortest_path(grid, start, goal, preference, [&](Cell at, Heading way) {
      return is_open(at + way) ? std::optional(at + way) : std::nullopt;
    });
    const Grid<int> left = distances_from(grid, goal, is_open);
    ASSERT_EQ(path ? std::ssize(*path) : unreachable, left[start]);
    for (Cell at = start; const Cell next : path.value_or(std::vector<Cell>())) {
      const auto comes_nearer = [&](Heading way) {
        return is_open(at + way) && left[at + way] == left[at] - 1;
      };
      ASSERT_EQ(next, at + *std::ranges::find_if(preference, comes_nearer));
      at = next;
    }
  }
}

TEST(SharedRules, APieceThatTwoOthersPushMovesOnce) {
  const std::vector<std::vector<int>> in_the_way{{1, 2}, {3}, {3, 0}, {}, {0}};
  EXPECT_THAT(chain_of_pushes(0, [&](int piece) { return in_the_way[piece]; }),
              testing::ElementsAre(0, 1, 2, 3));
}

}  // namespace
}  // namespace bestplay
