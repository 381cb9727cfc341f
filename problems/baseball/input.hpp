#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "kit/schema/input_builder.hpp"

namespace bestplay::baseball {

inline constexpr int players = 9;
inline constexpr int out = 0;
inline constexpr int home_run = 4;

/// By player, from 0: an out, or the bases that the hit is worth.
using Inning = std::array<int, players>;
using Game = std::vector<Inning>;

inline Game input_of(const Values& values) {
  const Grid<int> results = values.table("results");
  Game game(results.rows());
  for (const Cell cell : results.cells()) game[cell.row][cell.column] = results[cell];
  return game;
}

inline std::optional<Cell> endless_inning(const Values& values) {
  const Game game = input_of(values);
  for (int row = 0; row < std::ssize(game); ++row)
    if (std::ranges::count(game[row], out) == 0) return Cell{row, 0};
  return std::nullopt;
}

/// Player p gets the results in column `column_of[p]`.
inline void write(const Game& game, const Inning& column_of, InputBuilder& builder) {
  builder.set("N", std::ssize(game));
  builder.fill("results", [&](Cell cell) { return game[cell.row][column_of[cell.column]]; });
}

/// There are `kinds` kinds of player. Players of one kind make an input quick to search.
inline auto games(int least, int most, int kinds, double outs) {
  return [=](InputBuilder& builder) {
    Random& random = builder.random;
    Game game(random.between(least, most));
    for (Inning& inning : game) {
      for (int& result : inning) result = random.chance(outs) ? out : random.between(1, home_run);
      inning[random.between(0, kinds - 1)] = out;
    }
    Inning column_of{};
    for (int player = 0; player < players; ++player) column_of[player] = player % kinds;
    random.shuffle(column_of);
    write(game, column_of, builder);
  };
}

/// With one out in an inning, everyone bats three times in it. Only players 1 to 3 make outs.
inline auto longest_innings(int weakest_hit) {
  return [=](InputBuilder& builder) {
    Game game(50);
    for (Inning& inning : game) {
      for (int& result : inning) result = builder.random.between(weakest_hit, home_run);
      inning[builder.random.between(0, 2)] = out;
    }
    write(game, {0, 1, 2, 3, 4, 3, 4, 3, 4}, builder);
  };
}

/// Only the order that takes these columns as 2, 3, 4, 1, 5, 6, 7, 8, 9 scores the most.
inline auto one_best_order(const Inning& column_of) {
  return [=](InputBuilder& builder) {
    const Game game{{0, 2, 3, 4, 2, 3, 3, 3, 0},
                    {3, 4, 0, 0, 3, 3, 0, 1, 0},
                    {3, 0, 0, 0, 1, 0, 3, 1, 0},
                    {1, 2, 4, 1, 4, 1, 4, 0, 0},
                    {1, 0, 0, 3, 4, 0, 1, 0, 3}};
    write(game, column_of, builder);
  };
}

inline void add_to_schema(Schema& schema) {
  schema.require(
      "results",
      {"In every inning some player is out.", "이닝마다 아웃되는 선수가 적어도 한 명 있습니다."},
      endless_inning, "all(0 in row for row in results)");

  schema.shape("weak", {"mostly outs", "대부분 아웃"}, games(2, 3, 5, 0.55));
  schema.shape("strong", {"long innings", "긴 이닝"}, games(2, 2, 4, 0.1));
  schema.shape("mixed", {"three or four innings", "3~4이닝"}, games(3, 4, 4, 0.3));
  schema.shape("varied", {"nine different players", "서로 다른 아홉 선수"}, games(2, 2, 9, 0.5));
  schema.shape("long", {"up to 9 innings", "9이닝 이하"}, games(5, 9, 3, 0.2));
  schema.landmark("nothing but outs", games(2, 2, 1, 1));
  schema.landmark("only the first order is best", one_best_order({0, 1, 2, 3, 4, 5, 6, 7, 8}));
  schema.landmark("only the last order is best", one_best_order({0, 8, 7, 6, 5, 4, 3, 2, 1}));
  schema.landmark("the highest score: home runs, and one out in each inning",
                  longest_innings(home_run));
  schema.landmark("50 innings with one out each, and hits of every kind", longest_innings(1));
}

}  // namespace bestplay::baseball
