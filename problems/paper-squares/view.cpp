#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::paper_squares {
namespace {

Text ending_of(const Step& step) {
  const Pasting& now = step.after;
  if (step.size > 0) {
    return text("no {0} x {0} square may go at {1}, so the result is {2}",
                "{1}에 {0} x {0} 색종이를 붙일 수 없어 결과는 {2}입니다", step.size,
                cell_name(cell_of(now.place)), step.score);
  }
  if (now.uncovered.none()) {
    return text("no 1 is left uncovered, and the result is {}",
                "덮지 않은 1이 없고, 결과는 {}입니다", step.score);
  }
  return text("the result is {}, with {} left uncovered", "1이 {1}칸 남았고, 결과는 {0}입니다",
              step.score, counted(static_cast<long long>(now.uncovered.count()), "cell"));
}

Sentence sentence_of(const Play& play, int turn) {
  const Step& step = play.steps[turn];
  if (step.phase == Phase::start) {
    return {0, text("There are five squares of each size, for {}.",
                    "색종이는 크기마다 다섯 장이고, 덮어야 할 칸은 {}개입니다.",
                    counted(static_cast<long long>(step.after.uncovered.count()), "cell"))};
  }
  const Pasting& before = play.steps[turn - 1].after;
  Sentence sentence{.score = step.score};
  if (step.phase == Phase::counting) {
    sentence.happens = ending_of(step);
  } else {
    sentence.happens = text("a {0} x {0} square goes at {1}", "{1}에 {0} x {0} 색종이를 붙입니다",
                            step.size, cell_name(cell_of(before.place)));
    sentence.details.push_back(text("The largest size that fits there is {}.",
                                    "그 자리에 들어가는 가장 큰 크기는 {}입니다.",
                                    fitting_sizes(before, play.rules).count()));
  }
  sentence.caption = text("Now {}.", "{}.", sentence.happens);
  const std::vector<int> used(step.after.used.begin() + 1, step.after.used.end());
  sentence.details.push_back(
      text("Used, of sizes 1 to 5: {}.", "크기 1~5를 쓴 장수: {}.", join(used, ", ")));
  return sentence;
}

Scene scene_of(const Play& play, int turn) {
  Scene scene{.tiles = {side, side, {.glyph = "."}}, .sentence = sentence_of(play, turn)};
  for (const Cell cell : play.input.cells()) {
    if (play.input[cell] == 1) scene.tiles[cell] = {.glyph = "#", .ground = Colour::gold};
  }
  for (int past = 1; past <= turn && play.steps[past].phase == Phase::pasting; ++past) {
    const int size = play.steps[past].size;
    const Block square{cell_of(play.steps[past - 1].after.place), size, size};
    for (const Cell cell : play.input.cells()) {
      if (!square.holds(cell)) continue;
      scene.tiles[cell] = {std::string(1, static_cast<char>('a' + (past - 1) % 26)), Colour::tint,
                           std::to_string(size), team_colour(past - 1)};
    }
  }
  return scene;
}

Scene summary_of(const Play& play) {
  return scene_of(play, play.turns());
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Legend legend{
      {"# is an uncovered 1, and each letter is one square. A square is placed by its top left "
       "cell, as (row,column) from 1.",
       "#은 아직 덮지 않은 1이고, 같은 글자는 색종이 한 장입니다. 색종이의 위치는 왼쪽 위 칸의 "
       "(행,열)이며 1부터 셉니다."},
      {"A yellow cell is an uncovered 1. Discs of one colour are one square, and show its size. A "
       "square is placed by its top left cell, as (row,column) from 1.",
       "노란 칸은 아직 덮지 않은 1입니다. 같은 색의 원은 색종이 한 장이고, 수는 그 크기입니다. "
       "색종이의 위치는 왼쪽 위 칸의 (행,열)이며 1부터 셉니다."},
      {"Squares", "색종이"}};
  return grid_view(play, legend, scene_of, summary_of);
}

}  // namespace bestplay::paper_squares
