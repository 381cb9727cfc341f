#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <vector>

#include "input.hpp"
#include "kit/rules/observer.hpp"
#include "kit/rules/trace.hpp"

// The first uncovered 1 in reading order can only be a square's top left corner. So a plan need
// only give the size of each square in turn, less 1.
namespace bestplay::paper_squares {

/// A bit for each cell. A spare column and a spare row never hold a 1, so no square fits over them.
using Bits = std::bitset<128>;
inline constexpr int stride = side + 1;
inline constexpr int last_place = (side - 1) * stride + side - 1;

constexpr Cell cell_of(int place) {
  return {place / stride, place % stride};
}

/// By size, in the top left corner.
inline const auto first_squares = [] {
  std::array<Bits, largest_size + 1> squares;
  for (int size = 1; size <= largest_size; ++size) {
    for (const auto [row, column] : Cells(size, size)) squares[size].set(row * stride + column);
  }
  return squares;
}();

inline Bits square_at(int place, int size) {
  return first_squares[size] << place;
}

/// A set of sizes, each at its own index.
using Sizes = std::bitset<largest_size + 1>;
/// More squares than there are cells.
inline constexpr int no_cover = side * side + 1;

inline bool is_any_cover(int fewest) {
  return fewest != no_cover;
}

struct Pasting {
  Bits uncovered;
  int place = 0;                             ///< Of the first uncovered 1, or past the last cell.
  std::array<int, largest_size + 1> used{};  ///< By size.

  explicit Pasting(const Sheet& sheet) {
    for (const Cell cell : sheet.cells())
      uncovered[cell.row * stride + cell.column] = sheet[cell] == 1;
    move_on();
  }

  [[nodiscard]] Pasting with(int size) const {
    Pasting next = *this;
    next.uncovered &= ~square_at(place, size);
    ++next.used[size];
    next.move_on();
    return next;
  }

  void move_on() {
    while (place <= last_place && !uncovered[place]) ++place;
  }
};

inline bool covers_only_ones(const Bits& uncovered, int place, int size) {
  return (square_at(place, size) & ~uncovered).none();
}

struct Rules {
  bool (*fits)(const Bits& uncovered, int place, int size) = covers_only_ones;
  bool (*has_another)(int used) = [](int used) { return used < 5; };
  /// Any size that fits and is in stock may be the best.
  Sizes (*worth_trying)(const Sheet&, int place, Sizes fitting, Sizes in_stock) =
      [](const Sheet&, int, Sizes fitting, Sizes in_stock) { return fitting & in_stock; };
  bool (*is_finished)(int place) = [](int place) { return place > last_place; };
  /// A cover is no reason to stop, as a later one may have fewer squares.
  bool (*is_content)(int fewest) = [](int) { return false; };
  long long (*answer_of)(int fewest) = [](int fewest) {
    return fewest == no_cover ? -1LL : fewest;
  };
};

inline Sizes fitting_sizes(const Pasting& now, const Rules& rules) {
  Sizes sizes;
  for (int size = 1; size <= largest_size && rules.fits(now.uncovered, now.place, size); ++size)
    sizes.set(size);
  return sizes;
}

inline Sizes sizes_in_stock(const Pasting& now, const Rules& rules) {
  Sizes sizes;
  for (int size = 1; size <= largest_size; ++size) sizes[size] = rules.has_another(now.used[size]);
  return sizes;
}

inline Sizes sizes_to_try(const Sheet& sheet, const Pasting& now, const Rules& rules) {
  if (rules.is_finished(now.place)) return {};
  return rules.worth_trying(sheet, now.place, fitting_sizes(now, rules),
                            sizes_in_stock(now, rules));
}

/// An uncovered 1 with none above it or to its left is the corner of a square of its own. The last
/// cell is not counted, so that the bound also holds where a mistake leaves it out.
inline int squares_needed_at_least(const Bits& uncovered) {
  Bits corners = uncovered & ~(uncovered << 1) & ~(uncovered << stride);
  return static_cast<int>(corners.reset(last_place).count());
}

/// Backtracking, with the largest size first.
struct Search {
  const Sheet& sheet;
  const Rules& rules;
  StepBudget& budget;
  Plan plan{};
  Plan best{};
  int fewest = no_cover;

  void explore(const Pasting& now) {
    budget.spend();
    const int pasted = static_cast<int>(plan.size());
    if (pasted + squares_needed_at_least(now.uncovered) >= fewest) return;
    if (rules.is_finished(now.place)) {
      fewest = pasted;
      best = plan;
      return;
    }
    const Sizes sizes = sizes_to_try(sheet, now, rules);
    for (int size = largest_size; size > 0 && !rules.is_content(fewest); --size) {
      if (!sizes[size]) continue;
      plan.push_back(size - 1);
      explore(now.with(size));
      plan.pop_back();
    }
  }
};

inline Best search(const Sheet& sheet, const Rules& rules, StepBudget& budget) {
  Search search{sheet, rules, budget};
  search.explore(Pasting(sheet));
  return {rules.answer_of(search.fewest), search.best};
}

/// The empty plan also stands for giving up, where there is no cover.
inline bool is_tried(const Sheet& sheet, const Plan& plan, const Rules& rules) {
  Pasting now(sheet);
  for (const int choice : plan) {
    if (choice < 0 || choice >= largest_size || !sizes_to_try(sheet, now, rules)[choice + 1])
      return false;
    now = now.with(choice + 1);
  }
  const bool covers = rules.is_finished(now.place);
  if (covers && !rules.is_content(static_cast<int>(plan.size()))) return true;
  Rules hasty = rules;
  hasty.is_content = is_any_cover;
  StepBudget budget;
  return search(sheet, hasty, budget).plan == plan;
}

enum class Phase : std::uint8_t { start, pasting, counting };

struct Step {
  Phase phase;
  Pasting after;
  int size;  ///< Of the square just pasted, or of one that the rules then refuse. Otherwise 0.
  long long score;
};

/// A turn for each square, and a last one that counts.
inline long long play(const Sheet& sheet, const Plan& plan, const Rules& rules,
                      Trace<Step>& trace) {
  Pasting now(sheet);
  trace.step([&] { return Step{Phase::start, now, 0, 0}; });
  int pasted = 0;
  int refused = 0;
  for (const int choice : plan) {
    if (rules.is_finished(now.place)) break;
    const int size = choice + 1;
    if (!(fitting_sizes(now, rules) & sizes_in_stock(now, rules))[size]) {
      refused = size;
      break;
    }
    now = now.with(size);
    ++pasted;
    trace.step([&] { return Step{Phase::pasting, now, size, pasted}; });
  }
  const long long score = rules.answer_of(rules.is_finished(now.place) ? pasted : no_cover);
  trace.step([&] { return Step{Phase::counting, now, refused, score}; });
  return score;
}

using Play = PlayOf<Sheet, Rules, Step>;

inline void name_events(const Play& play, int turn, Observer& seen) {
  if (turn == 0) return;
  const Step& step = play.steps[turn];
  const Pasting& before = play.steps[turn - 1].after;
  if (step.phase == Phase::counting) {
    seen.event({"no cell holds 1", "1이 적힌 칸이 없는"}, turn == 1 && before.uncovered.none());
    seen.event({"the 1s cannot all be covered", "1을 모두 덮을 수 없는"}, before.uncovered.any());
    return;
  }
  const Cell corner = cell_of(before.place);
  seen.event({"the best cover passes over a larger square that fits",
              "더 큰 색종이가 들어가는 자리에 작은 것을 붙여야 하는"},
             fitting_sizes(before, play.rules).count() > static_cast<std::size_t>(step.size));
  seen.event({"the best cover uses all five squares of a size", "한 크기의 다섯 장을 모두 쓰는"},
             step.after.used[step.size] == 5);
  seen.event({"a square reaches the last row or column", "색종이가 마지막 행이나 열에 닿는"},
             std::max(corner.row, corner.column) + step.size == side);
  seen.event({"the best cover has a 5 x 5 square", "가장 큰 색종이를 쓰는"},
             step.size == largest_size);
}

inline void observe(const Play& play, int turn, Observer& seen) {
  constexpr std::array<Name, 3> phases{{start_phase,
                                        {"a square is pasted", "색종이 붙이기"},
                                        {"the squares are counted", "색종이 세기"}}};
  const Step& step = play.steps[turn];
  Sheet sheet(side, side);
  for (const Cell cell : sheet.cells())
    sheet[cell] = step.after.uncovered[cell.row * stride + cell.column] ? 1 : 0;
  seen.phase(phases[static_cast<int>(step.phase)]);
  seen.grid(
      {"the sheet", "종이"}, sheet,
      {{0, {"nothing to cover", "덮을 필요가 없는 칸"}}, {1, {"to be covered", "덮어야 할 칸"}}});
  seen.numbers({"the list of squares used, by size", "크기별로 쓴 색종이의 수"},
               std::vector(step.after.used.begin() + 1, step.after.used.end()));
  seen.number({"the count of squares", "색종이의 수"}, step.score);
  name_events(play, turn, seen);
}

}  // namespace bestplay::paper_squares
