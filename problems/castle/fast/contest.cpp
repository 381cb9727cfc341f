// Plays all 455 placements of a contest board at once, one to a bit of a vector.
#include <algorithm>
#include <array>
#include <type_traits>

#include "castle/fast/ceiling.hpp"
#include "castle/fast/solvers.hpp"
#include "castle/fast/volley.hpp"
#include "castle/rules.hpp"
#include "kit/rules/choices.hpp"

namespace bestplay::castle {
namespace {

constexpr int side = contest_max_side;

struct ContestPlacements {
  int count = 0;
  /// By lane, in dictionary order, so the lowest best lane is the leftmost best placement.
  std::array<std::array<std::int8_t, contest_archers>, LaneBlock::lanes> columns{};
  std::array<LaneBlock, side> with_archer_in{};
  std::array<LaneBlock, side + 1> within_width{};
};

constexpr ContestPlacements contest_placements = [] {
  ContestPlacements all;
  std::array archers{0, 1, 2};
  for (bool more = true; more; more = next_combination(archers, side)) {
    const int lane = all.count++;
    for (int archer = 0; archer < contest_archers; ++archer) {
      all.columns[lane][archer] = static_cast<std::int8_t>(archers[archer]);
      all.with_archer_in[archers[archer]].set(lane);
    }
    for (int width = archers.back() + 1; width <= side; ++width) all.within_width[width].set(lane);
  }
  return all;
}();

struct BestLane {
  int survivors = side * side + 1;
  int lane = 0;
};

/// The rows that `fire_volley` works on, on the stack. Each vector is written before it is read.
template <class Lanes>
struct ContestField {
  using Row = std::array<Lanes, side + 1>;
  std::array<Row, side + 1> rows;  // The first is empty, and stands for all above the board.
  std::array<Row, contest_max_range + 1> reach;
  int wall;

  static constexpr int width() { return side; }
  [[gnu::always_inline]] Lanes* alive_at(int depth) {
    return rows[std::max(wall - depth + 1, 0)].data();
  }
  [[gnu::always_inline]] Lanes* reach_within(int distance) { return reach[distance].data(); }
};

template <class Lanes>
[[gnu::always_inline]] inline BestLane play_slice(const Game& game, int first_lane) {
  const auto playing =
      slice<Lanes>(contest_placements.within_width[game.board.columns()], first_lane);
  if (!any(playing)) return {};
  std::array<Lanes, side> archers;
  for (int column = 0; column < side; ++column) {
    archers[column] = playing & slice<Lanes>(contest_placements.with_archer_in[column], first_lane);
  }
  ContestField<Lanes> field;
  const std::array<Lanes, 2> presence{filled<Lanes>(0), filled<Lanes>(1)};
  for (int row = -1; row < game.board.rows(); ++row) {
    const std::uint64_t enemies = row < 0 ? 0 : game.board.bits(row)[0];
#pragma GCC unroll 16
    for (int column = 0; column <= side; ++column) {
      field.rows[row + 1][column] = presence[enemies >> column & 1];
    }
  }
  LaneCounter<Lanes, 8> survivors;
  const int range = game.range;
  for (field.wall = game.board.rows(); field.wall > 0; --field.wall) {
    std::array<Lanes, side> arrows;
    fire_volley(field, archers.data(), arrows.data(), find_reach(field, archers.data(), range));
    survivors.add_batch(field.alive_at(1));
  }
  const int lane = survivors.lowest_lane(playing);
  return {survivors[lane], first_lane + lane};
}

/// Slices in order, until one reaches the ceiling: a later one could only tie, farther right.
template <class Lanes>
[[gnu::always_inline]] inline BestLane play_slices(const Game& game, int fewest_possible) {
  BestLane best;
  for (int lane = 0; lane < contest_placements.count && best.survivors > fewest_possible;
       lane += lane_count<Lanes>) {
    const BestLane found = play_slice<Lanes>(game, lane);
    if (found.survivors < best.survivors) best = found;
  }
  return best;
}

struct ContestKernel {
  const Game& game;

  template <class Widest>
  [[nodiscard, gnu::always_inline]] Solution run() const {
    int enemies = 0;  // Counted here, where there is an instruction for it.
    for (int row = 0; row < game.board.rows(); ++row)
      enemies += std::popcount(game.board.bits(row)[0]);
    const int ceiling = score_ceiling(game);
    // The width affects speed alone. Narrow slices stop sooner, and on a crowded board the first
    // one nearly always reaches the ceiling. AVX-512 is fastest here at half its width.
    using Lanes = std::conditional_t<(lane_count<Widest> > 256), Lanes256, Widest>;
    const bool crowded = ceiling == contest_archers * game.board.rows() &&
                         enemies * std::min(game.range, 4) >= 22 * game.board.rows();
    const BestLane best = crowded ? play_slices<Lanes128>(game, enemies - ceiling)
                                  : play_slices<Lanes>(game, enemies - ceiling);
    const auto& columns = contest_placements.columns[best.lane];
    const int removed = enemies - best.survivors;
    return {removed, true, removed, {columns.begin(), columns.end()}};
  }
};

}  // namespace

bool fits_contest_solver(const Game& game) {
  return game.archers == contest_archers && game.board.rows() <= side &&
         game.board.columns() <= side && game.range <= contest_max_range;
}

Solution solve_contest(const Game& game, VectorPath path) {
  return run_on(path, ContestKernel{game});
}

}  // namespace bestplay::castle
