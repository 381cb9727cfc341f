#pragma once

#include <algorithm>
#include <vector>

#include "kit/rules/choices.hpp"
#include "kit/schema/input_builder.hpp"

namespace bestplay::gerrymandering {

/// A set of districts, a bit each. Here districts count from 0.
using Districts = unsigned;

constexpr Districts only(int district) {
  return 1U << district;
}

constexpr bool has(Districts set, int district) {
  return (set & only(district)) != 0;
}

/// The lowest-numbered of them, or none of none.
constexpr Districts first_of(Districts set) {
  return set & (0U - set);
}

struct City {
  std::vector<int> people;
  std::vector<Districts> neighbours;

  [[nodiscard]] int size() const { return static_cast<int>(people.size()); }
  [[nodiscard]] Districts all() const { return only(size()) - 1; }
};

inline City input_of(const Values& values) {
  City city{values.table("people").values(), {}};
  const Grid<int> borders = values.table("borders");
  for (int district = 0; district < city.size(); ++district) {
    Districts& neighbours = city.neighbours.emplace_back();
    for (const Value other : values.sequence(borders[{district, 1}])) neighbours |= only(other - 1);
  }
  return city;
}

/// Each of the separate pieces is a random tree, with `extra` per cent of its other pairs joined.
inline void draw_borders(InputBuilder& builder, int pieces, int extra) {
  Random& random = builder.random;
  const int count = builder.values["N"];
  std::vector<int> order = first_combination(count);
  random.shuffle(order);
  std::vector<std::vector<int>> members(pieces);
  std::vector<std::vector<Value>> lists(count);
  for (int placed = 0; placed < count; ++placed) {
    const int district = order[placed];
    std::vector<int>& piece = members[placed < pieces ? placed : random.between(0, pieces - 1)];
    const int parent = piece.empty() ? -1 : random.pick(piece);
    for (const int other : piece) {
      if (other != parent && !random.chance(extra / 100.0)) continue;
      lists[district].push_back(other + 1);
      lists[other].push_back(district + 1);
    }
    piece.push_back(district);
  }
  if (random.chance(0.7)) std::ranges::for_each(lists, std::ranges::sort);
  builder.fill("borders", [&](Cell at) -> Value {
    return at.column == 0 ? std::ssize(lists[at.row]) : builder.values.add_sequence(lists[at.row]);
  });
}

/// From `least` to `most` districts, of up to `crowd` people each.
inline auto cities(int least, int most, int crowd, int pieces, int extra) {
  return [=](InputBuilder& builder) {
    builder.pick("N", least, most);
    builder.fill("people", [&](Cell) { return builder.random.between(1, crowd); });
    draw_borders(builder, pieces, extra);
  };
}

/// One person lives apart from nine full districts in a row.
inline void largest_answer(InputBuilder& builder) {
  builder.set("N", 10);
  builder.fill("people", [](Cell at) { return at.column == 0 ? 1 : 100; });
  // The schema adds each border to the list of its other end, and counts the lists.
  builder.fill("borders", [&](Cell at) -> Value {
    return at.column == 1 && at.row > 1 ? builder.values.add_sequence({at.row}) : 0;
  });
}

inline void add_to_schema(Schema& schema) {
  schema.shape("tiny", {"up to 5 small districts", "인구가 적은 구역 5개 이하"},
               cities(2, 5, 9, 1, 20));
  schema.shape("tree", {"no way leads round in a circle", "사이클이 없음"},
               cities(4, 10, 100, 1, 0));
  schema.shape("sparse", {"a few ways lead round in a circle", "사이클이 조금 있음"},
               cities(4, 10, 100, 1, 12));
  schema.shape("dense", {"many districts are neighbours", "인접한 구역이 많음"},
               cities(4, 10, 100, 1, 50));
  schema.shape("two-pieces", {"the city is in two pieces", "도시가 두 덩어리"},
               cities(2, 10, 100, 2, 20));
  schema.shape("three-pieces", {"the answer is -1", "답이 -1"}, cities(3, 10, 30, 3, 30));
  schema.landmark("two districts that are neighbours", cities(2, 2, 1, 1, 0));
  schema.landmark("two districts with no border", cities(2, 2, 100, 2, 0));
  schema.landmark("ten districts with no border", cities(10, 10, 100, 10, 0));
  schema.landmark("the largest answer", largest_answer);
  schema.landmark("every split is allowed", cities(10, 10, 100, 1, 100));
}

}  // namespace bestplay::gerrymandering
