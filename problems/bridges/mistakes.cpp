#include "kit/rules/mistake_list.hpp"
#include "kit/rules/offset.hpp"
#include "rules.hpp"

namespace bestplay::bridges {
namespace {

bool has_no_lone_island(const Network& network) {
  for (int island = 1; island <= network.islands(); ++island) {
    if (!has_a_bridge(network, island)) return false;
  }
  return true;
}

void add_ending_mistakes(MistakeList<Rules>& all) {
  const Text whole{"The answer is -1 unless the bridges connect all the islands into one group.",
                   "모든 섬이 하나로 연결되지 않으면 답은 -1입니다."};
  const Text count{"The test for -1: there must be one bridge fewer than there are islands.",
                   "-1을 출력하는 조건. 놓은 다리가 섬의 수보다 하나 적은지 확인해야 합니다."};
  all.add({"partly-connected",
           {"the answer is -1 only when no bridge is built",
            "다리를 하나도 놓지 못했을 때만 -1을 출력합니다"},
           whole,
           count,
           {Mend::condition, Mend::names}})
      .replace(&Rules::is_complete, [](const Network& network) { return network.total > 0; });
  all.form({"the total is printed even when the islands are not all connected",
            "섬이 다 연결되지 않아도 길이의 합을 출력합니다"})
      .replace(&Rules::is_complete, [](const Network&) { return true; });
  all.add({"each-island-has-a-bridge",
           {"the islands are connected as soon as each has a bridge",
            "섬마다 다리가 하나씩만 닿아 있으면 모두 연결된 것으로 칩니다"},
           whole,
           count,
           {Mend::condition}})
      .replace(&Rules::is_complete, has_no_lone_island);
}

std::optional<Bridge> shortest_unless_too_short(const Bridges& ways) {
  const std::optional<Bridge> best = shortest_from(1, ways);
  return best && best->length >= least_length ? best : std::nullopt;
}

std::optional<Bridge> first_long_enough(const Bridges& ways) {
  for (const Bridge& way : ways) {
    if (way.length >= least_length) return way;
  }
  return std::nullopt;
}

void add_length_mistakes(MistakeList<Rules>& all) {
  const Text two{
      "A bridge needs at least 2 sea cells. A gap of 1 rules out only that one place.",
      "다리는 바다 칸이 2개 이상이어야 합니다. 한 칸짜리 틈은 그 자리만 쓸 수 없습니다."};
  all.add({"short-gap-hides-pair",
           {"two islands that are one cell apart somewhere cannot be joined anywhere",
            "한 칸 떨어진 곳이 있는 두 섬은 다른 자리에서도 잇지 않습니다"},
           two,
           {"The test of the length: make it before taking the least.",
            "길이를 확인하는 곳. 최솟값을 구하기 전에 걸러야 합니다."},
           {Mend::condition, Mend::order}})
      .replace(&Rules::best_of, shortest_unless_too_short);
  all.add({"wrong-least-length",
           {"a bridge of length 1 is allowed", "길이가 1인 다리도 놓습니다"},
           two,
           {"The test of the length.", "다리의 길이를 확인하는 조건."},
           {Mend::comparison, Mend::condition, Mend::value}})
      .replace(&Rules::best_of, [](const Bridges& ways) { return shortest_from(1, ways); });
  all.form({"a bridge of length 2 is not allowed", "길이가 2인 다리를 놓지 않습니다"})
      .replace(&Rules::best_of, [](const Bridges& ways) { return shortest_from(3, ways); });
  all.add({"not-the-shortest",
           {"two islands keep the last bridge found between them, row by row",
            "두 섬 사이의 다리 중 칸 순서로 마지막에 찾은 것을 씁니다"},
           {"Of the bridges between two islands, the shortest is the one to use.",
            "두 섬 사이에 놓을 수 있는 다리가 여럿이면 가장 짧은 것을 써야 합니다."},
           {"Where a pair's length is stored: keep the least.",
            "두 섬 사이의 길이를 저장하는 곳. 최솟값을 남겨야 합니다."},
           {Mend::formula, Mend::condition}})
      .replace(&Rules::best_of,
               [](const Bridges& ways) { return first_long_enough({ways.rbegin(), ways.rend()}); });
  all.form({"two islands keep the first bridge found between them, row by row",
            "두 섬 사이의 다리 중 칸 순서로 처음 찾은 것을 씁니다"})
      .replace(&Rules::best_of, first_long_enough);
}

Chart with_corners_joining(const Chart& chart) {
  Chart islands(chart.rows(), chart.columns());
  int count = 0;
  for (const Cell first : chart.cells()) {
    if (chart[first] == sea || islands[first] != sea) continue;
    islands[first] = ++count;
    for (std::vector<Cell> waiting{first}; !waiting.empty();) {
      const Cell at = waiting.back();
      waiting.pop_back();
      for (const Offset way : eight_ways) {
        if (!chart.contains(at + way) || chart[at + way] == sea || islands[at + way] != sea)
          continue;
        islands[at + way] = count;
        waiting.push_back(at + way);
      }
    }
  }
  return islands;
}

void add_land_mistakes(MistakeList<Rules>& all) {
  const Text only_sea{"A bridge lies only on sea, so it ends at the first land in its way.",
                      "다리는 바다 위에만 놓이므로, 처음 만나는 땅에서 끝납니다."};
  const Text walk{"The loop that extends a bridge: leave it at any land.",
                  "다리를 늘여 가는 반복문. 어떤 땅이든 만나면 멈춰야 합니다."};
  // Programs differ in whether the land that is passed counts towards the length.
  const auto add = [&](const MistakeKind& kind, bool (*is_stopped_by)(int, int, int)) {
    all.add(kind).replace(&Rules::is_stopped_by, is_stopped_by);
    all.form().replace(&Rules::is_stopped_by, is_stopped_by).replace(&Rules::length_over, [](int) {
      return 1;
    });
  };
  add({"over-own-island",
       {"a bridge may pass over the island that it starts from",
        "다리가 출발한 섬의 땅 위를 지나가게 합니다"},
       only_sea,
       walk,
       {Mend::jump, Mend::condition}},
      [](int cell, int own, int) { return cell != sea && cell != own; });
  add({"short-bridge-goes-on",
       {"a bridge that meets another island too soon goes on over it",
        "다른 섬을 너무 일찍 만난 다리를 그 섬 위로 계속 늘입니다"},
       only_sea,
       walk,
       {Mend::jump, Mend::condition}},
      [](int cell, int own, int length) {
        return cell == own || (cell != sea && length >= least_length);
      });
  add({"over-other-islands",
       {"a bridge may pass over other islands", "다리가 다른 섬 위를 지나가게 합니다"},
       only_sea,
       walk,
       {Mend::jump}},
      [](int cell, int own, int) { return cell == own; });
  all.add({"corners-join",
           {"land that touches at a corner is one island", "꼭짓점만 닿은 땅도 같은 섬으로 칩니다"},
           {"Only cells that share a side are joined.", "변을 맞댄 땅만 같은 섬입니다."},
           {"The table of steps that numbers the islands.", "섬에 번호를 매길 때 쓰는 방향 배열."},
           {Mend::value, Mend::comparison}})
      .replace(&Rules::number_islands, with_corners_joining);
}

void add_choosing_mistakes(MistakeList<Rules>& all) {
  const Text groups{
      "From the shortest up, a bridge is built if it joins two separate groups of islands.",
      "짧은 다리부터 보면서, 아직 연결되지 않은 두 무리를 잇는 다리만 놓습니다."};
  all.add({"joins-islands-not-groups",
           {"a bridge moves one island to the other's group, and leaves its leader behind",
            "다리를 놓을 때 무리의 대표가 아니라 그 섬의 부모만 바꿉니다"},
           groups,
           {"The union: change the parent of the group's root.",
            "union 함수. 루트의 부모를 바꿔야 합니다."},
           {Mend::names, Mend::formula}})
      .replace(&Rules::join, [](Network& network, const Bridge& bridge) {
        network.parent[bridge.other] = network.leader_of(bridge.one);
      });
  all.add({"both-ends-visited",
           {"a bridge is skipped when both its islands already have one",
            "두 섬 모두에 이미 다리가 닿아 있으면 그 다리를 건너뜁니다"},
           groups,
           {"The test for a needless bridge: compare the islands' groups, not marks of a visit.",
            "필요 없는 다리인지 보는 조건. 방문 표시가 아니라 속한 무리를 비교해야 합니다."},
           {Mend::condition}})
      .replace(&Rules::is_needed, [](const Network& network, const Bridge& bridge) {
        return !has_a_bridge(network, bridge.one) || !has_a_bridge(network, bridge.other);
      });
  all.add({"not-sorted",
           {"bridges are taken in the order of their islands' numbers",
            "다리를 길이순이 아니라 섬 번호순으로 고릅니다"},
           groups,
           {"The sort, or the heap's key: the length comes first.",
            "정렬이나 힙의 기준. 길이가 먼저여야 합니다."},
           {Mend::order, Mend::statement, Mend::names}})
      .replace(&Rules::comes_before, [](const Bridge&, const Bridge&) { return false; });
}

}  // namespace

void add_mistakes(MistakeList<Rules>& all) {
  add_ending_mistakes(all);
  add_length_mistakes(all);
  add_land_mistakes(all);
  add_choosing_mistakes(all);
}

}  // namespace bestplay::bridges
