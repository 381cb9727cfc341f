#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::chicken_delivery {
namespace {

std::string letter_of(int shop) {
  return {static_cast<char>('A' + shop)};
}

Sentence closing(const Play& play) {
  std::vector<std::string> kept;
  for (const int shop : play.plan) kept.push_back(letter_of(shop));
  const Text happens = text("the chain keeps {}", "남기는 치킨집은 {}입니다", join(kept, ", "));
  return {
      0,
      text("Of its {}, {}.", "{}곳 중에서 {}.", counted(shop_count(play.input), "shop"), happens),
      happens};
}

Sentence ordering(const Play& play, int turn) {
  const auto& [order, total] = play.steps[turn];
  const Cell house = play.input.houses[turn - turn_of_first_house];
  const Text setting = text("the house on {}", "{}의 집", cell_name(house));
  const Text happens = text("its distance is {}", "거리는 {}입니다", order.distance);
  Text why{"no shop beats the value that the minimum starts at",
           "최솟값의 초깃값보다 가까운 치킨집이 없습니다"};
  if (order.shop >= 0) {
    const Cell shop = play.input.shops[order.shop];
    why = text("the nearest open shop is {}, {} and {} away",
               "가장 가까운 치킨집은 {}이고, 세로로 {}칸, 가로로 {}칸 떨어져 있습니다",
               letter_of(order.shop), counted(std::abs(shop.row - house.row), "row"),
               counted(std::abs(shop.column - house.column), "column"));
  }
  return {total, text("For {}, {}: {}.", "{}에서 {}. {}.", setting, why, happens), happens,
          setting};
}

Sentence sentence_of(const Play& play, int turn) {
  const City& city = play.input;
  if (turn == 0) {
    const Text none{" This search comes to no choice of shops.",
                    " 이 탐색은 치킨집을 고르는 방법을 하나도 찾지 못합니다."};
    return {0, text("The city has {} and {}, of which at most {} may stay open.{}",
                    "집은 {}개, 치킨집은 {}곳이고, 최대 {}곳을 남길 수 있습니다.{}",
                    counted(std::ssize(city.houses), "house"), counted(shop_count(city), "shop"),
                    city.most_kept, play.plan.empty() ? none : Text{})};
  }
  if (turn < turn_of_first_house) return closing(play);
  if (turn < play.turns()) return ordering(play, turn);
  const int total = play.steps[turn].total;
  const Text happens = text("the total is taken as {}", "총거리로 얻는 값은 {}입니다", total);
  return {total, text("Every house is counted, and {}.", "모든 집을 더했습니다. {}.", happens),
          happens};
}

void draw_shops(Scene& scene, const Play& play, int turn) {
  for (int shop = 0; shop < shop_count(play.input); ++shop) {
    const std::string letter = letter_of(shop);
    scene.tiles[play.input.shops[shop]] =
        is_open(play, turn, shop) ? Tile{.glyph = letter, .label = letter, .disc = Colour::red}
                                  : Tile{.glyph = "x", .ground = Colour::wall, .label = letter};
  }
}

void draw_houses(Scene& scene, const Play& play, int turn) {
  for (int its_turn = turn_of_first_house; const Cell house : play.input.houses) {
    Tile& tile = scene.tiles[house] = {.glyph = "^", .ground = Colour::gold};
    if (its_turn <= turn) {
      const Order& order = play.steps[its_turn].order;
      tile.glyph = tile.label = std::to_string(order.distance);
      if (its_turn == turn) tile.ring = Colour::blue;
      if (order.shop >= 0 && (its_turn == turn || turn == play.turns())) {
        scene.arrows.push_back({play.input.shops[order.shop], house, Colour::blue});
      }
    }
    ++its_turn;
  }
}

Scene scene_of(const Play& play, int turn) {
  const int side = play.input.side;
  Scene scene{.tiles = {side, side, {.glyph = "."}}, .sentence = sentence_of(play, turn)};
  draw_shops(scene, play, turn);
  draw_houses(scene, play, turn);
  return scene;
}

Scene summary_of(const Play& play) {
  Scene scene = scene_of(play, play.turns());
  scene.sentence.caption = {"Red: open shop. Grey: closed. Yellow: a house, with its distance.",
                            "빨강: 남긴 치킨집. 회색: 닫은 치킨집. 노랑: 집과 그 거리."};
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Legend legend{
      {"A letter is an open shop, x a closed one, ^ a house, and a number a house's distance. A "
       "cell is (row,column).",
       "알파벳은 치킨집, x는 닫은 치킨집, ^는 집, 숫자는 그 집의 거리입니다. 칸은 (행,열)입니다."},
      {"Red shops are open and grey ones closed. A yellow cell is a house, and its number the "
       "distance to its nearest open shop. A cell is (row,column), from 1.",
       "빨간색은 남긴 치킨집, 회색은 닫은 치킨집입니다. 노란 칸은 집이고, 숫자는 가장 가까운 "
       "치킨집까지의 거리입니다. 칸은 (행,열)이며 1부터 셉니다."},
      {"Total distance", "총거리"}};
  return grid_view(play, legend, scene_of, summary_of);
}

}  // namespace bestplay::chicken_delivery
