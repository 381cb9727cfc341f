#pragma once

#include "kit/schema/input_builder.hpp"

namespace bestplay::tree_kill_all {

inline constexpr int wall = -1;

/// The trees of each cell, or `wall`.
using Trees = Grid<int>;

struct Forest {
  Trees trees;
  int years;
  int reach;
  int lasts;  ///< The years that herbicide stays after the year of its spraying.
};

inline Forest input_of(const Values& values) {
  return {values.table("grid"), values["m"], values["k"], values["c"]};
}

struct Span {
  int least;
  int most;
};

struct ForestShape {
  Span side{5, 6};
  Span years{2, 8};
  Span reach{1, 4};
  Span lasts{1, 3};
  int walls = 10;   ///< Per cent of the cells.
  int wooded = 50;  ///< Per cent of the other cells.
  Span trees{1, 100};

  void operator()(InputBuilder& builder) const {
    builder.pick("n", side.least, side.most);
    builder.pick("m", years.least, years.most);
    builder.pick("k", reach.least, reach.most);
    builder.pick("c", lasts.least, lasts.most);
    Random& random = builder.random;
    builder.fill("grid", [&](Cell) {
      if (random.chance(walls / 100.0)) return wall;
      return random.chance(wooded / 100.0) ? random.between(trees.least, trees.most) : 0;
    });
  }
};

inline void add_to_schema(Schema& schema) {
  schema.shape("mixed", {"trees, empty cells and a few walls", "나무와 빈칸, 약간의 벽"},
               ForestShape{});
  schema.shape("sparse", {"a few cells with trees", "나무가 있는 칸이 적음"},
               ForestShape{.side = {5, 8}, .wooded = 12});
  schema.shape("ties", {"small and like numbers of trees", "나무 수가 작고 서로 비슷함"},
               ForestShape{.wooded = 75, .trees = {1, 2}});
  schema.shape(
      "dying", {"many walls, and trees that die out", "벽이 많고 나무가 모두 없어지기 쉬움"},
      ForestShape{.years = {4, 16}, .lasts = {3, 10}, .walls = 45, .wooded = 25, .trees = {1, 9}});
  schema.shape("long", {"a larger grid, for many years", "더 큰 격자와 긴 기간"},
               ForestShape{.side = {7, 12}, .years = {10, 30}, .reach = {1, 20}, .lasts = {1, 10}});
  schema.landmark("no trees at all", ForestShape{.side = {5, 5}, .wooded = 0});
  schema.landmark("the smallest grid, for the longest time",
                  ForestShape{.side = {5, 5}, .years = {1000, 1000}, .lasts = {10, 10}});
  ForestShape largest{.side = {20, 20}, .years = {1000, 1000}, .reach = {20, 20}, .lasts = {1, 1}};
  schema.landmark("the largest grid, for the longest time", largest);
  largest.walls = 0;
  largest.wooded = 100;
  schema.landmark("the largest grid, full of trees, for the longest time", largest);
}

}  // namespace bestplay::tree_kill_all
