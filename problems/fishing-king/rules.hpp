#pragma once

#include <utility>

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/heading.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::fishing_king {

struct Shark {
  Cell at;
  std::int16_t size;
  std::int16_t speed;
  std::int16_t stride;  ///< The speed, less whole round trips.
  Heading heading;
  bool is_alive = true;
};

struct Rules {
  /// By the input's code, from 1.
  std::array<Heading, 4> heading_of{Heading::north, Heading::south, Heading::east, Heading::west};

  /// At every column, one shark is caught, the topmost, and then the others swim.
  int columns_left_out = 0;
  bool catches_first = true;
  bool looks_from_the_top = true;
  bool catches_only_one = true;
  bool caught_shark_leaves = true;

  /// After this many cells a shark is as it began. It swims `along` one side of the pond.
  int (*round_trip)(int along, int across) = [](int along, int) { return 2 * (along - 1); };
  int cells_spent_turning = 0;
  bool new_heading_is_kept = true;

  /// Sharks meet only when all have swum. So the order in which they swim does not matter.
  bool meets_those_yet_to_swim = false;
  bool swim_in_input_order = true;
  bool (*newcomer_wins)(int size, int other) = [](int size, int other) { return size > other; };
  bool winner_keeps_its_course = true;
  bool displaced_shark_dies = true;
};

constexpr bool is_vertical(Heading heading) {
  return heading == Heading::north || heading == Heading::south;
}

inline Shark shark_of(const Listing& listed, const Pond& pond, const Rules& rules) {
  const Heading heading = rules.heading_of[listed.code - 1];
  const int trip = is_vertical(heading) ? rules.round_trip(pond.rows, pond.columns)
                                        : rules.round_trip(pond.columns, pond.rows);
  return {listed.at, static_cast<std::int16_t>(listed.size),
          static_cast<std::int16_t>(listed.speed), static_cast<std::int16_t>(listed.speed % trip),
          heading};
}

/// Goes straight on, and then folds whatever sticks out back into the pond.
inline void swim(Shark& shark, const Pond& pond, const Rules& rules) {
  const bool vertical = is_vertical(shark.heading);
  const int last = (vertical ? pond.rows : pond.columns) - 1;
  const Cell way = Cell{} + shark.heading;
  int place = (vertical ? shark.at.row : shark.at.column) + (way.row + way.column) * shark.stride;
  while (place < 0 || place > last) {
    place = place < 0 ? -place - rules.cells_spent_turning
                      : 2 * last - place + rules.cells_spent_turning;
    if (rules.new_heading_is_kept) shark.heading = opposite(shark.heading);
  }
  (vertical ? shark.at.row : shark.at.column) = place;
}

inline constexpr std::int16_t nobody = -1;

class Water {
 public:
  Water(const Pond& pond, const Rules& rules)
      : pond_(pond), rules_(rules), holder_(pond.rows, pond.columns, nobody) {
    sharks_.reserve(pond.sharks.size());
    for (const Listing& listed : pond.sharks) {
      holder_[listed.at] = static_cast<std::int16_t>(sharks_.size());
      sharks_.push_back(shark_of(listed, pond, rules));
    }
  }

  [[nodiscard]] const std::vector<Shark>& sharks() const { return sharks_; }

  /// Returns the size of the catch.
  int fish(int column) {
    int caught = 0;
    for (int depth = 0; depth < pond_.rows && (caught == 0 || !rules_.catches_only_one); ++depth) {
      const Cell at{rules_.looks_from_the_top ? depth : pond_.rows - 1 - depth, column};
      if (holder_[at] == nobody) continue;
      caught += sharks_[holder_[at]].size;
      if (rules_.caught_shark_leaves) sharks_[std::exchange(holder_[at], nobody)].is_alive = false;
    }
    return caught;
  }

  void let_all_swim() {
    if (!rules_.swim_in_input_order) return swim_cell_by_cell();
    if (!rules_.meets_those_yet_to_swim) std::ranges::fill(holder_.values(), nobody);
    for (int index = 0; index < std::ssize(sharks_); ++index) {
      if (sharks_[index].is_alive) move(index);
    }
  }

 private:
  void swim_cell_by_cell() {
    const Grid<std::int16_t> before = holder_;
    if (!rules_.meets_those_yet_to_swim) std::ranges::fill(holder_.values(), nobody);
    for (const int index : (rules_.meets_those_yet_to_swim ? holder_ : before).values()) {
      if (index != nobody) move(index);
    }
  }

  void move(int index) {
    Shark& shark = sharks_[index];
    if (rules_.meets_those_yet_to_swim) holder_[shark.at] = nobody;
    swim(shark, pond_, rules_);
    std::int16_t& holder = holder_[shark.at];
    if (holder == nobody || displaces(shark, sharks_[holder]))
      holder = static_cast<std::int16_t>(index);
  }

  bool displaces(Shark& newcomer, Shark& other) const {
    if (!rules_.newcomer_wins(newcomer.size, other.size)) {
      newcomer.is_alive = false;
      return false;
    }
    if (!rules_.winner_keeps_its_course)
      newcomer = {newcomer.at, newcomer.size, other.speed, other.stride, other.heading};
    other.is_alive = !rules_.displaced_shark_dies;
    return true;
  }

  const Pond& pond_;
  const Rules& rules_;
  std::vector<Shark> sharks_;
  Grid<std::int16_t> holder_;  ///< An index into `sharks_`.
};

enum class Phase : std::uint8_t { start, fishing, swimming };

struct Step {
  Phase phase;
  int column;
  int total;
  std::vector<Shark> sharks;  ///< In the input's order. One that is gone stays where it ended.
};

inline Output simulate(const Pond& pond, const Rules& rules, Trace<Step>& trace) {
  Water water(pond, rules);
  int total = 0;
  trace.step([&] { return Step{Phase::start, 0, total, water.sharks()}; });
  for (int column = 0; column < pond.columns - rules.columns_left_out; ++column) {
    // The swim after the last catch changes nothing, so a swim is played before each but the first.
    if (column > 0 || !rules.catches_first) {
      water.let_all_swim();
      trace.step(
          [&] { return Step{Phase::swimming, std::max(column - 1, 0), total, water.sharks()}; });
    }
    total += water.fish(column);
    trace.step([&] { return Step{Phase::fishing, column, total, water.sharks()}; });
  }
  return total;
}

using Play = PlayOf<Pond, Rules, Step>;

}  // namespace bestplay::fishing_king
