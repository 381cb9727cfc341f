#pragma once

#include "kit/rules/regions.hpp"
#include "kit/schema/input_builder.hpp"

namespace bestplay::ancient_ruin_exploration {

inline constexpr int side = 5;
inline constexpr int empty = 0;
inline constexpr int smallest_relic = 3;

/// The kind of piece in each cell.
using Board = Grid<int>;

struct Ruin {
  int turns;
  Board board;
  std::vector<int> wall;
};

inline Ruin input_of(const Values& values) {
  return {values["K"], values.table("ruin"), values.table("wall").values()};
}

/// A cell of some relic, if there is one.
inline std::optional<Cell> cell_of_a_relic(const Board& board) {
  const Regions regions = regions_of(board);
  for (const Cell cell : board.cells()) {
    if (board[cell] != empty && regions.sizes[regions.number_of[cell]] >= smallest_relic)
      return cell;
  }
  return std::nullopt;
}

// Only playing can tell, so these are in guarantee.cpp.
std::optional<Cell> first_turn_fails(const Values& values);
std::optional<Cell> wall_runs_out(const Values& values);

/// Pieces from 1 to `kinds`, with no relic among them.
inline void lay_pieces(InputBuilder& builder, int kinds) {
  Board board(side, side, empty);
  builder.fill("ruin", [&](Cell at) {
    board[at] = builder.random.between(1, kinds);
    while (cell_of_a_relic(board)) board[at] = builder.random.between(1, kinds);
    return board[at];
  });
}

/// The wall has `supply` numbers a turn, and as many to spare. A program that plays otherwise than
/// the rules should seldom run out, for it would then crash and show less of its mistake.
inline auto ruins(int least_turns, int most_turns, int kinds, int supply) {
  return [=](InputBuilder& builder) {
    const int turns = builder.pick("K", least_turns, most_turns);
    builder.set("M", std::clamp(supply * (turns + 1), 10, 300));
    lay_pieces(builder, kinds);
    builder.fill("wall", [&](Cell) { return builder.random.between(1, kinds); });
  };
}

/// Sevens make the same relic again and again, until the wall's last three numbers.
inline void longest_chain(InputBuilder& builder) {
  builder.set("K", 1);
  builder.set("M", 300);
  lay_pieces(builder, 6);
  builder.fill("wall", [](Cell at) { return at.column < 297 ? 7 : 300 - at.column; });
}

inline void add_to_schema(Schema& schema) {
  schema.require(
      "ruin", {"There is no relic at the start.", "처음에는 유물이 없습니다."},
      [](const Values& values) { return cell_of_a_relic(values.table("ruin")); },
      "not relic_cells(ruin)");
  schema.require("ruin",
                 {"In the first turn, some rotation makes a relic.",
                  "첫 턴에는 유물이 생기는 회전이 하나 이상 있습니다."},
                 first_turn_fails, "bool(relic_cells(best_rotated(ruin)))");
  schema.require("wall",
                 {"The wall's numbers never run out.", "벽에 적힌 수가 모자라는 일은 없습니다."},
                 wall_runs_out, "wall_lasts(K, ruin, wall[0])");
  schema.keep_in_step([](Values& values) {  // A shorter wall lasts for fewer turns.
    while (values["K"] > 1 && wall_runs_out(values)) --values.number("K");
  });

  schema.shape("short", {"one or two turns", "한두 턴"}, ruins(1, 2, 7, 15));
  schema.shape("ties", {"five kinds, so ties and chains", "조각이 다섯 가지라 동점과 연쇄가 잦음"},
               ruins(1, 3, 5, 30));
  schema.shape("chains", {"four kinds, so long chains", "조각이 네 가지라 연쇄가 긺"},
               ruins(1, 2, 4, 70));
  schema.shape("long", {"many turns, which may end early", "턴이 많아 일찍 끝나기도 함"},
               ruins(4, 10, 7, 14));
  schema.landmark("the shortest wall", ruins(2, 2, 7, 0));
  schema.landmark("the most turns and the longest wall", ruins(10, 10, 5, 30));
  schema.landmark("one chain takes nearly the whole wall", longest_chain);
}

}  // namespace bestplay::ancient_ruin_exploration
