#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::codetree_mon_bread {
namespace {

/// A clause for each person who does something in this step.
std::vector<Text> deeds_of(const Town& before, const Town& now) {
  std::vector<Text> deeds;
  for (const Person& was : before.people) {
    const Person& person = now.people[was.number - 1];
    const std::string cell = cell_name(person.at);
    if (person.at != was.at) {
      const bool closes = before.is_open(person.at) && !now.is_open(person.at);
      deeds.push_back(text("person {} steps to {}{}", "{}번 사람이 {} 칸으로 갑니다{}", was.number,
                           cell, closes ? Text{" and closes it", "(그 칸은 바로 막힘)"} : Text{}));
    }
    if (person.has_arrived != was.has_arrived) {
      deeds.push_back(text("person {} has arrived and closes the shop {}",
                           "{}번 사람이 도착해 편의점 {} 칸이 막힙니다", was.number, cell));
    }
  }
  if (now.people.size() > before.people.size()) {
    deeds.push_back(text("person {} enters and closes the camp {}",
                         "{}번 사람이 베이스캠프 {}에 들어가고 그 칸이 막힙니다", now.minute,
                         cell_name(now.people.back().at)));
  }
  return deeds;
}

Sentence sentence_of(const Play& play, int turn) {
  if (turn == 0)
    return {0, {"At first everybody is outside the town.", "처음에는 모두 마을 밖에 있습니다."}};
  const Town& now = play.steps[turn].town;
  Text happens;
  for (const Text& deed : deeds_of(play.steps[turn - 1].town, now)) {
    if (!happens.empty()) happens += Text{"; ", ". "};
    happens += deed;
  }
  return {now.minute, text("Minute {}: {}.", "{}분: {}.", now.minute, happens), happens};
}

/// The town without its people.
Grid<Tile> ground_of(const Town& town, const std::vector<Cell>& shops) {
  Grid<Tile> tiles(town.camps.rows(), town.camps.columns(), {.glyph = "."});
  for (int number = 1; const Cell shop : shops) {
    const std::string name = "s" + std::to_string(number++);
    tiles[shop] = {.glyph = name, .ground = Colour::gold, .label = name};
  }
  for (const Cell at : tiles.cells()) {
    if (town.camps[at] == 1) tiles[at] = {.glyph = "B", .ground = Colour::tint, .label = "B"};
    if (!town.is_open(at)) tiles[at] = {.glyph = "#", .ground = Colour::wall};
  }
  return tiles;
}

Scene scene_of(const Play& play, int turn) {
  const Town& now = play.steps[turn].town;
  const Town& before = play.steps[std::max(turn - 1, 0)].town;
  Scene scene{.tiles = ground_of(now, play.input.shops), .sentence = sentence_of(play, turn)};
  for (const Cell at : now.camps.cells()) {
    if (before.is_open(at) && !now.is_open(at)) scene.tiles[at].ring = Colour::red;
  }
  for (const Person& person : now.people) {
    if (person.has_arrived) continue;
    Tile& tile = scene.tiles[person.at];
    if (!tile.disc) {
      tile.label = std::to_string(person.number);
      tile.disc = team_colour(person.number - 1);
      if (person.number <= std::ssize(before.people))
        tile.came_from = before.people[person.number - 1].at;
    } else if (!tile.label.ends_with('+')) {
      tile.label += '+';
    }
    tile.glyph = (now.is_open(person.at) ? "" : "#") + tile.label;
  }
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  return grid_view(
      play,
      {{"B is an open camp, s2 person 2's shop, and # a closed cell. 2 is person 2, and 2+ has "
        "company. A cell is (row,column), from 1.",
        "B는 베이스캠프, s2는 2번 사람의 편의점, #은 막힌 칸입니다. 2는 2번 사람이고, +는 다른 "
        "사람도 함께 있다는 뜻입니다. 칸은 (행,열)이며 1부터 셉니다."},
       {"B is an open camp, s2 person 2's shop, and a disc a person, with + if others are there "
        "too. Grey cells are closed, and a ring marks one that just closed. A cell is "
        "(row,column), from 1.",
        "B는 베이스캠프, s2는 2번 사람의 편의점, 원은 사람이며 +는 다른 사람도 함께 있다는 "
        "뜻입니다. 회색은 막힌 칸, 점선 고리는 방금 막힌 칸입니다. 칸은 (행,열)이며 1부터 셉니다."},
       {"Minute", "시각(분)"}},
      scene_of);
}

}  // namespace bestplay::codetree_mon_bread
