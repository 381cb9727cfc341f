#include <numeric>

#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::rudolph_rebellion {
namespace {

Text move_of(const Step& step, const Field& before) {
  const int number = step.move.santa + 1;
  const std::string to = cell_name(step.move.to);
  if (step.phase == Phase::points)
    return {"each Santa on the board gains 1 point", "판에 남은 산타가 1점씩 얻습니다"};
  if (step.phase == Phase::rudolph)
    return text("Rudolph picks Santa {} and moves to {}",
                "루돌프가 {}번 산타를 노리고 {} 칸으로 갑니다", number, to);
  if (before.santas[number - 1].stun > 0)
    return text("Santa {} is stunned", "{}번 산타는 기절해 있습니다", number);
  if (step.move.to == step.move.from)
    return text("Santa {} cannot get nearer", "{}번 산타는 더 다가갈 수 없습니다", number);
  return text("Santa {} moves to {}", "{}번 산타가 {} 칸으로 갑니다", number, to);
}

Text collision_of(const Step& step, const Field& before) {
  Text words;
  for (const int index : step.move.chain) {
    const Santa& santa = step.field.santas[index];
    const Text where =
        santa.is_out ? Text{"off the board", "판 밖"} : text("to {}", "{} 칸", cell_name(santa.at));
    words +=
        index == step.move.chain.front()
            ? text(". They collide: Santa {} gains {} and is thrown {}",
                   ". 충돌한 {}번 산타는 {}점을 얻고 {}으로 날아갑니다", index + 1,
                   santa.score - before.santas[index].score, where)
            : text(". Santa {} is pushed {}", ". {}번 산타는 {}으로 밀려납니다", index + 1, where);
  }
  return words;
}

Sentence sentence_of(const Play& play, int at_step) {
  if (at_step == 0) return {0, {"Nobody has any points yet.", "점수는 모두 0에서 시작합니다."}};
  const Step& step = play.steps[at_step];
  const Field& before = play.steps[at_step - 1].field;
  const std::vector<long long> scores = scores_of(step.field);
  const Text turn = text("Game turn {}", "게임 {}턴째", step.turn);
  const Text happens = move_of(step, before) + collision_of(step, before);
  Sentence sentence{std::accumulate(scores.begin(), scores.end(), 0LL),
                    text("{}: {}.", "{}: {}.", turn, happens), happens, turn};
  if (scores != scores_of(before)) {
    sentence.details = {text("The scores are {}.", "점수는 차례로 {}입니다.",
                             join(std::vector<int>(scores.begin(), scores.end()), ", "))};
  }
  return sentence;
}

Scene scene_of(const Play& play, int at_step) {
  const auto& [phase, turn, move, field] = play.steps[at_step];
  const Field& before = play.steps[std::max(at_step - 1, 0)].field;
  Scene scene{.tiles = {field.side, field.side, {.glyph = "."}},
              .sentence = sentence_of(play, at_step)};
  // With a mistake, someone may be outside the board.
  const auto put = [&](Cell at, const Tile& tile) {
    if (field.contains(at)) scene.tiles[at] = tile;
  };
  for (int index = 0; const Santa& santa : field.santas) {
    const Santa& was = before.santas[index++];
    const std::string name = std::to_string(index) + (santa.stun > 0 ? "z" : "");
    if (!santa.is_out)
      put(santa.at, {.glyph = name, .label = name, .disc = Colour::blue, .came_from = was.at});
  }
  put(field.rudolph,
      {.glyph = "R", .label = "R", .disc = Colour::red, .came_from = before.rudolph});
  if (!field.contains(move.from) || !field.contains(move.to) || move.from == move.to) return scene;
  scene.tiles[move.from].ground = Colour::tint;
  if (!move.chain.empty()) scene.tiles[move.to].ground = Colour::gold;
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Legend legend{
      {"R is Rudolph, a number is a Santa, and z means stunned. A cell is (row,column), from 1.",
       "R은 루돌프, 수는 산타의 번호, z는 기절 표시입니다. 칸은 (행,열)이며 1부터 셉니다."},
      {"R is Rudolph, a number is a Santa, and z means stunned. The move began on the blue cell, "
       "and a yellow cell marks a collision. A cell is (row,column), from 1.",
       "R은 루돌프, 수는 산타의 번호, z는 기절 표시입니다. 파란 칸은 방금 출발한 곳, 노란 칸은 "
       "충돌한 곳입니다. 칸은 (행,열)이며 1부터 셉니다."},
      {"All points", "점수 합계"}};
  return grid_view(play, legend, scene_of);
}

}  // namespace bestplay::rudolph_rebellion
