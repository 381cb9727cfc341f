#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "kit/rules/offset.hpp"
#include "kit/schema/input_builder.hpp"

namespace bestplay::codetree_mon_bread {

struct Map {
  Grid<int> camps;            ///< 1 for a base camp.
  std::vector<Cell> shops{};  ///< By person, all from 0.
};

inline Map input_of(const Values& values) {
  Map map{values.table("town")};
  const Grid<int> shops = values.table("shops");
  for (int row = 0; row < shops.rows(); ++row)
    map.shops.push_back({shops[{row, 0}] - 1, shops[{row, 1}] - 1});
  return map;
}

/// Only playing can tell, so it is in guarantee.cpp.
bool all_arrive(const Map& map);

inline std::optional<Cell> misplaced_shop(const Values& values) {
  auto [taken, shops] = input_of(values);
  for (int row = 0; const Cell shop : shops) {
    if (!taken.contains(shop) || std::exchange(taken[shop], 1) == 1) return Cell{row, 0};
    ++row;
  }
  return std::nullopt;
}

inline void write(const Map& map, InputBuilder& builder) {
  builder.set("n", map.camps.rows());
  builder.set("m", std::ssize(map.shops));
  builder.fill("town", [&](Cell at) { return map.camps[at]; });
  builder.fill("shops", [&](Cell place) {
    return 1 + (place.column == 0 ? map.shops[place.row].row : map.shops[place.row].column);
  });
}

/// Sides from `least` to `most`, with up to `spare` camps more than people. A greater `pull` draws
/// camps to one corner and shops to the other, so that walks are long and cross each other.
inline auto towns(int least, int most, int spare, int pull) {
  return [=](InputBuilder& builder) {
    Random& random = builder.random;
    const int side = random.between(least, most);
    const int crowd = std::min({2 * side, side * side / 3, 30});
    const int people = random.between((crowd + 1) / 2, crowd);
    const int camps = people + random.between(0, std::min(spare, side * side - 2 * people));
    const Cell corner{random.between(0, 1) * (side - 1), random.between(0, 1) * (side - 1)};
    Map map{{side, side}};
    std::vector<std::pair<int, Cell>> cells;
    for (const Cell at : map.camps.cells())
      cells.emplace_back(pull * manhattan_distance(at, corner) + random.between(0, 9 * side), at);
    std::ranges::sort(cells);
    for (int index = 0; index < camps; ++index) map.camps[cells[index].second] = 1;
    for (int index = 1; index <= people; ++index) map.shops.push_back(cells.end()[-index].second);
    random.shuffle(map.shops);
    write(map, builder);
  };
}

/// Camps and shops fill every other column of opposite corners, so nobody is ever cut off.
inline auto far_apart(int people) {
  return [=](InputBuilder& builder) {
    Map map{{15, 15}};
    for (int person = 0; person < people; ++person) {
      const Cell camp{person / 4, person % 4 * 2};
      map.camps[camp] = 1;
      map.shops.push_back({14 - camp.row, 14 - camp.column});
    }
    write(map, builder);
  };
}

inline void add_to_schema(Schema& schema) {
  schema.require("shops",
                 {"No shop is on a base camp or on another shop.",
                  "편의점은 베이스캠프나 다른 편의점과 겹치지 않습니다."},
                 misplaced_shop, "len({(x, y) for x, y in shops if town[x - 1][y - 1] == 0}) == m");
  schema.require(
      "shops",
      {"Everybody finds a camp, and always has a route to their shop.",
       "누구나 들어갈 베이스캠프가 있고, 편의점으로 가는 길이 끊기는 일은 없습니다."},
      [](const Values& values) {
        return all_arrive(input_of(values)) ? std::nullopt : std::optional(Cell{});
      },
      "all_arrive(town, shops)");

  schema.shape("tiny", {"up to 4 x 4", "4 x 4 이하"}, towns(2, 4, 2, 0));
  schema.shape("camps", {"many camps to choose from", "고를 베이스캠프가 많음"}, towns(4, 7, 8, 2));
  schema.shape("crowded", {"few spare camps", "남는 베이스캠프가 적음"}, towns(5, 7, 1, 0));
  schema.shape("detours", {"walks that cross", "가는 길이 서로 엇갈림"}, towns(4, 7, 2, 5));
  schema.shape("large", {"up to 15 x 15", "15 x 15 이하"}, towns(8, 15, 20, 3));
  schema.landmark("one walk from corner to corner", far_apart(1));
  schema.landmark("thirty long walks", far_apart(30));
  schema.landmark("thirty people, and as many camps as can be", [](InputBuilder& builder) {
    Map map{{15, 15, 1}};
    for (int person = 0; person < 30; ++person) {
      map.shops.push_back({person / 5 * 2 + 2, person % 5 * 3 + 1});
      map.camps[map.shops.back()] = 0;
    }
    write(map, builder);
  });
}

}  // namespace bestplay::codetree_mon_bread
