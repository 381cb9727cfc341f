#include "kit/view/grid_view.hpp"
#include "kit/view/short_label.hpp"
#include "rules.hpp"

namespace bestplay::moving_pipes {
namespace {

long long sum_of(const Ways& ways) {
  return ways[horizontal] + ways[vertical] + ways[diagonal];
}

/// Where one of a cell's three counts comes from.
Text origin_of(const Play& play, const Grid<Ways>& ways, Cell front, Lie lie) {
  const Cell back = behind(front, lie);
  Text terms;
  long long sum = 0;
  for (const Lie before : lies) {
    if (!play.rules.may_turn[turn_of(before, lie)]) continue;
    if (!terms.empty()) terms += verbatim(" + ");
    terms += text("{} {}", "{1} {0}", ways[back][before], name_of(before));
    sum += ways[back][before];
  }
  if (sum == ways[front][lie]) {
    return text("{}: {}, from {} at {}", "{0}: {1} ← {3}의 {2}", name_of(lie), sum, terms,
                cell_name(back));
  }
  const Text why = ways[front][lie] == 0 ? Text{"a wall is in the way", "벽에 걸림"}
                                         : Text{"filled in beforehand", "미리 채운 값"};
  return text("{}: {} ({})", "{}: {} ({})", name_of(lie), ways[front][lie], why);
}

Sentence sentence_of(const Play& play, const Grid<Ways>& ways, int turn) {
  const auto& [front, here] = play.steps[turn];
  if (turn == 0) {
    const Text starts =
        text("the pipe starts {}, with its front end on {}",
             "파이프가 {} 상태로 출발하고, 앞 끝은 {} 칸에 있습니다",
             name_of(here[horizontal] > 0 ? horizontal : diagonal), cell_name(front));
    return {1, text("At first {}.", "처음에 {}.", starts), starts};
  }
  const bool is_goal = turn == play.turns();
  Sentence sentence{.score = is_goal ? finished(here, play.rules) : sum_of(here),
                    .setting = text("cell {}", "{} 칸", cell_name(front))};
  sentence.happens =
      text("the front end {} in {}", "앞 끝이 {} 방법은 {}가지입니다",
           is_goal ? Text{"can finish", "여기서 끝나는"} : Text{"can arrive", "여기로 오는"},
           counted(sentence.score, "way"));
  if (play.input[front] == wall && sentence.score == 0)
    sentence.happens = {"the wall keeps the pipe out", "벽이라서 들어갈 수 없습니다"};
  sentence.caption = text("At {}, {}.", "{} 칸: {}.", cell_name(front), sentence.happens);
  for (const Lie lie : lies) {
    const Cell back = behind(front, lie);
    if (ways.contains(back) && sum_of(ways[back]) + here[lie] > 0)
      sentence.details.push_back(origin_of(play, ways, front, lie));
  }
  return sentence;
}

Tile tile_of(int cell, long long ways) {
  if (ways == 0)
    return cell == wall ? Tile{.glyph = "#", .ground = Colour::wall} : Tile{.glyph = "."};
  return {.glyph = (cell == wall ? "#" : "") + std::to_string(ways),
          .ground = cell == wall ? Colour::wall : Colour::tint,
          .label = short_label(ways)};
}

Scene scene_of(const Play& play, int turn) {
  const House& house = play.input;
  const Grid<Ways> ways = ways_after(play, turn);
  Scene scene{.tiles = {house.rows(), house.columns()}, .sentence = sentence_of(play, ways, turn)};
  for (const Cell cell : house.cells())
    scene.tiles[cell] = tile_of(house[cell], sum_of(ways[cell]));
  const Cell front = play.steps[turn].front;
  scene.tiles[front].ring = Colour::red;
  for (const Lie lie : lies) {
    if (ways[front][lie] > 0 && house.contains(behind(front, lie)))
      scene.arrows.push_back({behind(front, lie), front, Colour::blue});
  }
  return scene;
}

/// Works back from the goal, to draw just the pushes that some whole way uses.
Scene every_way(const Play& play) {
  const Grid<Ways> ways = ways_after(play, play.turns());
  Scene scene = scene_of(play, play.turns());
  scene.arrows.clear();
  Grid<std::array<bool, 3>> leads_on(ways.rows(), ways.columns());
  leads_on.values().back() = play.rules.may_finish;
  for (int turn = play.turns(); turn > 0; --turn) {
    const Cell front = play.steps[turn].front;
    for (const Lie lie : lies) {
      if (!leads_on[front][lie] || ways[front][lie] == 0) continue;
      scene.arrows.push_back({behind(front, lie), front, Colour::blue});
      for (const Lie before : lies)
        leads_on[behind(front, lie)][before] |= play.rules.may_turn[turn_of(before, lie)];
    }
  }
  scene.sentence.caption = {"Numbers: ways to get there. Arrows: pushes that lead to the goal.",
                            "수: 그 칸까지 오는 방법의 수. 화살표: 도착점까지 이어지는 이동."};
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Legend legend{{"A turn counts one cell. A number is the ways to bring the front end there, "
                       "and # is a wall. A cell is (row,column), from 1.",
                       "한 턴에 한 칸씩 셉니다. 수는 앞 끝이 그 칸에 오는 방법의 수, #은 벽입니다. "
                       "칸은 (행,열)이며 1부터 셉니다."},
                      {"A turn counts the ringed cell. A number is the ways to bring the front end "
                       "there, and grey is wall. A cell is (row,column), from 1.",
                       "한 턴에 고리가 있는 칸 하나를 셉니다. 수는 앞 끝이 그 칸에 오는 방법의 수, "
                       "회색은 벽입니다. 칸은 (행,열)이며 1부터 셉니다."},
                      {"Ways", "방법의 수"}};
  return grid_view(play, legend, scene_of, every_way);
}

}  // namespace bestplay::moving_pipes
