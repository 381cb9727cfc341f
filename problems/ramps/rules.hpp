#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <utility>
#include <vector>

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/observer.hpp"
#include "kit/rules/trace.hpp"

// Roads count from 0, the rows and then the columns. A place counts along its road, from 0.
namespace bestplay::ramps {

inline Cell cell_of(int road, int place, int size) {
  return road < size ? Cell{road, place} : Cell{place, road - size};
}

/// It lies on the places from `first` to `last`, which may be off the map.
struct Ramp {
  int first;
  int last;
  bool rises;

  /// The part of it that is on a road of `size` places.
  [[nodiscard]] Ramp within(int size) const {
    return {std::max(first, 0), std::min(last, size - 1), rises};
  }
};

/// For the step between `place` - 1 and `place`.
inline Ramp on_lower_side(int place, bool rises, int length) {
  return rises ? Ramp{place - length, place - 1, rises} : Ramp{place, place + length - 1, rises};
}

/// `road` is its heights, and the ramp is within it. Leaving this test out is no mistake: a step
/// under a ramp is too steep or needs a ramp of its own, and the two would overlap.
inline bool lies_level(Ramp ramp, std::span<const int> road) {
  for (int place = ramp.first; place < ramp.last; ++place) {
    if (road[place] != road[place + 1]) return false;
  }
  return true;
}

struct Rules {
  /// Every row and every column is a road.
  int (*road_count)(int size) = [](int size) { return 2 * size; };

  /// A step of 1, up or down, takes a ramp. A higher one ends the walk.
  bool (*is_too_steep)(int rise) = [](int rise) { return std::abs(rise) > 1; };
  bool (*needs_ramp)(int rise) = [](int rise) { return rise != 0; };

  /// A ramp lies on L level cells of the lower side, which may reach the map's edge.
  Ramp (*ramp_for)(int place, bool rises, int length) = on_lower_side;
  bool (*is_on_map)(Ramp, int size) = [](Ramp ramp, int size) {
    return ramp.first >= 0 && ramp.last < size;
  };

  /// It keeps other ramps off its own cells, and only those of its own road.
  Ramp (*reserved_by)(Ramp) = [](Ramp ramp) { return ramp; };
  Cell (*mark_of)(int road, int place, int size) = [](int road, int place, int) {
    return Cell{road, place};
  };
};

enum class Outcome : std::uint8_t { walked, too_steep, off_the_map, not_level, overlaps };

/// One road.
struct Step {
  Outcome outcome = Outcome::walked;
  int stopped_at = 0;         ///< The place that cannot be reached, if there is one.
  std::vector<Ramp> ramps{};  ///< Those that were laid.
  int walked = 0;             ///< Roads so far.
};

class Walker {
 public:
  Walker(const Map& map, const Rules& rules)
      : map_(map), rules_(rules), heights_(map.size()), taken_(2 * map.size(), map.size()) {}

  Step walk(int road) {
    const int size = map_.size();
    for (int place = 0; place < size; ++place) {
      heights_[place] = map_.heights[cell_of(road, place, size)];
    }
    Step step;
    for (int place = 1; place < size && step.outcome == Outcome::walked; ++place) {
      const int rise = heights_[place] - heights_[place - 1];
      if (rise == 0) continue;
      step.stopped_at = place;
      if (rules_.is_too_steep(rise)) {
        step.outcome = Outcome::too_steep;
      } else if (rules_.needs_ramp(rise)) {
        const Ramp ramp = rules_.ramp_for(place, rise > 0, map_.ramp_length);
        step.outcome = lay(road, ramp);
        if (step.outcome == Outcome::walked) step.ramps.push_back(ramp.within(size));
      }
    }
    return step;
  }

 private:
  Outcome lay(int road, Ramp ramp) {
    const int size = map_.size();
    if (!rules_.is_on_map(ramp, size)) return Outcome::off_the_map;
    ramp = ramp.within(size);
    if (!lies_level(ramp, heights_)) return Outcome::not_level;
    for (int place = ramp.first; place <= ramp.last; ++place) {
      if (taken_[rules_.mark_of(road, place, size)] != 0) return Outcome::overlaps;
    }
    const Ramp kept = rules_.reserved_by(ramp).within(size);
    for (int place = kept.first; place <= kept.last; ++place) {
      taken_[rules_.mark_of(road, place, size)] = 1;
    }
    return Outcome::walked;
  }

  const Map& map_;
  const Rules& rules_;
  std::vector<int> heights_;
  Grid<char> taken_;
};

inline Output simulate(const Map& map, const Rules& rules, Trace<Step>& trace) {
  Walker walker(map, rules);
  int walked = 0;
  trace.step([] { return Step{}; });
  for (int road = 0; road < rules.road_count(map.size()); ++road) {
    Step step = walker.walk(road);
    if (step.outcome == Outcome::walked) ++walked;
    step.walked = walked;
    trace.step([&] { return step; });
  }
  return walked;
}

using Play = PlayOf<Map, Rules, Step>;

inline void name_events(const Step& step, int size, Observer& seen) {
  const auto touch = [](Ramp one, Ramp next) { return one.last + 1 == next.first; };
  const auto lays = [&](auto is_so) {
    return step.outcome == Outcome::walked && std::ranges::any_of(step.ramps, is_so);
  };
  seen.event({"a walk ends at a step of 2 or more", "높이 차가 2 이상이어서 막히는 길이 있는"},
             step.outcome == Outcome::too_steep);
  seen.event({"a walk ends because a ramp would leave the map",
              "경사로가 지도를 벗어나서 막히는 길이 있는"},
             step.outcome == Outcome::off_the_map);
  seen.event({"a walk ends because two ramps would overlap", "경사로가 겹쳐서 막히는 길이 있는"},
             step.outcome == Outcome::overlaps);
  seen.event(
      {"an open road has a ramp on its first cell", "첫 칸에 경사로를 놓아야 지나가는 길이 있는"},
      lays([](Ramp ramp) { return ramp.first == 0; }));
  seen.event({"an open road has a ramp on its last cell",
              "마지막 칸에 경사로를 놓아야 지나가는 길이 있는"},
             lays([&](Ramp ramp) { return ramp.last == size - 1; }));
  seen.event(
      {"an open road has two ramps end to end", "경사로 두 개를 맞붙여 놓아야 지나가는 길이 있는"},
      step.outcome == Outcome::walked &&
          std::ranges::adjacent_find(step.ramps, touch) != step.ramps.end());
}

inline void observe(const Play& play, int turn, Observer& seen) {
  constexpr std::array<Name, 5> outcomes{
      {{"open", "지나갈 수 있는 길"},
       {"too steep", "높이 차가 너무 큰 길"},
       {"too short for its ramp", "경사로를 놓을 자리가 모자란 길"},
       {"not level under its ramp", "경사로 자리가 평평하지 않은 길"},
       {"blocked by another ramp", "경사로가 겹치는 길"}}};
  const Step& step = play.steps[turn];
  const int size = play.input.size();
  std::vector<Cell> under_ramps;
  for (const Ramp ramp : step.ramps) {
    for (int place = ramp.first; place <= ramp.last; ++place)
      under_ramps.push_back(cell_of(turn - 1, place, size));
  }
  seen.phase(turn == 0      ? start_phase
             : turn <= size ? Name{"a row is walked", "행 검사"}
                            : Name{"a column is walked", "열 검사"});
  seen.right_programs_boards_are(Likeness::other);
  seen.grid({"the height", "높이"}, play.input.heights);
  seen.word({"the road", "이번 길"}, outcomes[static_cast<int>(step.outcome)]);
  seen.cells({"the list of cells under ramps", "경사로가 놓인 칸"}, std::move(under_ramps));
  seen.number({"the number of roads that can be walked", "지나갈 수 있는 길의 수"}, step.walked);
  name_events(step, size, seen);
}

}  // namespace bestplay::ramps
