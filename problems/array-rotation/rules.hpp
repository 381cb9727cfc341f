#pragma once

#include <algorithm>
#include <climits>
#include <numeric>
#include <utility>
#include <vector>

#include "input.hpp"
#include "kit/rules/block.hpp"
#include "kit/rules/choices.hpp"
#include "kit/rules/observer.hpp"
#include "kit/rules/offset.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::array_rotation {

/// The square whose border is that ring. Rings count from 1, outward.
inline Block square_of(Cell centre, int ring) {
  return {centre + Offset{-ring, -ring}, 2 * ring + 1};
}

/// Walks once round the square's border, and leaves in each cell the number of the one before.
inline void shift_clockwise(Array& array, Block square) {
  const int down = array.columns();
  int* at = &array[square.corner];
  int carried = *at;
  for (const int stride : {1, down, -1, -down}) {
    for (int step = 1; step < square.side; ++step) {
      at += stride;
      std::swap(carried, *at);
    }
  }
}

inline std::vector<int> row_sums(const Array& array) {
  std::vector<int> sums(array.rows());
  for (int row = 0; row < array.rows(); ++row) {
    const int* first = &array[{row, 0}];
    sums[row] = std::accumulate(first, first + array.columns(), 0);
  }
  return sums;
}

/// In dictionary order.
inline std::vector<Plan> every_order(const Puzzle& puzzle) {
  std::vector<Plan> orders{first_combination(static_cast<int>(puzzle.rotations.size()))};
  for (Plan order = orders.front(); std::next_permutation(order.begin(), order.end());)
    orders.push_back(order);
  return orders;
}

struct Attempt {
  Array array;
  Plan made{};  ///< The rotations that led to it.
};

struct Rules {
  /// Each of a rotation's rings moves one cell clockwise.
  bool (*ring_moves)(int ring, int rings) = [](int, int) { return true; };
  void (*shift)(Array&, Block) = shift_clockwise;

  /// An array's value is the least of its row sums.
  std::vector<int> (*sums_of)(const Array&) = row_sums;
  int (*pick)(const std::vector<int>& sums) = [](const std::vector<int>& sums) {
    return *std::min_element(sums.begin(), sums.end());
  };

  /// Every order is tried, from the given array, and counts only once it is complete.
  std::vector<Plan> (*orders_of)(const Puzzle&) = every_order;
  void (*start_over)(Attempt&, const Puzzle&) = [](Attempt& attempt, const Puzzle& puzzle) {
    attempt.array = puzzle.array;
    attempt.made.clear();
  };
  bool (*counts)(std::size_t made, std::size_t of) = [](std::size_t made, std::size_t of) {
    return made == of;
  };
};

inline void rotate(Array& array, Rotation rotation, const Rules& rules) {
  for (int ring = rotation.rings; ring >= 1; --ring) {
    if (rules.ring_moves(ring, rotation.rings))
      rules.shift(array, square_of(rotation.centre, ring));
  }
}

inline int value_of(const Array& array, const Rules& rules) {
  return rules.pick(rules.sums_of(array));
}

/// Of equally good orders, keeps the first.
inline Best search(const Puzzle& puzzle, const Rules& rules, StepBudget& /*it always ends*/) {
  Best best{INT_MAX};
  Attempt attempt{puzzle.array};
  for (const Plan& order : rules.orders_of(puzzle)) {
    rules.start_over(attempt, puzzle);
    for (std::size_t made = 0; made <= order.size(); ++made) {
      if (made > 0) {
        rotate(attempt.array, puzzle.rotations[order[made - 1]], rules);
        attempt.made.push_back(order[made - 1]);
      }
      if (!rules.counts(made, order.size())) continue;
      const int value = value_of(attempt.array, rules);
      if (value < best.score) best = {value, attempt.made};
    }
  }
  return best;
}

inline bool is_tried(const Puzzle& puzzle, const Plan& plan, const Rules& rules) {
  return std::ranges::any_of(rules.orders_of(puzzle), [&](const Plan& order) {
    return plan.size() <= order.size() && std::equal(plan.begin(), plan.end(), order.begin()) &&
           rules.counts(plan.size(), order.size());
  });
}

struct Step {
  Array array;
};

inline long long play(const Puzzle& puzzle, const Plan& plan, const Rules& rules,
                      Trace<Step>& trace) {
  Step now{puzzle.array};
  trace.step([&] { return now; });
  for (const int index : plan) {
    rotate(now.array, puzzle.rotations[index], rules);
    trace.step([&] { return now; });
  }
  return value_of(now.array, rules);
}

using Play = PlayOf<Puzzle, Rules, Step>;

inline bool overlap(Rotation one, Rotation other) {
  const auto [rows, columns] = one.centre - other.centre;
  return std::max(std::abs(rows), std::abs(columns)) <= one.rings + other.rings;
}

inline void name_events(const Play& play, int turn, Observer& seen) {
  const auto& [array, rotations] = play.input;
  seen.event({"the array is not square", "행의 수와 열의 수가 다른"},
             array.rows() != array.columns());
  if (turn == 0) return;
  const int index = play.plan[turn - 1];
  const Rotation rotation = rotations[index];
  bool overlaps = false;
  for (int earlier = 0; earlier < index; ++earlier)
    overlaps |= overlap(rotations[earlier], rotation);
  seen.event({"a square has several rings", "테두리가 여러 겹인 회전이 있는"}, rotation.rings > 1);
  seen.event({"two squares overlap", "두 회전의 정사각형이 겹치는"}, overlaps);
  // Of equally good orders the search keeps the first, which is the input's.
  seen.event({"the input's order is not a best one", "입력에 주어진 순서가 최적이 아닌"},
             index != turn - 1);
  seen.event(
      {"the best order passes through a smaller value than it ends with",
       "최적의 순서로 돌리는 도중에 배열의 값이 마지막보다 작아지는"},
      value_of(play.steps[turn].array, play.rules) < value_of(play.steps.back().array, play.rules));
}

inline void observe(const Play& play, int turn, Observer& seen) {
  const Array& array = play.steps[turn].array;
  seen.phase(turn == 0 ? start_phase : Name{"a rotation", "회전 연산"});
  seen.grid({"the number", "칸의 값"}, array);
  seen.number({"the array's value", "배열의 값"}, value_of(array, play.rules));
  name_events(play, turn, seen);
}

}  // namespace bestplay::array_rotation
