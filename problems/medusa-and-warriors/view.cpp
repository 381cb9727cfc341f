#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::medusa_and_warriors {
namespace {

Text clause_of(const Play& play, int turn) {
  const auto& [phase, now, last_line] = play.steps[turn];
  const std::string medusa = cell_name(now.medusa, 0);
  const auto gone = std::ssize(play.steps[turn - 1].state.warriors) - std::ssize(now.warriors);
  switch (phase) {
    case Phase::walking:
      return gone == 0 ? text("Medusa walks to {}", "메두사가 {} 칸으로 갑니다", medusa)
                       : text("Medusa walks to {} and tramples {}",
                              "메두사가 {} 칸으로 가고, 그곳의 전사 {}명이 사라집니다", medusa,
                              counted(gone, "warrior"));
    case Phase::gazing:
      return text("Medusa looks {} and turns {} to stone",
                  "메두사가 {}을 보고, 전사 {}명이 돌이 됩니다", direction_name(now.gaze.heading),
                  counted(now.tally.stones, "warrior"));
    case Phase::marching:
      return text("the warriors take {}", "전사들이 모두 합해 {}칸 움직입니다",
                  counted(now.tally.steps, "step"));
    case Phase::attacking:
      return text("she is attacked by {}", "전사 {}명이 메두사를 공격합니다",
                  counted(now.tally.attackers, "warrior"));
    default:
      return now.medusa == play.input.park
                 ? text("Medusa is in the park, and the last line is {}",
                        "메두사가 공원에 도착했고, 마지막 줄은 {}입니다", last_line)
                 : text("Medusa finds no route, and the only line is {}",
                        "공원으로 가는 길을 찾지 못했고, 출력은 {}입니다", last_line);
  }
}

Sentence sentence_of(const Play& play, int turn) {
  const auto& [phase, now, last_line] = play.steps[turn];
  Sentence sentence{.score = std::ssize(now.warriors)};
  if (phase == Phase::start) {
    sentence.caption =
        text("Medusa is at home in {}, and the park is {}.", "메두사의 집은 {}, 공원은 {}입니다.",
             cell_name(now.medusa, 0), cell_name(play.input.park, 0));
    return sentence;
  }
  sentence.happens = clause_of(play, turn);
  sentence.caption = text("Now {}.", "{}.", sentence.happens);
  if (phase == Phase::gazing) {
    const auto [up, down, left, right] = seen_each_way(now, play.rules);
    sentence.details = {text("She could see {} up, {} down, {} left and {} right.",
                             "보이는 전사는 위쪽 {}명, 아래쪽 {}명, 왼쪽 {}명, 오른쪽 {}명입니다.",
                             up, down, left, right)};
  } else if (phase == Phase::attacking) {
    sentence.details = {text("This turn's line is \"{} {} {}\".",
                             "이번 턴의 출력은 \"{} {} {}\"입니다.", now.tally.steps,
                             now.tally.stones, now.tally.attackers)};
  }
  return sentence;
}

Scene scene_of(const Play& play, int turn) {
  const auto& [phase, now, last_line] = play.steps[turn];
  const Grid<int> crowds = crowds_of(now);
  Scene scene{.tiles = {crowds.rows(), crowds.columns()},
              .sentence = sentence_of(play, turn),
              .first_number = 0};
  for (const Cell at : crowds.cells()) {
    const Sight sight = sight_at(play.steps[turn], at);
    const bool is_road = play.input.ground[at] == road;
    Tile& tile = scene.tiles[at] = {is_road ? "." : "#", is_road ? Colour::floor : Colour::wall};
    if (sight == Sight::seen) tile = {"*", Colour::gold, is_road ? "" : "#"};
    if (sight == Sight::hidden) tile = {"-", Colour::tint, is_road ? "" : "#"};
    if (at == play.input.park) tile.glyph = tile.label = "P";
  }
  for (const Warrior& one : now.warriors) {
    Tile& tile = scene.tiles[one.at];
    tile.label = std::to_string(crowds[one.at]);
    tile.glyph = tile.label + (one.is_stone ? "s" : "");
    tile.disc = one.is_stone ? Colour::ink : Colour::blue;
    if (phase == Phase::marching) scene.arrows.push_back({one.from, one.at, Colour::blue});
  }
  Tile& medusa = scene.tiles[now.medusa];
  medusa.glyph = medusa.label = "M" + (medusa.disc ? medusa.label : "");
  medusa.disc = Colour::red;
  medusa.came_from = play.steps[std::max(turn - 1, 0)].state.medusa;
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  return grid_view(
      play,
      {{"M is Medusa, P the park and # off the road. 2 is two warriors, and 2s two of stone. She "
        "sees *, and - is hidden. A cell is (row,column), from 0.",
        "M은 메두사, P는 공원, #은 도로가 아닌 칸입니다. 2는 전사 두 명, 2s는 돌이 된 두 명입니다. "
        "*는 보이는 칸, -는 가려진 칸입니다. 칸은 (행,열)이며 0부터 셉니다."},
       {"M is Medusa and P the park. Dark cells and # are off the road. A blue disc counts "
        "warriors, and any other counts stone ones. She sees the yellow cells, and the blue ones "
        "are hidden. A cell is (row,column), from 0.",
        "M은 메두사, P는 공원이고, 어두운 칸과 #은 도로가 아닙니다. 파란 원은 전사, 무채색 원은 "
        "돌이 "
        "된 전사의 수입니다. 노란 칸은 보이는 칸, 파란 칸은 가려진 칸입니다. 칸은 (행,열)이며 "
        "0부터 셉니다."},
       {"Warriors left", "남은 전사"}},
      scene_of);
}

}  // namespace bestplay::medusa_and_warriors
