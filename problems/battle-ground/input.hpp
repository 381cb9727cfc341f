#pragma once

#include <numeric>

#include "kit/rules/heading.hpp"
#include "kit/schema/input_builder.hpp"

namespace bestplay::battle_ground {

struct Player {
  Cell at;
  Heading heading;
  int ability;
  int gun = 0;  ///< Its power, or 0 for none.
  int points = 0;

  [[nodiscard]] int strength() const { return ability + gun; }
};

struct Game {
  Grid<int> guns;
  int rounds;
  std::vector<Player> players{};
};

inline Game input_of(const Values& values) {
  Game game{values.table("guns"), values["k"]};
  const Grid<int> table = values.table("players");
  for (int row = 0; row < table.rows(); ++row) {
    const auto item = [&](int column) { return table[{row, column}]; };
    game.players.push_back({{item(0) - 1, item(1) - 1}, headings[item(2)], item(3)});
  }
  return game;
}

/// The first player's line that repeats an earlier one in all these columns.
inline std::optional<Cell> first_repeat(const Values& values, std::initializer_list<int> columns) {
  const Grid<int> table = values.table("players");
  for (int row = 0; row < table.rows(); ++row) {
    for (int earlier = 0; earlier < row; ++earlier) {
      const auto agree = [&](int at) { return table[{row, at}] == table[{earlier, at}]; };
      if (std::ranges::all_of(columns, agree)) return Cell{row, *columns.begin()};
    }
  }
  return std::nullopt;
}

inline std::optional<Cell> start_on_a_gun(const Values& values) {
  const Game game = input_of(values);
  for (int row = 0; row < std::ssize(game.players); ++row) {
    if (game.guns[game.players[row].at] != 0) return Cell{row, 0};
  }
  return std::nullopt;
}

inline std::vector<int> shuffled_below(int limit, Random& random) {
  std::vector<int> numbers(limit);
  std::iota(numbers.begin(), numbers.end(), 0);
  random.shuffle(numbers);
  return numbers;
}

inline void clear_starting_cells(Values& values) {
  const Grid<int> players = values.table("players");
  Grid<Value>& guns = values.cells("guns");
  for (int row = 0; row < players.rows(); ++row) {
    const Cell start{players[{row, 0}] - 1, players[{row, 1}] - 1};
    if (guns.contains(start)) guns[start] = 0;
  }
}

struct Span {
  int least;
  int most;
};

/// `armed` per cent of the cells have a gun. `ablest` is no less than the most players.
inline auto games(Span side, Span players, Span rounds, int armed, int strongest, int ablest) {
  return [=](InputBuilder& builder) {
    Random& random = builder.random;
    const int n = builder.pick("n", side.least, side.most);
    builder.pick("m", players.least, std::min(players.most, n * n));
    builder.pick("k", rounds.least, rounds.most);
    builder.fill("guns", [&](Cell) {
      return random.chance(armed / 100.0) ? random.between(1, strongest) : 0;
    });
    const std::vector<int> starts = shuffled_below(n * n, random);
    const std::vector<int> abilities = shuffled_below(ablest, random);
    builder.fill("players", [&](Cell place) {
      const int start = starts[place.row];
      return std::array{start / n + 1, start % n + 1, random.between(0, 3),
                        abilities[place.row] + 1}[place.column];
    });
    clear_starting_cells(builder.values);
  };
}

inline void add_to_schema(Schema& schema) {
  schema.require(
      "players", {"No two players start in one cell.", "처음에 플레이어의 위치는 모두 다릅니다."},
      [](const Values& values) { return first_repeat(values, {0, 1}); },
      "len({(row[0], row[1]) for row in players}) == m");
  schema.require(
      "players", {"No two players have the same ability.", "플레이어의 능력치는 모두 다릅니다."},
      [](const Values& values) { return first_repeat(values, {3}); },
      "len({row[3] for row in players}) == m");
  schema.require("players", {"No player starts on a gun.", "플레이어의 처음 칸에는 총이 없습니다."},
                 start_on_a_gun, "all(guns[row[0] - 1][row[1] - 1] == 0 for row in players)");
  schema.keep_in_step(clear_starting_cells);
  schema.shape("tiny", {"up to 3 x 3", "3 x 3 이하"}, games({2, 3}, {2, 4}, {1, 8}, 80, 20, 9));
  schema.shape("ties", {"weak guns and like abilities", "약한 총과 비슷한 능력치"},
               games({3, 4}, {3, 6}, {3, 12}, 90, 4, 6));
  schema.shape("crowded", {"many players that block each other", "플레이어가 많아 길이 자주 막힘"},
               games({3, 5}, {6, 14}, {2, 10}, 90, 99, 30));
  schema.shape("roomy", {"a larger grid, for many rounds", "더 큰 격자와 많은 라운드"},
               games({6, 10}, {8, 30}, {10, 40}, 60, 100'000, 100));
  schema.landmark("one player alone", games({2, 2}, {1, 1}, {5, 5}, 100, 9, 9));
  schema.landmark("a player in every cell", games({5, 5}, {25, 25}, {20, 20}, 0, 1, 100));
  schema.landmark("the most players and rounds, on the largest grid",
                  games({20, 20}, {30, 30}, {500, 500}, 100, 100'000, 100));
  schema.landmark("the most players and rounds, on a grid that barely holds them",
                  games({6, 6}, {30, 30}, {500, 500}, 100, 100'000, 100));
}

}  // namespace bestplay::battle_ground
