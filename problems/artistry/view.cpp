#include <numeric>

#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::artistry {
namespace {

/// Works out the first few harmonies. A group goes by its first cell.
std::vector<Text> harmony_details(const Survey& survey, const Rules& rules) {
  constexpr std::size_t most_shown = 8;
  const Grid<int>& group_of = survey.regions.number_of;
  std::vector<Text> details;
  long long left_out = 0;
  for (const Border& border : survey.borders) {
    const long long harmony = harmony_of(border, survey, rules);
    if (harmony == 0) continue;
    if (details.size() == most_shown) {
      left_out += harmony;
      continue;
    }
    const Group one = survey.groups[border.one];
    const Group other = survey.groups[border.other];
    const std::string product =
        fmt::format("({} + {}) x {} x {} x {} = {}", rules.size_of(one), rules.size_of(other),
                    one.colour, other.colour, border.sides, harmony);
    details.push_back(text("The groups of {} and {}: {}.", "{} 칸의 그룹과 {} 칸의 그룹: {}.",
                           cell_name(group_of.find(border.one)),
                           cell_name(group_of.find(border.other)), product));
  }
  if (left_out > 0)
    details.push_back(text("The other pairs: {}.", "나머지 쌍의 합: {}.", left_out));
  return details;
}

Sentence sentence_of(const Play& play, int turn) {
  const Step& step = play.steps[turn];
  if (step.phase == Phase::start)
    return {0, {"The painting as it is given.", "처음에 주어진 그림입니다."}};
  Sentence sentence{.score = step.total};
  sentence.setting = step.rotation == 0 ? Text{"no rotation yet", "회전 전"}
                                        : text("rotation {}", "{}번째 회전", step.rotation);
  if (step.phase == Phase::scoring) {
    sentence.happens =
        text("the painting has {} and scores {}, which makes {} in all",
             "그룹은 {}개, 예술 점수는 {}점이고, 합은 {}점입니다",
             counted(std::ssize(step.survey.regions.sizes), "group"), step.score, step.total);
    sentence.details = harmony_details(step.survey, play.rules);
  } else if (step.phase == Phase::cross) {
    sentence.happens = {"the cross turns", "십자를 돌립니다"};
  } else {
    sentence.happens = {"the four squares turn", "네 정사각형을 돌립니다"};
  }
  sentence.caption = step.rotation == 0
                         ? text("At first {}.", "회전 전: {}.", sentence.happens)
                         : text("In {}, {}.", "{}: {}.", sentence.setting, sentence.happens);
  return sentence;
}

/// Turns a painting whose colours are its cells' own numbers, which shows where each came from.
void draw_turning(Scene& scene, Phase phase, const Rules& rules) {
  Painting origins(scene.tiles.rows(), scene.tiles.columns());
  std::iota(origins.values().begin(), origins.values().end(), 0);
  (phase == Phase::cross ? turn_cross : turn_squares)(origins, rules);
  for (const Cell cell : origins.cells()) {
    scene.tiles[cell].came_from = origins.cell_at(origins[cell]);
    if (is_on_cross(origins, cell) == (phase == Phase::cross))
      scene.tiles[cell].ground = Colour::gold;
  }
}

void join_groups(Scene& scene, const Grid<int>& group_of) {
  for (const Cell cell : group_of.cells()) {
    for (const Cell next : {cell + Heading::east, cell + Heading::south}) {
      if (group_of.contains(next) && group_of[next] == group_of[cell])
        scene.segments.emplace_back(cell, next);
    }
  }
}

Scene scene_of(const Play& play, int turn) {
  const Step& step = play.steps[turn];
  Scene scene{.tiles = {step.painting.rows(), step.painting.columns()},
              .sentence = sentence_of(play, turn)};
  for (const Cell cell : step.painting.cells()) {
    const std::string colour = std::to_string(step.painting[cell]);
    scene.tiles[cell] = {
        .glyph = colour, .label = colour, .disc = team_colour(step.painting[cell] - 1)};
  }
  if (step.phase == Phase::scoring) {
    join_groups(scene, step.survey.regions.number_of);
  } else if (step.phase != Phase::start) {
    draw_turning(scene, step.phase, play.rules);
  }
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Legend legend{
      {"A number is a colour. A cell is (row,column), from 1.",
       "수는 칸의 색입니다. 칸은 (행,열)이며 1부터 셉니다."},
      {"A number is a colour. Lines join the cells of a group, and the yellow cells have just "
       "turned. A cell is (row,column), from 1.",
       "수는 칸의 색입니다. 같은 그룹의 칸은 선으로 이었고, 바탕이 노란 칸은 방금 돌린 "
       "부분입니다. 칸은 (행,열)이며 1부터 셉니다."},
      {"Sum of scores", "점수의 합"}};
  return grid_view(play, legend, scene_of);
}

}  // namespace bestplay::artistry
