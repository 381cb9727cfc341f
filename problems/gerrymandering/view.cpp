#include <cmath>
#include <numbers>

#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::gerrymandering {
namespace {

std::string listed(Districts set) {
  return join(numbers_of(set), ", ");
}

Sentence walking(const char* name, const Constituency& side, int gap) {
  const Text happens =
      side.is_connected()
          ? text("{} counts as connected, with a population of {}",
                 "{} 선거구는 연결된 것으로 보고, 인구는 {}명입니다", name, side.people)
          : text("the walk in {} does not reach {}", "{} 선거구에서 {}번 구역에 닿지 못합니다",
                 name, listed(side.members & ~side.reached));
  const int start = numbers_of(side.members).front();
  return {gap, text("From district {}: {}.", "{}번부터 탐색합니다. {}.", start, happens), happens};
}

Sentence ending(const Play& play, const Step& step) {
  const auto& [a, b] = step.split;
  const Text happens = text("the result is {}", "결과는 {}입니다", step.result);
  Text why{"No split is accepted", "조건에 맞는 배정을 찾지 못했습니다"};
  if (!play.plan.empty()) {
    why = difference_in(step.split, play.rules)
              ? text("A has {} people and B has {}", "A 선거구는 {}명, B 선거구는 {}명입니다",
                     a.people, b.people)
              : Text{"This split is not allowed", "이렇게는 나눌 수 없습니다"};
  } else if (play.by_true_rules && pieces_of(play.input) > 2) {
    why = text("The city is in {} separate pieces, and a constituency can hold only one",
               "도시가 서로 떨어진 {}개의 덩어리인데, 한 선거구에는 한 덩어리만 들어갈 수 있습니다",
               pieces_of(play.input));
  }
  return {step.result, text("{}: {}.", "{}. {}.", why, happens), happens};
}

Sentence sentence_of(const Play& play, int turn) {
  const auto& [a, b] = play.steps[turn].split;
  if (turn == 0) return {0, {"The city is not divided yet.", "아직 선거구를 나누지 않았습니다."}};
  if (turn == play.turns()) return ending(play, play.steps[turn]);
  const int gap = std::abs(a.people - b.people);
  if (turn > 1) return turn == 2 ? walking("A", a, gap) : walking("B", b, gap);
  const Text happens =
      text("A gets {}, and B gets {}", "A 선거구는 {}번, B 선거구는 {}번 구역입니다",
           listed(a.members), listed(b.members));
  return {0, happens + verbatim("."), happens};
}

/// Puts the districts on a circle beside the table. No border between the constituencies is drawn.
void add_map(Scene& scene, const City& city, Districts a) {
  const int radius = city.size() <= 4 ? 2 : city.size() <= 8 ? 4 : 5;
  const Cell corner =
      add_panel(scene, {2 * radius + 1, 2 * radius + 1, {.ground = Colour::margin}});
  const auto place_of = [&](int district) {
    const double angle = 2 * std::numbers::pi * district / city.size();
    return Cell{radius - static_cast<int>(std::lround(radius * std::cos(angle))),
                corner.column + radius + static_cast<int>(std::lround(radius * std::sin(angle)))};
  };
  for (int district = 0; district < city.size(); ++district) {
    const Tile& own = scene.tiles[{district, 0}];
    scene.tiles[place_of(district)] = {"", Colour::margin, std::to_string(district + 1),
                                       own.disc.value_or(Colour::ink), own.ring};
    for (const int number : numbers_of(city.neighbours[district] & (has(a, district) ? a : ~a)))
      scene.segments.emplace_back(place_of(district), place_of(number - 1));
  }
}

Scene scene_of(const Play& play, int turn) {
  constexpr int first_neighbour = 3;
  const City city = play.rules.read(play.input);
  const auto& [a, b] = play.steps[turn].split;
  int most_neighbours = 0;
  for (const Districts set : city.neighbours)
    most_neighbours = std::max(most_neighbours, std::popcount(set));
  Scene scene{.tiles = {city.size(), first_neighbour + most_neighbours, {.ground = Colour::margin}},
              .sentence = sentence_of(play, turn)};
  scene.column_names.resize(scene.tiles.columns());
  for (int district = 0; district < city.size(); ++district) {
    Tile& own = scene.tiles[{district, 0}] = {"?"};
    if (a.members != 0) {
      own.glyph = own.label = has(a.members, district) ? "A" : "B";
      own.disc = has(a.members, district) ? Colour::red : Colour::blue;
    }
    if (has(a.reached | b.reached, district)) {
      own.glyph += '*';
      own.ring = Colour::ink;
    }
    const std::string people = std::to_string(city.people[district]);
    scene.tiles[{district, 1}] = {people, Colour::gold, people};
    scene.tiles[{district, 2}] = {"->", Colour::margin, "→"};
    for (int column = first_neighbour; const int number : numbers_of(city.neighbours[district]))
      scene.tiles[{district, column++}] = {std::to_string(number), Colour::floor,
                                           std::to_string(number)};
  }
  add_map(scene, city, a.members);
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Legend legend{
      {"A row is a district: its constituency (* once reached), its population -> its neighbours.",
       "한 줄이 한 구역입니다. 선거구(방문했으면 *), 인구 -> 인접한 구역 순서입니다."},
      {"A row is a district: its constituency, its population and its neighbours. A ring marks one "
       "that the walk reached. The map leaves out the borders between A and B.",
       "한 줄은 한 구역의 선거구, 인구, 인접한 구역입니다. 고리는 방문한 구역입니다. 오른쪽 "
       "그림에서 A와 B 사이의 선은 그리지 않습니다."},
      {"Difference", "인구 차이"}};
  return grid_view(
      play, legend, scene_of, +[](const Play& all) { return scene_of(all, all.turns()); });
}

}  // namespace bestplay::gerrymandering
