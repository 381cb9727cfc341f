#include "rules.hpp"

namespace bestplay::escape_unknown_space {

std::optional<Cell> flaw_around_cube(const Values& values) {
  const Grid<int> ground = values.table("floor");
  const Block cube{ground.find(cube_base), values["M"]};
  const Block ring = fenced(cube);
  if (!ground.contains(ring.corner) || !ground.contains(ring.turned(ring.corner, 2))) return Cell{};
  const Cell gap = gap_of(ground, cube);
  const auto leads_to_cube = [&](Heading way) { return cube.contains(gap + way); };
  if (std::ranges::none_of(headings, leads_to_cube)) return cube.corner;
  for (const Cell at : ground.cells()) {
    const bool is_fence = ring.contains(at) && !cube.contains(at) && at != gap;
    if (is_fence ? ground[at] != obstacle : cube.contains(at) != (ground[at] == cube_base))
      return at;
  }
  return std::nullopt;
}

std::optional<Cell> misplaced_anomaly(const Values& values) {
  const Space space = input_of(values);
  for (int row = 0; row < std::ssize(space.anomalies); ++row) {
    const Cell at = space.anomalies[row].at;
    if (space.faces[floor][at] != empty || fenced(space.cube).contains(at)) return Cell{row, 0};
  }
  return std::nullopt;
}

std::optional<Cell> close_call(const Values& values) {
  const Space space = input_of(values);
  Trace<Step> trace;
  const Rules wary{.is_in_time = [](int turn, int covered) { return turn + 1 < covered; }};
  if (simulate(space, wary, trace) == simulate(space, {}, trace)) return std::nullopt;
  return Cell{};
}

/// When M has dropped, the part of the old base that is next to the gap stays.
void fit_base_to_cube(Values& values) {
  const Grid<int> ground = values.table("floor");
  Block old{ground.find(cube_base)};
  while (old.side * old.side < std::ranges::count(ground.values(), cube_base)) ++old.side;
  const int spare = old.side - values["M"];
  const Block ring = fenced(old);
  if (spare <= 0 || !ground.contains(ring.corner) || !ground.contains(ring.turned(ring.corner, 2)))
    return;
  const auto [down, right] = gap_of(ground, old) - old.corner;
  const Block kept{old.corner + Offset{std::clamp(down, 0, spare), std::clamp(right, 0, spare)},
                   values["M"]};
  for (const Cell at : old.cells()) {
    if (!kept.contains(at) && ground[at] == cube_base) values.cells("floor")[at] = obstacle;
  }
}

}  // namespace bestplay::escape_unknown_space
