#pragma once

#include "kit/schema/input_builder.hpp"

namespace bestplay::rudolph_rebellion {

/// A line of the input.
struct Listing {
  int number;  ///< From 1.
  Cell at;     ///< From 0.
};

struct Game {
  int side;
  int turns;
  int c;  ///< Rudolph's strength.
  int d;  ///< A Santa's strength.
  Cell rudolph;
  std::vector<Listing> santas{};
};

inline Game input_of(const Values& values) {
  Game game{
      values["N"], values["M"], values["C"], values["D"], {values["Rr"] - 1, values["Rc"] - 1}};
  const Grid<int> table = values.table("santas");
  for (int row = 0; row < table.rows(); ++row)
    game.santas.push_back({table[{row, 0}], {table[{row, 1}] - 1, table[{row, 2}] - 1}});
  return game;
}

inline std::optional<Cell> misnumbered_santa(const Values& values) {
  const Game game = input_of(values);
  std::vector<char> used(game.santas.size());
  for (int row = 0; const auto& [number, at] : game.santas) {
    if (number > std::ssize(used) || std::exchange(used[number - 1], 1) != 0) return Cell{row, 0};
    ++row;
  }
  return std::nullopt;
}

inline std::optional<Cell> santa_in_taken_cell(const Values& values) {
  const Game game = input_of(values);
  Grid<char> taken(game.side, game.side);
  taken[game.rudolph] = 1;
  for (int row = 0; const auto& [number, at] : game.santas) {
    if (std::exchange(taken[at], 1) != 0) return Cell{row, 1};
    ++row;
  }
  return std::nullopt;
}

inline void write(const Game& game, InputBuilder& builder) {
  builder.set("N", game.side);
  builder.set("M", game.turns);
  builder.set("P", std::ssize(game.santas));
  builder.set("C", game.c);
  builder.set("D", game.d);
  builder.set("Rr", game.rudolph.row + 1);
  builder.set("Rc", game.rudolph.column + 1);
  builder.fill("santas", [&](Cell place) {
    const auto& [number, at] = game.santas[place.row];
    return std::array{number, at.row + 1, at.column + 1}[place.column];
  });
}

/// Places Rudolph and up to `count` Santas, in a random order, `margin` cells or more from the
/// edge.
inline Game peopled(Game game, int count, int margin, Random& random) {
  Grid<char> taken(game.side, game.side);
  const auto line = [&] { return random.between(margin, game.side - margin - 1); };
  game.rudolph = {line(), line()};
  taken[game.rudolph] = 1;
  for (int tries = 0; tries < 2 * count && std::ssize(game.santas) < count; ++tries) {
    const Cell at{line(), line()};
    if (std::exchange(taken[at], 1) != 0) continue;
    const int number = static_cast<int>(game.santas.size()) + 1;
    game.santas.push_back({number, at});
    std::swap(game.santas.back(), game.santas[random.between(0, number - 1)]);
  }
  return game;
}

/// The limits are upper ones.
inline auto games(int side, int santas, int strength, int turns) {
  return [=](InputBuilder& builder) {
    Random& random = builder.random;
    const int size = random.between(side / 2 + 1, side);
    const auto power = [&] { return random.between(1, std::min(strength, size)); };
    const Game game{size, random.between(1, turns), power(), power(), {}};
    write(peopled(game, random.between(1, santas), 0, random), builder);
  };
}

/// When some Santas have been taken out, the others keep their order and are numbered from 1.
inline void close_gaps_in_numbers(Values& values) {
  const Grid<int> before = values.table("santas");
  for (int row = 0; row < before.rows(); ++row) {
    int rank = 1;
    for (int other = 0; other < before.rows(); ++other)
      rank += before[{other, 0}] < before[{row, 0}] ? 1 : 0;
    values.cells("santas")[{row, 0}] = rank;
  }
}

inline void add_to_schema(Schema& schema) {
  schema.require(
      "santas",
      {"The Santas' numbers are 1 to P, each once.", "산타의 번호는 1부터 P까지 한 번씩 나옵니다."},
      misnumbered_santa, "{row[0] for row in santas} == set(range(1, P + 1))");
  schema.require("santas",
                 {"Rudolph and the Santas all start in different cells.",
                  "처음에 루돌프와 산타들의 위치는 모두 다릅니다."},
                 santa_in_taken_cell, "len({(r, c) for _, r, c in santas} - {(Rr, Rc)}) == P");
  schema.keep_in_step(close_gaps_in_numbers);
  schema.shape("tiny", {"up to 5 x 5", "5 x 5 이하"}, games(5, 5, 5, 6));
  schema.shape("gentle", {"throws of one cell", "한 칸씩만 날아감"}, games(8, 8, 1, 15));
  schema.shape("crowded", {"long chains of pushes", "길게 이어지는 밀림"}, games(7, 30, 3, 12));
  schema.shape("roomy", {"up to 14 x 14", "14 x 14 이하"}, games(14, 10, 4, 30));
  schema.shape("large", {"up to 50 x 50", "50 x 50 이하"}, games(50, 30, 20, 100));
  schema.landmark("the greatest distance", [](InputBuilder& builder) {
    write({50, 60, 1, 2, {0, 0}, {{1, {49, 49}}}}, builder);
  });
  schema.landmark("the longest throws", [](InputBuilder& builder) {
    write(peopled({50, 1000, 50, 50, {}}, 30, 0, builder.random), builder);
  });
  schema.landmark("a crowd far from the edge, with short throws", [](InputBuilder& builder) {
    write(peopled({50, 1000, 1, 1, {}}, 30, 18, builder.random), builder);
  });
}

}  // namespace bestplay::rudolph_rebellion
