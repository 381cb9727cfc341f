#pragma once

#include "kit/schema/input_builder.hpp"

namespace bestplay::moving_pipes {

inline constexpr int wall = 1;
inline constexpr long long most_ways = 1'000'000;

using House = Grid<int>;

inline House input_of(const Values& values) {
  return values.table("house");
}

/// Only counting can tell, so it is in guarantee.cpp.
bool has_few_ways(const House& house);

/// Houses of these sizes, with up to `walls` per cent of wall.
inline auto houses(int least, int most, int walls) {
  return [=](InputBuilder& builder) {
    builder.pick("N", least, most);
    const double share = builder.share(walls / 3, walls);
    builder.fill("house", [&](Cell) { return builder.random.chance(share); });
  };
}

inline auto largest_with(const std::vector<Cell>& walls) {
  return [=](InputBuilder& builder) {
    builder.set("N", 16);
    builder.fill("house", [&](Cell at) { return std::ranges::find(walls, at) != walls.end(); });
  };
}

inline void add_to_schema(Schema& schema) {
  schema.require(
      "house", {"The answer is at most 1000000.", "답은 1000000 이하입니다."},
      [](const Values& values) {
        return has_few_ways(input_of(values)) ? std::nullopt : std::optional(Cell{});
      },
      "ways_through(house) <= 1000000");

  schema.shape("small", {"up to 6 x 6", "6 x 6 이하"}, houses(3, 6, 12));
  schema.shape("open", {"hardly any wall", "벽이 거의 없음"}, houses(4, 12, 4));
  schema.shape("cluttered", {"many walls, and often no way", "벽이 많아 방법이 없을 때가 많음"},
               houses(5, 10, 18));
  schema.shape("large", {"up to 16 x 16", "16 x 16 이하"}, houses(11, 16, 9));
  schema.landmark("the smallest house", houses(3, 3, 0));
  schema.landmark("the largest house, with nearly a million ways", largest_with({{2, 4}, {3, 3}}));
  schema.landmark("a wall on the goal alone: slow for a search of every way",
                  largest_with({{15, 15}}));
  schema.landmark("a pipe that cannot move at all", largest_with({{0, 2}}));
}

}  // namespace bestplay::moving_pipes
