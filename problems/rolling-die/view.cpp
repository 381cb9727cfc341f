#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::rolling_die {
namespace {

Text faces_of(const Die& die) {
  const auto [north, east, south, west] = die.sides;
  return text("top {}, bottom {}, north {}, east {}, south {}, west {}",
              "위 {}, 바닥 {}, 북 {}, 동 {}, 남 {}, 서 {}", die.top, die.bottom, north, east, south,
              west);
}

Text what_is_copied(const Play& play, const Step& step) {
  const int cell_before = *step.outcome.cell_before;
  if (!play.by_true_rules) {
    return text("The cell held {}; now it holds {}, and the bottom face {}.",
                "칸의 수는 {}에서 이제 {}, 바닥면은 {}입니다.", cell_before, step.map[step.at],
                step.die.bottom);
  }
  if (cell_before == 0) {
    return text("The cell holds 0, so it gets a copy of the bottom face, {}.",
                "칸이 0이므로 바닥면의 수({})를 칸에 복사합니다.", step.map[step.at]);
  }
  return text("The cell's {} goes to the bottom face, and the cell becomes 0.",
              "칸의 수({})를 바닥면에 복사하고 칸은 0이 됩니다.", cell_before);
}

Sentence sentence_of(const Play& play, int turn) {
  const Step& step = play.steps[turn];
  const std::string at = cell_name(step.at, 0);
  if (turn == 0) {
    const Text stands = text("the die is on {}", "주사위가 {}에 있습니다", at);
    return {
        0, text("At first {}, with 0 on every face.", "처음에 {}. 여섯 면은 모두 0입니다.", stands),
        stands};
  }
  const int command = play.input.commands[turn - 1];
  const Text way = compass_name(play.rules.ways[command - 1]);
  const Text prints = step.outcome.printed
                          ? text("{} is printed", "출력은 {}입니다", *step.outcome.printed)
                          : Text{"nothing is printed", "아무것도 출력하지 않습니다"};
  Sentence sentence{.score = step.lines_printed, .setting = text("command {}", "명령 {}", command)};
  if (step.outcome.cell_before) {
    sentence.caption =
        text("The die rolls {} to {}. {} Then {}.", "{}으로 굴러 {}에 닿습니다. {} {}.", way, at,
             what_is_copied(play, step), prints);
    sentence.happens = text("the die rolls to {} and leaves {} there, and {}",
                            "주사위가 {}에 닿아 칸의 수는 {}, {}", at, step.map[step.at], prints);
  } else {
    sentence.caption = text("One cell {} is off the map. The die is on {}, and {}.",
                            "{}은 지도 밖입니다. 주사위의 위치는 {}이고, {}.", way, at, prints);
    sentence.happens = text("the die does not land and is on {}, and {}",
                            "주사위가 새 칸에 닿지 않고 {}에 있으며 {}", at, prints);
  }
  sentence.happens += text(" ({})", "({})", faces_of(step.die));
  return sentence;
}

/// The die unfolded, as in the statement.
Grid<Tile> net_of(const Die& die) {
  Grid<Tile> net(4, 3, {.ground = Colour::margin});
  const auto face = [](int number, Colour ground) {
    return Tile{std::to_string(number), ground, std::to_string(number)};
  };
  constexpr Cell middle{1, 1};
  net[middle] = face(die.top, Colour::gold);
  for (const Heading way : headings)
    net[middle + way] = face(die.sides[static_cast<int>(way)], Colour::sand);
  net[{3, 1}] = face(die.bottom, Colour::tint);
  return net;
}

Scene scene_of(const Play& play, int turn) {
  const Step& now = play.steps[turn];
  const Grid<int> map = map_after(play, turn);
  Scene scene{
      .tiles = {map.rows(), map.columns()}, .sentence = sentence_of(play, turn), .first_number = 0};
  for (const Cell cell : map.cells()) {
    const std::string number = std::to_string(map[cell]);
    scene.tiles[cell] = {.glyph = number, .label = number};
  }
  if (map.contains(now.at)) {
    Tile& tile = scene.tiles[now.at];
    tile.glyph += '*';
    tile.disc = Colour::blue;
    tile.came_from = play.steps[std::max(turn - 1, 0)].at;
  }
  add_panel(scene, net_of(now.die));
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Legend legend{
      {"* the cell under the die. On the right, the die unfolded: its top in the middle of the "
       "cross, its bottom at the foot. A cell is (row,column), from 0.",
       "* 주사위가 놓인 칸. 오른쪽은 주사위의 전개도로, 십자의 가운데가 윗면, 맨 아래가 "
       "바닥면입니다. 칸은 (행,열)이며 0부터 셉니다."},
      {"The disc is the die, and shows the number of the cell under it. On the right, the die "
       "unfolded: yellow is its top and blue its bottom. A cell is (row,column), from 0.",
       "원은 주사위이고, 숫자는 그 밑에 있는 칸의 수입니다. 오른쪽은 전개도로, 노란색이 윗면, "
       "파란색이 바닥면입니다. 칸은 (행,열)이며 0부터 셉니다."},
      {"Lines printed", "출력한 줄"}};
  return grid_view(play, legend, scene_of);
}

}  // namespace bestplay::rolling_die
