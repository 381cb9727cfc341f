#include "kit/rules/mistake_list.hpp"
#include "rules.hpp"

namespace bestplay::medusa_and_warriors {
namespace {

constexpr Preference right_first{Heading::east, Heading::west, Heading::south, Heading::north};

void count_steps_by_cell(State& state, const Rules& rules) {
  march_one_by_one(state, rules);
  Grid<int> counted_from(state.gaze.sight.rows(), state.gaze.sight.columns());
  for (const Warrior& one : state.warriors) {
    if (counted_from[one.from]++ > 0) state.tally.steps -= manhattan_distance(one.from, one.at);
  }
}

void petrify_one_a_cell(State& state) {
  Grid<Sight> left = state.gaze.sight;
  for (Warrior& one : state.warriors)
    one.is_stone |= std::exchange(left[one.at], Sight::outside) == Sight::seen;
}

void trample_one(State& state) {
  const auto first = std::ranges::find(state.warriors, state.medusa, &Warrior::at);
  if (first != state.warriors.end()) state.warriors.erase(first);
}

void add_warrior_mistakes(MistakeList<Rules>& all) {
  all.add({"same-order-for-both-steps",
           {"a warrior's second step also prefers up, down, left, right",
            "전사의 두 번째 걸음도 상, 하, 좌, 우 순서로 고릅니다"},
           {"The first step prefers up, down, left, right, and the second left, right, up, down.",
            "첫 걸음은 상, 하, 좌, 우, 두 번째 걸음은 좌, 우, 상, 하 순서로 고릅니다."},
           {"The warriors' move: each step needs its own order of directions.",
            "전사의 이동. 걸음마다 방향 순서가 따로 있어야 합니다."},
           {Mend::names, Mend::value}})
      .replace(&Rules::step_orders, {vertical_first, vertical_first});

  all.family(
      {"crowd-counts-as-one",
       {"the warriors of one cell are treated as one", "한 칸의 전사 여럿을 한 명으로 봅니다"},
       {"Warriors may share a cell, and every rule applies to each of them.",
        "한 칸에 전사가 여럿 있을 수 있고, 모든 규칙은 그 전원에게 적용됩니다."},
       {"Wherever a cell's warriors are counted or looked up: take all, and not the first.",
        "한 칸의 전사를 세거나 찾는 곳. 한 명이 아니라 전원을 처리해야 합니다."},
       {Mend::formula, Mend::jump, Mend::statement}});
  all.member("seen", {"a seen cell counts as one warrior, however many it holds",
                      "보이는 칸에 전사가 여럿 있어도 한 명으로 셉니다"})
      .replace(&Rules::count_of_cell, [](int) { return 1; });
  all.member("seen-and-stone", {"only one warrior of a seen cell is counted and turns to stone",
                                "보이는 칸마다 전사 한 명만 세고, 그 한 명만 돌로 만듭니다"})
      .replace(&Rules::count_of_cell, [](int) { return 1; })
      .replace(&Rules::petrify, petrify_one_a_cell);
  all.member("stone", {"all the warriors of a seen cell are counted, but only one turns to stone",
                       "보이는 칸의 전사를 모두 세지만, 한 명만 돌로 만듭니다"})
      .replace(&Rules::petrify, petrify_one_a_cell);
  all.member("steps", {"warriors who march together have their steps counted once",
                       "한 칸에서 함께 움직인 전사들의 이동 거리를 한 번만 더합니다"})
      .replace(&Rules::march, count_steps_by_cell);
  all.member("trampled", {"only one warrior vanishes where Medusa steps",
                          "메두사가 들어간 칸의 전사를 한 명만 없앱니다"})
      .replace(&Rules::trample, trample_one);

  all.add({"trampled-count-as-attackers",
           {"the warriors that Medusa steps onto count as attackers",
            "메두사가 들어간 칸에 있던 전사도 공격한 전사로 셉니다"},
           {"The warriors in the cell that Medusa enters vanish without attacking.",
            "메두사가 들어간 칸의 전사는 공격하지 못하고 사라집니다."},
           {"Right after Medusa's step: remove them, and count nothing.",
            "메두사가 이동한 직후. 그 칸의 전사는 세지 않고 없애야 합니다."},
           {Mend::statement}})
      .replace(&Rules::trample, [](State&) {});
}

void face_over_old_sight(State& state, Gaze gaze) {
  for (const Cell at : gaze.sight.cells()) {
    if (gaze.sight[at] == Sight::outside) gaze.sight[at] = state.gaze.sight[at];
  }
  state.gaze = std::move(gaze);
}

void add_gazing_mistakes(MistakeList<Rules>& all) {
  all.add({"wrong-shadow",
           {"a warrior straight ahead of Medusa also hides cells to one side",
            "메두사의 정면에 있는 전사가 한쪽 옆의 칸까지 가립니다"},
           {"A warrior straight ahead hides only the line behind him. Any other also hides the "
            "cells up to the diagonal that leads away from that line.",
            "정면의 전사는 바로 뒤의 한 줄만 가리고, 옆으로 비켜 선 전사는 바로 뒤부터 바깥쪽 "
            "대각선까지 가립니다."},
           {"The three cases of a shadow: left of Medusa's line, on it, and right of it.",
            "가려지는 칸을 표시하는 곳. 왼쪽, 정면, 오른쪽의 세 경우로 나뉩니다."},
           {Mend::comparison, Mend::formula, Mend::condition}})
      .replace(&Rules::shadow_widens,
               [](int aside, int side) { return (aside < 0) == (side < 0); });
  all.form().replace(&Rules::shadow_widens,
                     [](int aside, int side) { return (aside > 0) == (side > 0); });
  all.form({"a warrior hides only the line straight behind him",
            "어느 전사든 바로 뒤의 한 줄만 가립니다"})
      .replace(&Rules::shadow_widens, [](int, int) { return false; });

  const Text most{
      "Medusa faces where she sees most warriors. A tie goes to up, down, left, right.",
      "메두사는 보이는 전사가 가장 많은 쪽을 봅니다. 같으면 상, 하, 좌, 우 순서입니다."};
  all.add({"hidden-warriors-sway-the-gaze",
           {"hidden warriors count when the direction is chosen",
            "바라볼 방향을 고를 때 가려진 전사까지 셉니다"},
           most,
           {"The count for each direction: take it after the shadows are marked.",
            "방향마다 전사를 세는 곳. 가려진 칸을 표시한 뒤에 세야 합니다."},
           {Mend::order, Mend::condition}})
      .replace(&Rules::worth, [](const Gaze& gaze) { return gaze.seen + gaze.hidden; });
  all.add({"gaze-tie",
           {"a tie between directions goes to right, left, down, up",
            "보이는 전사의 수가 같으면 우, 좌, 하, 상 순서로 고릅니다"},
           most,
           {"The choice of a direction: the order of trying, and > against >=.",
            "방향을 고르는 곳. 살펴보는 순서와, >인지 >=인지 확인하세요."},
           {Mend::comparison, Mend::order, Mend::value}})
      .replace(&Rules::gaze_order, right_first);

  const Text one_turn{"Medusa's sight, and the stone that it makes, last for one turn.",
                      "메두사의 시야와 돌이 된 상태는 그 턴에만 유지됩니다."};
  all.add({"sight-not-cleared",
           {"cells seen in earlier turns still hold the warriors back",
            "지난 턴의 시야가 남아서 전사를 계속 막습니다"},
           one_turn,
           {"The start of a turn: clear the board of seen cells.",
            "턴을 시작하는 곳. 시야 배열을 비워야 합니다."},
           {Mend::statement}})
      .replace(&Rules::face, face_over_old_sight);
  all.add({"stone-for-ever",
           {"a warrior who was stone never moves again",
            "한 번 돌이 된 전사를 다시 움직이지 않습니다"},
           one_turn,
           {"The end of a turn: clear the marks of stone.",
            "턴이 끝나는 곳. 돌이 되었다는 표시를 지워야 합니다."},
           {Mend::statement}})
      .replace(&Rules::revive, [](Warrior&) {});
}

template <const Preference& order>
Route from_the_park(const Village& village) {
  Route route = route_between(village.ground, village.park, village.home, order);
  if (route.empty()) return route;
  route.back() = village.park;
  std::reverse(route.begin(), route.end() - 1);
  return route;
}

}  // namespace

void add_mistakes(MistakeList<Rules>& all) {
  add_warrior_mistakes(all);
  add_gazing_mistakes(all);
  all.add({"no-route-mishandled",
           {"the output is 0 when there is no route", "길이 없을 때 0을 출력합니다"},
           {"The output is -1 exactly when no road leads to the park. A park next door gives 0.",
            "공원으로 가는 길이 없을 때만 -1을 출력합니다. 공원이 바로 옆이면 0입니다."},
           {"After the search for the route.", "경로를 찾은 직후의 검사."},
           {Mend::condition, Mend::comparison, Mend::value}})
      .replace(&Rules::last_line, [](const Route&) { return 0; });
  all.form({"a park next to the home counts as having no route",
            "공원이 집 바로 옆이면 길이 없다고 봅니다"})
      .replace(&Rules::last_line, [](const Route& route) { return route.size() <= 1 ? -1 : 0; });
  all.add({"route-tie",
           {"ties between routes are settled from the park's end",
            "최단 경로가 여럿일 때 공원 쪽에서부터 우선순위를 따집니다"},
           {"Of the steps that stay on a shortest route, Medusa prefers up, down, left, right.",
            "메두사는 최단 경로를 벗어나지 않는 걸음 중에서 상, 하, 좌, 우 순서로 고릅니다."},
           {"The BFS: follow parents only if it began at the home. If it began at the park, walk "
            "down the distances.",
            "경로를 찾는 BFS. 집에서 시작했다면 이전 칸을 되짚고, 공원에서 시작했다면 거리가 "
            "줄어드는 쪽으로 가야 합니다."},
           {Mend::names, Mend::value, Mend::order}})
      .replace(&Rules::find_route, from_the_park<vertical_first>);
  all.form().replace(&Rules::find_route, from_the_park<right_first>);
}

}  // namespace bestplay::medusa_and_warriors
