#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/block.hpp"
#include "kit/rules/observer.hpp"
#include "kit/rules/regions.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::artistry {

struct Group {
  int colour = 0;
  int size = 0;
};

/// Two cells of different groups that share a side. The group of `one` has the lower number.
struct Side {
  Cell one;
  Cell other;
};
using Sides = std::vector<Side>;

/// Where two groups touch. `one` is the lower number.
struct Border {
  int one;
  int other;
  int sides;
};

/// All that is counted for one score.
struct Survey {
  Regions regions{};
  std::vector<Group> groups{};    ///< By number.
  std::vector<Border> borders{};  ///< Each pair once, in order.
};

inline Sides shared_sides(const Grid<int>& group_of) {
  Sides sides;
  for (const Cell cell : group_of.cells()) {
    for (const Heading way : headings) {
      if (group_of.contains(cell + way) && group_of[cell] < group_of[cell + way])
        sides.push_back({cell, cell + way});
    }
  }
  return sides;
}

inline bool is_on_cross(const Painting& painting, Cell cell) {
  return cell.row == painting.rows() / 2 || cell.column == painting.columns() / 2;
}

/// Where a cell goes in so many clockwise quarter turns of the whole painting.
inline Cell about_centre(const Painting& painting, Cell cell, int quarters) {
  return Block{{0, 0}, painting.rows()}.turned(cell, quarters);
}

inline std::array<Block, 4> corner_squares(int painting_side) {
  const int side = painting_side / 2;
  const int far = side + 1;
  return {{{{0, 0}, side}, {{0, far}, side}, {{far, 0}, side}, {{far, far}, side}}};
}

struct Rules {
  /// Every score starts from nothing.
  void (*start_afresh)(Survey&) = [](Survey& survey) { survey = {}; };
  Regions (*find_groups)(const Painting&) = regions_of<int>;
  int (*size_of)(Group) = [](Group group) { return group.size; };
  Sides (*sides_between)(const Grid<int>& group_of) = shared_sides;

  /// The cross turns counterclockwise, and each corner square clockwise.
  Cell (*cross_goes_to)(const Painting&, Cell) = [](const Painting& painting, Cell cell) {
    return about_centre(painting, cell, 3);
  };
  void (*turn_square)(Painting&, Block, const Painting& before) =
      [](Painting& painting, Block square, const Painting& before) {
        for (const Cell cell : square.cells()) painting[square.turned(cell)] = before[cell];
      };

  /// The first score counts, and so does the one after each of three rotations.
  int rotations = 3;
  long long (*add_up)(long long total, long long score, int rotations_made) =
      [](long long total, long long score, int) { return total + score; };
};

/// Leaves one border for each pair of groups, with all of that pair's sides.
inline void merge_borders(std::vector<Border>& borders) {
  std::sort(borders.begin(), borders.end(), [](const Border& a, const Border& b) {
    return a.one != b.one ? a.one < b.one : a.other < b.other;
  });
  std::vector<Border> merged;
  for (const Border& border : borders) {
    if (merged.empty() || merged.back().one != border.one || merged.back().other != border.other)
      merged.push_back({border.one, border.other, 0});
    merged.back().sides += border.sides;
  }
  borders = std::move(merged);
}

inline void take_survey(Survey& survey, const Painting& painting, const Rules& rules) {
  rules.start_afresh(survey);
  survey.regions = rules.find_groups(painting);
  const Grid<int>& group_of = survey.regions.number_of;
  survey.groups.resize(std::max(survey.groups.size(), survey.regions.sizes.size()));
  for (const Cell cell : painting.cells()) {
    Group& group = survey.groups[group_of[cell]];
    group = {painting[cell], group.size + 1};
  }
  for (const auto [one, other] : rules.sides_between(group_of))
    survey.borders.push_back({group_of[one], group_of[other], 1});
  merge_borders(survey.borders);
}

/// Only groups that the painting now has are in harmony.
inline long long harmony_of(const Border& border, const Survey& survey, const Rules& rules) {
  if (border.other >= std::ssize(survey.regions.sizes)) return 0;
  const Group one = survey.groups[border.one];
  const Group other = survey.groups[border.other];
  const long long cells = rules.size_of(one) + rules.size_of(other);
  return cells * one.colour * other.colour * border.sides;
}

inline long long score_of(const Survey& survey, const Rules& rules) {
  long long score = 0;
  for (const Border& border : survey.borders) score += harmony_of(border, survey, rules);
  return score;
}

inline void turn_cross(Painting& painting, const Rules& rules) {
  const Painting before = painting;
  for (const Cell cell : before.cells()) {
    if (is_on_cross(before, cell)) painting[rules.cross_goes_to(before, cell)] = before[cell];
  }
}

inline void turn_squares(Painting& painting, const Rules& rules) {
  const Painting before = painting;
  for (const Block square : corner_squares(painting.rows()))
    rules.turn_square(painting, square, before);
}

enum class Phase : std::uint8_t { start, scoring, cross, squares };

struct Step {
  Painting painting;
  Phase phase = Phase::start;
  int rotation = 0;
  Survey survey{};  ///< That of the latest score.
  long long score = 0;
  long long total = 0;
};

inline Output simulate(const Painting& painting, const Rules& rules, Trace<Step>& trace) {
  Step now{painting};
  const auto record = [&](Phase phase) {
    now.phase = phase;
    trace.step([&] { return now; });
  };
  record(Phase::start);
  for (; now.rotation <= rules.rotations; ++now.rotation) {
    if (now.rotation > 0) {
      turn_cross(now.painting, rules);
      record(Phase::cross);
      turn_squares(now.painting, rules);
      record(Phase::squares);
    }
    take_survey(now.survey, now.painting, rules);
    now.score = score_of(now.survey, rules);
    now.total = rules.add_up(now.total, now.score, now.rotation);
    record(Phase::scoring);
  }
  return now.total;
}

using Play = PlayOf<Painting, Rules, Step>;

inline bool has_two_groups_of_a_colour(const Survey& survey) {
  std::array<int, 11> groups_of{};
  for (const Group group : survey.groups) ++groups_of[group.colour];
  return std::ranges::max(groups_of) > 1;
}

/// Whether some cell shares more than one side with one other group.
inline bool has_cell_in_a_nook(const Grid<int>& group_of) {
  for (const Cell cell : group_of.cells()) {
    std::vector<int> beside;
    for (const Heading way : headings) {
      if (!group_of.contains(cell + way) || group_of[cell + way] == group_of[cell]) continue;
      if (std::ranges::count(beside, group_of[cell + way]) > 0) return true;
      beside.push_back(group_of[cell + way]);
    }
  }
  return false;
}

inline void name_events(const Play& play, int turn, Observer& seen) {
  if (turn == 0) return;
  const Step& step = play.steps[turn];
  const bool has_changed = step.painting != play.steps[turn - 1].painting;
  seen.event({"turning the cross changes the painting", "십자를 돌리면 그림이 달라지는"},
             step.phase == Phase::cross && has_changed);
  seen.event({"turning a square of 3 x 3 or more changes the painting",
              "3 x 3 이상의 정사각형을 돌려 그림이 달라지는"},
             step.phase == Phase::squares && has_changed && step.painting.rows() >= 7);
  if (step.phase != Phase::scoring) return;
  seen.event({"two groups have the same colour", "색이 같은 그룹이 둘 이상 있는"},
             has_two_groups_of_a_colour(step.survey));
  seen.event({"a cell shares several sides with one other group",
              "한 칸이 다른 그룹 하나와 여러 변에서 맞닿는"},
             has_cell_in_a_nook(step.survey.regions.number_of));
  seen.event({"the painting is a single group", "그림 전체가 한 그룹인"},
             step.survey.regions.sizes.size() == 1);
}

inline void observe(const Play& play, int turn, Observer& seen) {
  constexpr std::array<Name, 4> phases{{start_phase,
                                        {"the painting is scored", "예술 점수 계산"},
                                        {"the cross turns", "십자 회전"},
                                        {"the squares turn", "정사각형 회전"}}};
  const Step& step = play.steps[turn];
  seen.phase(phases[static_cast<int>(step.phase)]);
  seen.grid({"the colour", "칸의 색"}, step.painting);
  seen.number({"the number of groups", "그룹의 수"}, std::ssize(step.survey.regions.sizes));
  seen.number({"the latest score", "이번 예술 점수"}, step.score);
  seen.number({"the sum of the scores", "예술 점수의 합"}, step.total);
  name_events(play, turn, seen);
}

}  // namespace bestplay::artistry
