#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::baby_shark {
namespace {

Text why_that_fish(const Play& play, const Step& step) {
  const int count = static_cast<int>(step.nearest.size());
  if (count == 1)
    return {"No other that it can eat is as near.", "먹을 수 있는 것 중 가장 가깝습니다."};
  if (!play.by_true_rules)
    return text("{} that it can eat are equally near.", "거리가 같은 먹이는 {}마리입니다.", count);
  const bool shares_row = std::ranges::count(step.nearest, step.shark.at.row, &Cell::row) > 1;
  return text("Of {} equally near, that is the {}.", "거리가 같은 {}마리 중 {}에 있습니다.", count,
              shares_row ? Text{"leftmost of the topmost", "가장 위, 그중에서도 가장 왼쪽"}
                         : Text{"topmost", "가장 위"});
}

Sentence sentence_of(const Play& play, int turn) {
  const Step& step = play.steps[turn];
  const Shark& shark = step.shark;
  // A shark that eats itself is cut off, and has not come to an end.
  const bool is_over = turn == play.turns() && step.way_back.size() != 1;
  const Text end = is_over ? Text{" It can reach nothing to eat, so the hunt is over.",
                                  " 갈 수 있는 곳에 먹이가 없어 사냥이 끝납니다."}
                           : Text{};
  if (turn == 0) {
    const Text waits = text("the shark is on {} with size {}", "크기가 {1}인 상어가 {0}에 있습니다",
                            cell_name(shark.at), shark.size);
    return {0, text("At first {}.{}", "처음에 {}.{}", waits, end), waits};
  }
  const Step& before = play.steps[turn - 1];
  const Text meal =
      text("the shark swims {} and eats the {} on {}",
           "상어가 {0}초를 헤엄쳐 {2}에서 크기가 {1}인 물고기를 먹습니다",
           counted(step.seconds - before.seconds, "second"), step.fish, cell_name(shark.at));
  const Text growth =
      shark.size > before.shark.size
          ? text("It grows to size {}.", "크기가 커져 이제 {}입니다.", shark.size)
          : text("Its size stays {}, with {} counted.", "크기는 그대로 {}이고, {}마리째입니다.",
                 shark.size, counted(shark.eaten, "meal"));
  return {step.seconds,
          text("Now {}. {} {}{}", "{}. {} {}{}", meal, why_that_fish(play, step), growth, end),
          text("{} (size {}, meals counted {})", "{}(크기 {}, 센 마릿수 {})", meal, shark.size,
               shark.eaten)};
}

Tile tile_of(int fish, int size, const Rules& rules) {
  if (fish == 0) return {.glyph = "."};
  const std::string name = std::to_string(fish);
  const Colour ground = rules.can_eat(fish, size)    ? Colour::gold
                        : rules.can_pass(fish, size) ? Colour::tint
                                                     : Colour::wall;
  return {.glyph = name, .ground = ground, .label = name};
}

Scene scene_of(const Play& play, int turn) {
  const Sea sea = sea_after(play, turn);
  const Step& step = play.steps[turn];
  // The fish are coloured as the shark saw them when it chose.
  const Shark& before = play.steps[std::max(turn - 1, 0)].shark;
  Scene scene{.tiles = {sea.rows(), sea.columns()}, .sentence = sentence_of(play, turn)};
  for (const Cell cell : sea.cells())
    scene.tiles[cell] = tile_of(sea[cell], before.size, play.rules);
  for (const Cell rival : step.nearest) scene.tiles[rival].ring = Colour::red;
  for (std::size_t at = 1; at < step.way_back.size(); ++at) {
    const Cell from = step.way_back[at];
    scene.arrows.push_back({from, step.way_back[at - 1], Colour::blue});
    if (sea[from] == 0) scene.tiles[from].glyph = "+";
  }
  scene.tiles[step.shark.at] = {.glyph = "S",
                                .label = std::to_string(step.shark.size),
                                .disc = Colour::blue,
                                .came_from = before.at};
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Legend legend{
      {"S the shark, + the way that it came, 1-6 fish. A cell is (row,column), from 1.",
       "S 상어, + 헤엄쳐 온 길, 1~6 물고기. 칸은 (행,열)이며 1부터 셉니다."},
      {"The disc is the shark, with its size. When it set out, it could eat yellow fish, pass blue "
       "ones and not pass grey ones. A ringed fish was just as near.",
       "원은 상어이고 숫자는 그 크기입니다. 출발할 때를 기준으로 노란색은 먹을 수 있는, 파란색은 "
       "지나칠 수만 있는, 회색은 길을 막는 물고기입니다. 고리는 거리가 같았던 물고기입니다."},
      {"Seconds", "시간(초)"}};
  return grid_view(play, legend, scene_of);
}

}  // namespace bestplay::baby_shark
