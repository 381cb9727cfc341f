#pragma once

#include "kit/rules/offset.hpp"
#include "kit/schema/input_builder.hpp"

namespace bestplay::medusa_and_warriors {

inline constexpr int road = 0;
inline constexpr int off_road = 1;

struct Village {
  Grid<int> ground;
  Cell home{};
  Cell park{};
  std::vector<Cell> warriors{};
};

inline Village input_of(const Values& values) {
  Village village{
      values.table("village"), {values["sr"], values["sc"]}, {values["er"], values["ec"]}};
  const Grid<int> places = values.table("warriors");
  for (int at = 0; at < places.columns(); at += 2)
    village.warriors.push_back({places[{0, at}], places[{0, at + 1}]});
  return village;
}

inline void write(const Village& village, InputBuilder& builder) {
  builder.set("N", village.ground.rows());
  builder.set("M", std::ssize(village.warriors));
  builder.set("sr", village.home.row);
  builder.set("sc", village.home.column);
  builder.set("er", village.park.row);
  builder.set("ec", village.park.column);
  builder.fill("warriors", [&](Cell place) {
    const Cell at = village.warriors[place.column / 2];
    return place.column % 2 == 0 ? at.row : at.column;
  });
  builder.fill("village", [&](Cell at) { return village.ground[at]; });
}

inline Cell any_cell(int side, Random& random) {
  return {random.between(0, side - 1), random.between(0, side - 1)};
}

inline Village with_warriors(Village village, int count, Random& random) {
  while (std::ssize(village.warriors) < count) {
    const Cell at = any_cell(village.ground.rows(), random);
    if (at != village.home) village.warriors.push_back(at);
  }
  return village;
}

/// Villages of these sizes, with up to `unpaved` per cent off the road and a park that is not near.
inline auto villages(int least, int most, int warriors, int unpaved) {
  return [=](InputBuilder& builder) {
    Random& random = builder.random;
    const int side = random.between(least, most);
    Village village{{side, side}};
    const double share = builder.share(0, unpaved);
    for (int& cell : village.ground.values()) cell = random.chance(share) ? off_road : road;
    while (manhattan_distance(village.home, village.park) < side - 1) {
      village.home = any_cell(side, random);
      village.park = any_cell(side, random);
    }
    write(with_warriors(village, random.between(1, warriors), random), builder);
  };
}

/// The crowd always draws Medusa's gaze, so it is stone in every turn and never thins out. A
/// winding road would be heavier still, but would time out many Python programs that the judge
/// accepts.
inline void crowd_that_lasts(InputBuilder& builder) {
  const Village village{{50, 50}, {0, 0}, {49, 49}, std::vector<Cell>(200, {25, 25})};
  write(with_warriors(village, 300, builder.random), builder);
}

inline std::optional<Cell> warrior_at_home(const Values& values) {
  const Village village = input_of(values);
  for (int index = 0; index < std::ssize(village.warriors); ++index) {
    if (village.warriors[index] == village.home) return Cell{0, 2 * index};
  }
  return std::nullopt;
}

inline void add_to_schema(Schema& schema) {
  schema.require("warriors", {"No warrior starts at the home.", "집에서 시작하는 전사는 없습니다."},
                 warrior_at_home, "(sr, sc) not in zip(warriors[0][::2], warriors[0][1::2])");

  schema.shape("tiny", {"up to 5 x 5", "5 x 5 이하"}, villages(4, 5, 5, 25));
  schema.shape("crowded", {"warriors share cells", "한 칸에 전사가 여럿 모임"},
               villages(4, 7, 24, 20));
  schema.shape("detours", {"few roads, and often no route", "도로가 적어 길이 없을 때가 많음"},
               villages(5, 9, 10, 45));
  schema.shape("roomy", {"up to 14 x 14", "14 x 14 이하"}, villages(8, 14, 30, 25));
  schema.shape("large", {"up to 50 x 50", "50 x 50 이하"}, villages(15, 50, 300, 30));
  schema.landmark("no warrior, and so an empty third line",
                  [](InputBuilder& builder) { write({{4, 4}, {0, 0}, {1, 2}}, builder); });
  schema.landmark("a park next to the home", [](InputBuilder& builder) {
    write({{4, 4}, {0, 0}, {0, 1}, {{3, 3}}}, builder);
  });
  schema.landmark("the most warriors in the largest village", crowd_that_lasts);
}

}  // namespace bestplay::medusa_and_warriors
