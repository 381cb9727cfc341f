#pragma once

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::dragon_curve {

struct Point {
  std::uint8_t visits = 0;  ///< A curve passes a point at most twice.
  /// Whether a segment joins it to the next point that way.
  bool joins_right = false;
  bool joins_down = false;
};

/// Top left, top right, bottom left and bottom right.
using Corners = std::array<Point, 4>;

struct Rules {
  Cell (*start_of)(Cell given) = [](Cell given) { return given; };
  std::array<Heading, 4> way_of{Heading::east, Heading::north, Heading::west, Heading::south};

  /// The copy is turned clockwise but walked backwards, so each direction goes up by 1.
  int turn = 1;
  bool copy_is_reversed = true;
  int (*doublings)(int generation) = [](int generation) { return generation; };

  bool start_is_marked = true;
  bool end_is_marked = true;

  bool (*counts)(const Corners&) = [](const Corners& at) {
    return at[0].visits > 0 && at[1].visits > 0 && at[2].visits > 0 && at[3].visits > 0;
  };
  /// The greatest x and y of a corner.
  int last_corner = last_point;
  /// Squares are counted once, when all the curves are on one sheet.
  bool counts_after_each_curve = false;
  bool curves_share_a_sheet = true;
};

/// The points that curves have passed. Mistaken rules may lead off it, where nothing is marked.
class Sheet {
 public:
  [[nodiscard]] const Grid<Point>& points() const { return points_; }

  void mark(Cell at) {
    if (points_.contains(at) && points_[at].visits++ == 0) box_.include(at);
  }

  void join(Cell from, Cell to) {
    if (!points_.contains(from) || !points_.contains(to)) return;
    Point& first = points_[std::min(from, to)];
    (from.row == to.row ? first.joins_right : first.joins_down) = true;
  }

  /// The square whose top left corner is `at`.
  [[nodiscard]] bool counts(Cell at, const Rules& rules) const {
    if (std::max(at.row, at.column) >= rules.last_corner) return false;
    const Cell below = at + Heading::south;
    return rules.counts(
        {points_[at], points_[at + Heading::east], points_[below], points_[below + Heading::east]});
  }

  [[nodiscard]] int squares(const Rules& rules) const {
    int squares = 0;
    for (int row = std::max(box_.low.row - 1, 0); row <= box_.high.row; ++row) {
      for (int column = std::max(box_.low.column - 1, 0); column <= box_.high.column; ++column)
        squares += counts({row, column}, rules) ? 1 : 0;
    }
    return squares;
  }

 private:
  Grid<Point> points_{last_point + 1, last_point + 1};
  Box box_{{last_point, last_point}, {}};  ///< Around the marks: no other square has a corner.
};

inline void add_generation(std::vector<int>& directions, const Rules& rules) {
  const std::size_t size = directions.size();
  for (std::size_t index = 0; index < size; ++index) {
    const int copied = directions[rules.copy_is_reversed ? size - 1 - index : index];
    directions.push_back((copied + rules.turn) % 4);
  }
}

/// One generation of one curve.
struct Step {
  int curve = 0;
  int generation = 0;
  std::vector<int> directions{};
  std::vector<Cell> path{};
  Sheet sheet{};
  int squares = 0;
};

/// Draws the segments that the path does not have yet.
inline void extend(Step& now, bool is_last, const Rules& rules) {
  while (now.path.size() <= now.directions.size()) {
    const Cell from = now.path.back();
    const Cell to = from + rules.way_of[now.directions[now.path.size() - 1]];
    now.path.push_back(to);
    now.sheet.join(from, to);
    if (rules.end_is_marked || !is_last || now.path.size() <= now.directions.size())
      now.sheet.mark(to);
  }
}

inline Output simulate(const Curves& curves, const Rules& rules, Trace<Step>& trace) {
  Step now;
  int counted_before = 0;
  trace.step([&] { return now; });
  for (const Curve& curve : curves) {
    if (rules.counts_after_each_curve) counted_before += now.sheet.squares(rules);
    if (!rules.curves_share_a_sheet) now.sheet = {};
    ++now.curve;
    now.directions = {curve.direction};
    now.path = {rules.start_of(curve.start)};
    if (rules.start_is_marked) now.sheet.mark(now.path.front());
    const int last = rules.doublings(curve.generation);
    for (now.generation = 0; now.generation <= last; ++now.generation) {
      if (now.generation > 0) add_generation(now.directions, rules);
      extend(now, now.generation == last, rules);
      trace.step([&] {
        now.squares = counted_before + now.sheet.squares(rules);
        return now;
      });
    }
  }
  return counted_before + now.sheet.squares(rules);
}

using Play = PlayOf<Curves, Rules, Step>;

}  // namespace bestplay::dragon_curve
