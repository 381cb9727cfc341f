#include "kit/rules/mistake_list.hpp"
#include "rules.hpp"

namespace bestplay::codetree_mon_bread {
namespace {

std::optional<Cell> first_camp_found(const Town& town, const Person& person,
                                     const Rules& /*rules*/) {
  Grid<int> seen = town.closed_in;
  std::vector<Cell> queue{person.shop};
  for (std::size_t taken = 0; taken < queue.size(); ++taken) {
    for (const Heading heading : preference) {
      const Cell next = queue[taken] + heading;
      if (!seen.contains(next) || std::exchange(seen[next], 1) != 0) continue;
      if (town.camps[next] == 1) return next;
      queue.push_back(next);
    }
  }
  return std::nullopt;
}

Grid<int> straight_from_open_cells(const Town& town, const Person& person) {
  Grid<int> distances(town.camps.rows(), town.camps.columns(), unreachable);
  for (const Cell at : distances.cells()) {
    if (town.is_open(at)) distances[at] = manhattan_distance(at, person.shop);
  }
  return distances;
}

Grid<int> zero_if_cut_off(const Town& town, const Person& person) {
  Grid<int> distances = distances_to_shop(town, person);
  for (const Cell at : distances.cells()) {
    if (town.is_open(at) && distances[at] == unreachable) distances[at] = 0;
  }
  return distances;
}

/// What a search finds that starts from each cell without asking whether that one is closed.
Grid<int> from_closed_cells_too(const Town& town, const Person& person) {
  const Grid<int> open = distances_to_shop(town, person);
  Grid<int> distances = open;
  for (const Cell at : distances.cells()) {
    if (town.is_open(at)) continue;
    std::optional<Cell> next;
    for (const Heading heading : headings) keep_nearer(next, at + heading, open);
    if (next) distances[at] = open[*next] + 1;
  }
  return distances;
}

std::optional<Cell> back_along_route_from_shop(const Town& town, const Person& person,
                                               const Rules& /*rules*/) {
  const auto step = [&](Cell from, Heading heading) -> std::optional<Cell> {
    const Cell to = from + opposite(heading);
    if (to == person.at || (town.camps.contains(to) && town.is_open(to))) return to;
    return std::nullopt;
  };
  const auto route = shortest_path(town.camps, person.shop, person.at, preference, step);
  if (!route) return std::nullopt;
  return route->size() > 1 ? route->end()[-2] : person.shop;
}

void add_closing_and_entering_mistakes(MistakeList<Rules>& all) {
  all.add(
         {"shop-closes-at-once",
          {"a shop closes as its person steps in, before the others have moved",
           "다른 사람들이 움직이기 전에, 도착한 편의점을 곧바로 막습니다"},
          {"Shops close only when everybody has stepped.", "편의점은 모두가 움직인 뒤에 막힙니다."},
          {"The loop that moves people: close the shops in a second loop after it.",
           "사람을 옮기는 반복문. 편의점은 이 반복문이 끝난 뒤에 따로 막아야 합니다."},
          {Mend::order}})
      .replace(&Rules::step_to, [](Town& town, Person& person, Cell to) {
        person.at = to;
        if (to == person.shop) town.closed_in[to] = town.minute;
      });

  all.add({"shop-closes-late",
           {"the newcomer chooses a camp before that minute's shops close",
            "방금 도착한 편의점을 막기 전에 베이스캠프를 고릅니다"},
           {"In each minute people step, then shops close, and then the newcomer enters.",
            "매분 사람들이 움직이고, 편의점이 막히고, 그다음에 새 사람이 들어옵니다."},
           {"The order of the three steps in the main loop.", "바깥 반복문 안에서 세 단계의 순서."},
           {Mend::order}})
      .replace(&Rules::order, {Phase::walking, Phase::entering, Phase::closing});

  all.add({"first-camp-found",
           {"the newcomer takes the first camp that a search from the shop finds",
            "편의점에서 시작한 탐색이 처음 만난 베이스캠프를 고릅니다"},
           {"Of the nearest camps, the smaller row wins, and then the smaller column.",
            "가장 가까운 베이스캠프가 여럿이면 행이 작은 곳, 그다음 열이 작은 곳을 고릅니다."},
           {"The search for a camp: the order of directions does not settle this tie, so compare "
            "all the nearest.",
            "베이스캠프 탐색. 방향 순서만으로는 부족하니 거리가 같은 곳을 모두 비교해야 합니다."},
           {Mend::jump, Mend::condition}})
      .replace(&Rules::choose_camp, first_camp_found);

  const Text nearest{
      "The newcomer takes the open camp with the shortest route through open cells.",
      "막히지 않은 베이스캠프 중, 막힌 칸을 피해 가는 경로가 가장 짧은 곳을 고릅니다."};
  all.add({"cut-off-camp-is-nearest",
           {"a camp with no route is at distance 0", "길이 없는 베이스캠프의 거리를 0으로 봅니다"},
           nearest,
           {"The choice of a camp: skip those that the search did not reach.",
            "베이스캠프를 고르는 곳. 탐색이 닿지 않은 칸은 건너뛰어야 합니다."},
           {Mend::condition, Mend::value}})
      .replace(&Rules::camp_distances, zero_if_cut_off);
  all.add({"camp-by-straight-distance",
           {"the distance to a camp ignores closed cells",
            "베이스캠프까지의 거리를 잴 때 막힌 칸을 무시합니다"},
           nearest,
           {"The distance to a camp: it takes a search, and not a difference of coordinates.",
            "베이스캠프까지의 거리. 좌표의 차가 아니라 탐색으로 구해야 합니다."},
           {Mend::formula, Mend::condition}})
      .replace(&Rules::camp_distances, straight_from_open_cells);
  all.add({"camp-used-twice",
           {"a closed camp can be chosen again", "이미 막힌 베이스캠프를 다시 고릅니다"},
           nearest,
           {"The loop over the camps: skip those that are closed.",
            "베이스캠프를 도는 반복문. 막힌 곳은 건너뛰어야 합니다."},
           {Mend::condition, Mend::jump}})
      .replace(&Rules::camp_distances, from_closed_cells_too);
}

void add_walking_mistakes(MistakeList<Rules>& all) {
  const Text shortest{
      "Each step begins a shortest route through the cells that are open in that minute.",
      "매분, 그때 막혀 있지 않은 칸만 지나는 최단 경로를 따라 한 칸 갑니다."};
  const Text neighbours{
      "The choice among the four neighbours: skip those that are closed or have no route.",
      "이웃한 네 칸 중에서 고르는 곳. 막혔거나 길이 없는 칸은 건너뛰어야 합니다."};
  all.add({"steps-into-dead-end",
           {"a neighbouring cell with no route is at distance 0",
            "편의점까지 길이 없는 이웃 칸의 거리를 0으로 봅니다"},
           shortest,
           neighbours,
           {Mend::condition, Mend::value}})
      .replace(&Rules::walk_distances, zero_if_cut_off);
  all.add({"walks-straight",
           {"people walk through closed cells", "막힌 칸을 그대로 지나가게 합니다"},
           shortest,
           {"The distance to the shop: it takes a search that avoids closed cells.",
            "편의점까지의 거리. 막힌 칸을 피하는 탐색으로 구해야 합니다."},
           {Mend::condition, Mend::formula}})
      .replace(&Rules::walk_distances, [](const Town& town, const Person& person) {
        return distances_from(town.camps, person.shop, [](Cell) { return true; });
      });
  all.form({"people take the open neighbour that looks nearest, whatever lies beyond it",
            "그 뒤의 길은 보지 않고, 좌표상 가장 가까운 이웃 칸으로 움직입니다"})
      .replace(&Rules::walk_distances, straight_from_open_cells);
  all.add({"first-step-unchecked",
           {"a route may begin with a closed cell", "경로의 첫 칸은 막혀 있어도 들어가게 합니다"},
           shortest,
           neighbours,
           {Mend::condition}})
      .replace(&Rules::walk_distances, from_closed_cells_too);
  all.add({"route-planned-once",
           {"people keep to their first route, even where it has closed since",
            "처음 구한 경로를, 도중에 칸이 막혀도 그대로 따라갑니다"},
           shortest,
           {"The search for a route: run it again every minute.",
            "경로 탐색. 매분 다시 해야 합니다."},
           {Mend::condition, Mend::order}})
      .replace(&Rules::walk_distances, [](const Town& town, const Person& person) {
        const auto was_open = [&](Cell at) {
          return town.is_open(at) || town.closed_in[at] > person.number;
        };
        return distances_from(town.camps, person.shop, was_open);
      });
  all.add(
         {"tie-settled-at-shop",
          {"of several shortest routes, the one with the preferred last step is taken",
           "최단 경로가 여럿일 때 방향의 우선순위를 마지막 걸음부터 적용합니다"},
          {"The step that is taken now is the first of up, left, right and down that will do.",
           "지금 내딛는 걸음을 위쪽, 왼쪽, 오른쪽, 아래쪽 순서로 고릅니다."},
          {"A search from the shop: compare the four neighbours' distances, and do not retrace it.",
           "편의점에서 시작한 탐색. 온 길을 되짚지 말고 이웃한 네 칸의 거리를 비교해야 합니다."},
          {Mend::names, Mend::order}})
      .replace(&Rules::next_cell, back_along_route_from_shop);
  all.add({"passed-camp-closes",
           {"a camp closes when somebody walks through it", "지나가기만 한 베이스캠프도 막습니다"},
           {"A camp closes only when a newcomer is placed on it.",
            "베이스캠프는 새 사람이 그곳으로 들어올 때만 막힙니다."},
           {"After a step: close a cell only if it is that person's shop.",
            "한 칸 움직인 뒤. 그 사람의 편의점일 때만 막아야 합니다."},
           {Mend::condition, Mend::statement}})
      .replace(&Rules::step_to, [](Town& town, Person& person, Cell to) {
        person.at = to;
        // They close once the last of those who are walking has stepped.
        const auto is_later = [&](const Person& other) {
          return other.number > person.number && !other.has_arrived;
        };
        if (std::ranges::any_of(town.people, is_later)) return;
        for (const Person& other : town.people) {
          if (town.camps[other.at] == 1) town.closed_in[other.at] = town.minute;
        }
      });
}

}  // namespace

void add_mistakes(MistakeList<Rules>& all) {
  add_closing_and_entering_mistakes(all);
  add_walking_mistakes(all);
}

}  // namespace bestplay::codetree_mon_bread
