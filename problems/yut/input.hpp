#pragma once

#include <vector>

#include "kit/schema/draft.hpp"
#include "yut/contest_board.hpp"

namespace bestplay::yut {

inline Game game_of(const Values& values) {
  return {values.table("rolls").values()};
}

inline void roll_with(Draft& draft, const std::vector<int>& faces) {
  draft.fill("rolls", [&](Cell) { return draft.random.pick(faces); });
}

inline Schema contest_schema() {
  Schema schema;
  schema.list(contest_rolls, {"rolls", {"a roll", "주사위 눈"}, between(1, contest_faces)});

  schema.shape("uniform", {"every roll equally likely", "모든 눈이 같은 확률"}, {});
  schema.shape("high", {"mostly 4s and 5s, so pieces get home", "주로 4와 5라서 말이 일찍 도착"},
               [](Draft& draft) { roll_with(draft, {1, 2, 3, 4, 4, 5, 5, 5, 5}); });
  schema.shape("low", {"1s, 2s and 3s, so pieces crowd", "1, 2, 3만 나와서 말이 몰림"},
               [](Draft& draft) { roll_with(draft, {1, 2, 3}); });
  schema.shape("two-faces", {"two values only", "두 가지 눈만"}, [](Draft& draft) {
    roll_with(draft, {draft.random.between(1, 5), draft.random.between(1, 5)});
  });
  schema.shape("runs", {"the same roll again and again", "같은 눈이 연달아"}, [](Draft& draft) {
    roll_with(draft, {1, 2, 3, 4, 5});
    std::vector<int>& rolls = draft.values.table("rolls").values();
    for (int turn = 1; turn < contest_rolls; ++turn) {
      if (draft.random.chance(0.6)) rolls[turn] = rolls[turn - 1];
    }
  });

  for (int roll = 1; roll <= contest_faces; ++roll) {
    schema.landmark(fmt::format("every roll is {}", roll),
                    [=](Draft& draft) { roll_with(draft, {roll}); });
  }
  return schema;
}

}  // namespace bestplay::yut
