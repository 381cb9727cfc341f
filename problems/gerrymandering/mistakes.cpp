#include "kit/rules/mistake_list.hpp"
#include "rules.hpp"

namespace bestplay::gerrymandering {
namespace {

bool is_at_most_half(const City& city, Districts a) {
  return std::popcount(a) <= city.size() / 2;
}

Districts those_with_a_neighbour(const City& city, Districts members) {
  return std::has_single_bit(members) ? members : neighbours_of(city, members) & members;
}

Districts start_left_unmarked(const City& city, Districts members) {
  return spread(city, neighbours_of(city, first_of(members)) & members, members);
}

void add_walking_mistakes(MistakeList<Rules>& all) {
  const Text connected{
      "From any district of a constituency, all the others can be reached without leaving it.",
      "선거구의 어느 구역에서든 그 선거구를 벗어나지 않고 나머지 구역에 모두 갈 수 있어야 합니다."};
  all.add({"walks-through-other-side",
           {"a constituency may be connected through the other one's districts",
            "다른 선거구의 구역을 거쳐 이어져도 연결된 것으로 봅니다"},
           connected,
           {"The BFS or DFS: step only to a neighbour that is in the same constituency.",
            "BFS나 DFS. 같은 선거구에 속한 인접 구역으로만 가야 합니다."},
           {Mend::condition}})
      .replace(&Rules::reach, [](const City& city, Districts members) {
        return spread(city, first_of(members), city.all()) & members;
      });
  const auto only_a = [](bool a, bool) { return a; };
  all.add({"one-side-unchecked",
           {"only one of the two constituencies has to be connected",
            "두 선거구 중 한쪽만 연결되어 있는지 확인합니다"},
           {"Both constituencies must be connected.", "두 선거구가 모두 연결되어 있어야 합니다."},
           {"The test of a split: walk the chosen districts, and then the rest too.",
            "배정을 검사하는 곳. 고른 구역뿐 아니라 나머지 구역도 탐색해야 합니다."},
           {Mend::condition, Mend::names}})
      .replace(&Rules::is_allowed, only_a);
  all.form().replace(&Rules::is_allowed, only_a).replace(&Rules::may_be_a, is_at_most_half);
  all.add({"one-neighbour-suffices",
           {"a constituency is connected if each of its districts has a neighbour in it",
            "구역마다 같은 선거구인 인접 구역이 하나만 있으면 연결된 것으로 봅니다"},
           connected,
           {"The test of a constituency: walk from one district alone, and count what it reaches.",
            "연결을 검사하는 곳. 한 구역에서만 탐색을 시작해 닿은 구역의 수를 세어야 합니다."},
           {Mend::jump, Mend::statement}})
      .replace(&Rules::reach, those_with_a_neighbour);
  all.add({"lone-district-refused",
           {"a constituency of one district is never accepted",
            "구역이 하나뿐인 선거구를 인정하지 않습니다"},
           {"A constituency may be a single district, which is connected.",
            "구역 하나만으로도 선거구가 되고, 이때는 연결된 것으로 봅니다."},
           {"The start of the walk, which must be marked as visited; or the least size tried.",
            "탐색의 시작 구역을 방문 처리했는지, 구역을 1개 고르는 경우도 시도하는지 확인하세요."},
           {Mend::statement, Mend::value}})
      .replace(&Rules::reach, start_left_unmarked);
}

/// Whether a path that ends beside `next` can go on through all of `left`.
bool has_path(const City& city, Districts next, Districts left) {
  for (next &= left; next != 0; next -= first_of(next)) {
    if (has_path(city, neighbours_of(city, first_of(next)), left - first_of(next))) return true;
  }
  return left == 0;
}

void add_search_mistakes(MistakeList<Rules>& all) {
  const Text any_split{"Any districts may form a constituency, from 1 to N - 1 of them.",
                       "어느 구역이든 1개부터 N - 1개까지 골라 한 선거구로 삼을 수 있습니다."};
  all.add({"half-size-skipped",
           {"no split is tried whose smaller side has N/2 districts, rounded down",
            "작은 쪽의 구역이 N/2개(내림)인 경우를 시도하지 않습니다"},
           any_split,
           {"The loop over how many districts are chosen: it runs from 1 up to N/2 itself.",
            "고를 구역의 수를 정하는 반복문. 1부터 N/2까지, N/2도 포함해야 합니다."},
           {Mend::comparison, Mend::formula}})
      .replace(&Rules::may_be_a,
               [](const City& city, Districts a) { return std::popcount(a) < city.size() / 2; });
  all.add({"district-fixed-to-a-side",
           {"district N is never in a constituency that has fewer districts than the other",
            "N번 구역이 구역 수가 더 적은 선거구에 들어가는 경우를 빠뜨립니다"},
           any_split,
           {"The choice of districts: if at most N/2 are chosen, each may be in or out.",
            "구역을 고르는 곳. N/2개까지만 고른다면 어느 구역이든 고를 수도, 뺄 수도 있어야 "
            "합니다."},
           {Mend::comparison, Mend::value}})
      .replace(&Rules::may_be_a, [](const City& city, Districts a) {
        return is_at_most_half(city, a) && !has(a, city.size() - 1);
      });
  all.form({"district 1 is never in a constituency that has more districts than the other",
            "1번 구역이 구역 수가 더 많은 선거구에 들어가는 경우를 빠뜨립니다"})
      .replace(&Rules::may_be_a,
               [](const City& city, Districts a) { return is_at_most_half(city, a) && has(a, 0); });
  all.add({"grown-as-a-path",
           {"one constituency must be a single path, with no branch",
            "한 선거구를 갈림길 없는 경로 하나로만 만듭니다"},
           {"A constituency may branch: there need be no single path through all of it.",
            "선거구는 가지를 친 모양일 수도 있어서, 경로 하나로 다 지나지 못할 수 있습니다."},
           {"The DFS that chooses districts along borders: try every subset, and then test it.",
            "인접 구역을 따라가며 고르는 DFS. 모든 부분집합을 만든 뒤 연결을 검사하세요."},
           {Mend::condition, Mend::statement}})
      .replace(&Rules::may_be_a, [](const City& city, Districts a) {
        return walk_inside(city, a) == a && has_path(city, a, a);
      });
}

Districts without_neighbours(const City& city) {
  return city.all() & ~neighbours_of(city, city.all());
}

Districts rest_taken_on_trust(const City& city, Districts members) {
  const Districts lone = without_neighbours(city);
  const bool is_the_rest = std::has_single_bit(lone) && members == city.all() - lone;
  return is_the_rest ? members : walk_inside(city, members);
}

template <int starting_value>
int least_or(std::optional<int> least) {
  return least.value_or(starting_value);
}

void add_special_case_mistakes(MistakeList<Rules>& all) {
  const Text pieces{"A city in two separate pieces has one split. In three or more, it has none.",
                    "도시가 두 덩어리이면 나누는 방법이 하나 있고, 세 덩어리 이상이면 없습니다."};
  const Text early{"The special case before the search: the search itself gets it right.",
                   "탐색 전에 따로 처리하는 예외. 그 처리 없이 탐색에 맡기면 됩니다."};
  all.add({"gives-up-early",
           {"the answer is -1 whenever a district has no neighbour",
            "인접한 구역이 없는 구역이 있으면 무조건 -1을 출력합니다"},
           pieces,
           early,
           {Mend::jump, Mend::condition}})
      .replace(&Rules::may_be_a,
               [](const City& city, Districts) { return without_neighbours(city) == 0; });
  all.form({"the answer is -1 whenever the city is not connected",
            "도시 전체가 연결되어 있지 않으면 무조건 -1을 출력합니다"})
      .replace(&Rules::may_be_a, [](const City& city, Districts) { return pieces_of(city) == 1; });
  all.add({"rest-assumed-connected",
           {"if one district has no neighbour, all the others count as connected",
            "인접한 구역이 없는 구역이 하나이면 나머지는 모두 연결된 것으로 봅니다"},
           pieces,
           early,
           {Mend::condition, Mend::jump}})
      .replace(&Rules::reach, rest_taken_on_trust);
  all.family({"no-minus-one",
              {"when no split is allowed, the minimum's starting value is printed",
               "나눌 수 없을 때 최솟값 변수의 초깃값을 그대로 출력합니다"},
              {"If the city cannot be divided, the answer is -1.", "나눌 수 없으면 답은 -1입니다."},
              {"Where the answer is printed: test whether the minimum ever changed.",
               "답을 출력하는 곳. 최솟값이 한 번이라도 갱신되었는지 확인해야 합니다."},
              {Mend::condition, Mend::value, Mend::in_printing}});
  for (const auto answer : {least_or<INT_MAX>, least_or<987'654'321>, least_or<1'000'000'000>,
                            least_or<1000>, least_or<1001>})
    all.form().replace(&Rules::answer, answer);
}

void add_counting_mistakes(MistakeList<Rules>& all) {
  all.add({"count-read-as-neighbour",
           {"the count that starts a district's line is taken for one of its neighbours",
            "줄 맨 앞의 개수를 인접한 구역의 번호로 읽습니다"},
           {"The first number of a district's line says how many neighbours follow.",
            "각 줄의 첫 수는 구역 번호가 아니라 인접한 구역의 수입니다."},
           {"Where the lists are read: leave out the first number of each.",
            "인접 목록을 읽는 곳. 각 줄의 첫 수는 빼고 저장해야 합니다."},
           {Mend::value, Mend::formula, Mend::in_reading}})
      .replace(&Rules::read, [](City city) {
        for (Districts& set : city.neighbours) set |= set == 0 ? 0 : only(std::popcount(set) - 1);
        return city;
      });
  all.add({"start-not-counted",
           {"the population of each constituency's first district is left out",
            "각 선거구에서 탐색을 시작한 구역의 인구를 빠뜨립니다"},
           {"A constituency's population is the sum over all of its districts.",
            "선거구의 인구는 그 선거구에 속한 모든 구역의 인구를 더한 값입니다."},
           {"The sum inside the walk: it starts at the population of the first district.",
            "탐색하면서 인구를 더하는 곳. 시작 구역의 인구부터 더해야 합니다."},
           {Mend::value, Mend::statement}})
      .replace(&Rules::population, [](const City& city, Districts members) {
        return population_of(city, members - first_of(members));
      });
}

}  // namespace

void add_mistakes(MistakeList<Rules>& all) {
  add_walking_mistakes(all);
  add_search_mistakes(all);
  add_special_case_mistakes(all);
  add_counting_mistakes(all);
}

}  // namespace bestplay::gerrymandering
