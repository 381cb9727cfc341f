#pragma once

#include "kit/schema/input_builder.hpp"

namespace bestplay::destroy_the_turret {

inline constexpr int greatest_power = 5000;  ///< At the start.

struct Battle {
  Grid<int> power;
  int rounds;
};

inline Battle input_of(const Values& values) {
  return {values.table("power"), values["K"]};
}

/// Accepted programs rely on this: they look for the weakest from 5001 down. In guarantee.cpp.
bool has_weak_attackers(const Battle& battle);

/// Sides of up to `side`, about `broken` per cent of broken turrets, and powers from `least` to
/// `most`. A narrow range of powers makes ties.
inline auto battles(int side, int rounds, int broken, int least, int most) {
  return [=](InputBuilder& builder) {
    builder.pick("N", 4, side);
    builder.pick("M", 4, side);
    builder.pick("K", 1, rounds);
    const double share = builder.share(broken * 3 / 4, broken * 5 / 4);
    builder.fill("power", [&](Cell) {
      return builder.random.chance(share) ? 0 : builder.random.between(least, most);
    });
  };
}

inline auto largest(int (*power_at)(Cell)) {
  return [=](InputBuilder& builder) {
    builder.set("N", 10);
    builder.set("M", 10);
    builder.set("K", 1000);
    builder.fill("power", power_at);
  };
}

inline void add_to_schema(Schema& schema) {
  schema.require(
      "power",
      {"An attacker has at most 5000 power when it is chosen.",
       "공격자로 뽑히는 순간의 공격력은 항상 5000 이하입니다."},
      [](const Values& values) {
        return has_weak_attackers(input_of(values)) ? std::nullopt : std::optional(Cell{});
      },
      "has_weak_attackers(power, K)");

  schema.shape("tiny", {"4 x 4, up to 3 rounds", "4 x 4, 3라운드 이하"}, battles(4, 3, 50, 1, 30));
  schema.shape("ties", {"many equal powers", "공격력이 같은 포탑이 많음"},
               battles(5, 12, 30, 1, 4));
  schema.shape("lasers", {"few broken turrets", "부서진 포탑이 적음"}, battles(6, 25, 12, 1, 99));
  schema.shape("shells", {"many broken turrets", "부서진 포탑이 많음"}, battles(6, 12, 60, 1, 60));
  schema.shape("large", {"up to 10 x 10 and 1000 rounds", "10 x 10 이하, 1000라운드 이하"},
               battles(10, 1000, 25, 1, 5000));
  schema.landmark("every turret at the least power", largest([](Cell) { return 1; }));
  schema.landmark("one weak turret among the strongest, far from its first target",
                  largest([](Cell at) { return at == Cell{5, 5} ? 1 : 5000; }));
}

}  // namespace bestplay::destroy_the_turret
