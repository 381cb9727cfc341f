#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::tail_catch_play {
namespace {

Text heads_of(const Step& step) {
  std::vector<std::string> cells;
  cells.reserve(step.teams.size());
  for (const Team& team : step.teams) cells.push_back(cell_name(team.track.front()));
  return text("{0} at {1}", "머리의 위치는 {1}입니다",
              cells.size() == 1 ? "the head is" : "the heads are", join(cells, ", "));
}

Text throw_of(const Step& step, int points) {
  if (step.path.empty()) return {"no ball is thrown", "공을 던지지 않습니다"};
  const Heading way = *std::ranges::find_if(
      headings, [&](Heading heading) { return step.path[0] + heading == step.path[1]; });
  const Text ball = text("the ball flies {} from {}", "공이 {1}에서 {0}으로 날아가고",
                         direction_name(way), cell_name(step.path[0]));
  const Text worth = counted(points, "point");
  if (step.place == 0) {
    return text("{} and meets nobody, for {}", "{}, 아무도 받지 못해 {}점입니다", ball, worth);
  }
  return text("{}, and person {} catches it at {}, for {}",
              "{0}, {2}의 {1}번째 사람이 받아 {3}점을 얻습니다", ball, step.place,
              cell_name(step.catcher), worth);
}

Sentence sentence_of(const Play& play, int turn) {
  const Step& now = play.steps[turn];
  if (now.phase == Phase::start) return {0, text("At first {}.", "처음에 {}.", heads_of(now))};
  const Text after = now.phase == Phase::moving ? Text{"after the move ", "이동한 뒤 "}
                                                : Text{"after the reversal ", "뒤로 돈 뒤 "};
  const Text happens = now.phase == Phase::throwing
                           ? throw_of(now, now.score - play.steps[turn - 1].score)
                           : after + heads_of(now);
  return {now.score, text("In round {}, {}.", "{}라운드: {}.", now.round, happens), happens};
}

Scene scene_of(const Play& play, int turn) {
  const Step& now = play.steps[turn];
  const int n = play.input.board.rows();
  Scene scene{.tiles = {n, n, {.glyph = "."}}, .sentence = sentence_of(play, turn)};
  for (int number = 0; const Team& team : now.teams) {
    for (const Cell cell : team.track) scene.tiles[cell] = {"-", Colour::sand};
    for (int index = 0; index < team.size; ++index) {
      Tile& tile = scene.tiles[team.track[index]];
      tile.glyph = tile.label = std::to_string(index + 1);
      tile.disc = index == 0 ? Colour::ink : team_colour(number);
      if (now.phase == Phase::moving)
        tile.came_from = play.steps[turn - 1].teams[number].track[index];
    }
    ++number;
  }
  for (const Cell cell : now.path) {
    Tile& tile = scene.tiles[cell];
    tile.ground = Colour::gold;
    if (!tile.disc) tile.glyph = "*";
    if (now.place == 0 || cell != now.catcher) continue;
    tile.ring = Colour::red;
    tile.glyph = fmt::format("({})", tile.glyph);
    break;
  }
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Text both{"A number is a place in a team, and 1 the head. A cell is (row,column). ",
                  "숫자는 팀 안에서의 순서이고 1이 머리입니다. 칸은 (행,열)입니다. "};
  const Text letters{"- is free track, * the ball's flight, and (4) the catcher.",
                     "-는 빈 트랙, *는 공이 지나간 칸, (4)는 공을 받은 사람입니다."};
  const Text colours{"Yellow cells are the ball's flight, and a ring marks the catcher.",
                     "노란 칸은 공이 지나간 곳, 점선 고리는 공을 받은 사람입니다."};
  return grid_view(play, {both + letters, both + colours}, scene_of);
}

}  // namespace bestplay::tail_catch_play
