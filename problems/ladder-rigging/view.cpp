#include <array>

#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::ladder_rigging {
namespace {

Sentence opening(const Play& play) {
  std::vector<int> ends(play.input.columns());
  for (int pole = 0; int& end : ends) end = end_of(pole++, play.input, play.rules);
  return {0, text("As the ladder is given, walkers 1 to {} end on poles {}.",
                  "주어진 사다리에서는 1~{}번에서 출발하면 차례로 {}번에 도착합니다.", ends.size(),
                  join(ends, ", ", 1))};
}

Sentence adding(const Play& play, int turn) {
  const auto [level, pole] = sites_of(play.plan)[turn - 1];
  const Text happens =
      text("a new rung on level {} joins poles {} and {}", "{}층에서 {}번과 {}번 세로선을 잇습니다",
           level + 1, pole + 1, pole + 2);
  return {turn,
          text("Now {}. The two walkers who pass there trade ends.",
               "{}. 이곳을 지나는 두 경로의 도착점이 서로 바뀝니다.", happens),
          happens};
}

/// The pole of the latest walker above each level, and then at the bottom.
std::vector<int> latest_route(const Step& step, const Rules& rules) {
  const Ladder& ladder = step.ladder;
  std::vector<int> route{static_cast<int>(step.ends.size()) - 1};
  for (int level = 0; level < ladder.rows(); ++level) {
    route.push_back(rules.cross(ladder, level, route.back()));
  }
  return route;
}

Sentence walking(const Step& step, const Rules& rules) {
  std::vector<int> poles = latest_route(step, rules);
  poles.erase(std::unique(poles.begin(), poles.end()), poles.end());
  const Text happens = text("it ends on pole {}", "{}번에 도착합니다", poles.back() + 1);
  const Text judged = poles.back() == poles.front() ? Text{"its own", "제자리입니다"}
                                                    : Text{"not its own", "제자리가 아닙니다"};
  const Text goes = poles.size() == 1
                        ? Text{"meets no rung", "가로선을 만나지 않고"}
                        : text("follows poles {}", "세로선 {} 순서로", join(poles, " > ", 1));
  return {step.score,
          text("Walker {} {}: {}, {}.", "{}번에서 출발해 {} 내려가 {}. {}.", step.ends.size(), goes,
               happens, judged),
          happens, text("walker {}", "{}번에서 출발", step.ends.size())};
}

Sentence verdict(const Play& play) {
  const Step& step = play.steps.back();
  const int astray = walkers_astray(step.ladder, play.rules);
  Text why{"Every walker is home", "모두 제자리에 도착합니다"};
  const int believed = play.rules.count_astray(step.ladder, play.rules);
  if ((believed == 0) != (astray == 0)) {
    why = {"The search goes by the number of rungs, not by where the walkers end",
           "탐색이 도착한 곳은 보지 않고 가로선의 개수만으로 판단합니다"};
  } else if (astray > 0) {
    why = text("This leaves {} astray", "{}개의 경로가 제자리에 도착하지 못합니다",
               counted(astray, "walker"));
  } else if (!is_tried(play.input, play.plan, play.rules)) {
    why = {"Every walker is home, but the search passes over this ladder",
           "모두 제자리에 도착하지만, 탐색이 이 경우를 건너뜁니다"};
  }
  const Text happens = text("the result is {}", "결과는 {}입니다", step.score);
  return {step.score, text("{}, so {}.", "{}. {}.", why, happens), happens};
}

Sentence sentence_of(const Play& play, int turn) {
  switch (play.steps[turn].kind) {
    case Step::Kind::opening:
      return opening(play);
    case Step::Kind::adding:
      return adding(play, turn);
    case Step::Kind::walking:
      return walking(play.steps[turn], play.rules);
    default:
      return verdict(play);
  }
}

void draw_ladder(Scene& scene, const Ladder& ladder) {
  const std::array glyphs{"|  ", "|--", "|=="};
  for (int pole = 0; pole < ladder.columns(); ++pole) {
    scene.tiles[{ladder.rows(), pole}] = {.glyph = ".", .ground = Colour::sand};
    scene.arrows.push_back({{0, pole}, {ladder.rows(), pole}, Colour::wall});
  }
  for (const Cell site : ladder.cells()) {
    const Rung rung = ladder[site];
    scene.tiles[site] = {.glyph = glyphs[static_cast<int>(rung)]};
    if (rung == Rung::none) continue;
    const Colour colour = rung == Rung::added ? Colour::red : Colour::ink;
    scene.arrows.push_back({site, site + Heading::east, colour});
    scene.arrows.push_back({site + Heading::east, site, colour});
  }
}

void draw_route(Scene& scene, const std::vector<int>& route) {
  for (int level = 0; level + 1 < std::ssize(route); ++level) {
    for (const int pole : {route[level], route[level + 1]}) {
      Tile& tile = scene.tiles[{level, pole}];
      tile.glyph.front() = '*';
      tile.ground = Colour::gold;
    }
  }
}

Scene scene_of(const Play& play, int turn) {
  const Step& step = play.steps[turn];
  const int levels = step.ladder.rows();
  Scene scene{.tiles = {levels + 1, step.ladder.columns()}, .sentence = sentence_of(play, turn)};
  for (int level = 1; level <= levels; ++level) scene.row_names.push_back(std::to_string(level));
  scene.row_names.emplace_back();
  draw_ladder(scene, step.ladder);
  for (int walker = 0; walker < std::ssize(step.ends); ++walker) {
    const int end = step.ends[walker];
    Tile& tile = scene.tiles[{levels, end}];
    tile.glyph = tile.label = std::to_string(walker + 1);
    tile.disc = end == walker ? Colour::blue : Colour::red;
  }
  if (step.kind == Step::Kind::walking) {
    draw_route(scene, latest_route(step, play.rules));
  }
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Legend legend{
      {"| pole, -- rung, == new rung, * this walker's route. Under each pole is the walker who "
       "ended there.",
       "| 세로선, -- 가로선, == 새 가로선, * 이번 경로. 세로선 아래의 수는 그곳에 도착한 출발 "
       "번호입니다."},
      {"Red rungs are new, and yellow is this walker's route. A disc is the walker who ended "
       "there: blue at home, red astray.",
       "빨간 가로선은 새로 놓은 것이고, 노란 칸은 이번 경로입니다. 원 안의 수는 그곳에 도착한 출발 "
       "번호이며, 제자리면 파란색, 아니면 빨간색입니다."},
      {"New rungs", "새 가로선"}};
  return grid_view(play, legend, scene_of);
}

}  // namespace bestplay::ladder_rigging
