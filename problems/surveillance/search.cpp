#include <bitset>

#include "fast/solver.hpp"
#include "kit/definition.hpp"
#include "rules.hpp"

namespace bestplay::surveillance {
namespace {

void require_legal(const Office& office, const Plan& plan) {
  if (is_tried(office, plan, {})) return;
  fail("a plan gives the way that each camera faces, in reading order: {} of U, R, D and L",
       "입력에 나온 순서대로 카메라가 향하는 쪽을 U, R, D, L로 {}개 적어야 합니다",
       office.cameras.size());
}

/// Programs try the four ways in any order, so their first and last plans face all one way.
PlanList list_plans(const Office& office) {
  const int cameras = static_cast<int>(office.cameras.size());
  PlanList plans(PlanList::lowest,
                 {{"N", office.cells.rows()}, {"M", office.cells.columns()}, {"cameras", cameras}});
  const auto all_facing = plans.options("every camera facing", "URDL");
  const auto first_facing = plans.options("the first camera facing", "URDL");
  const auto last_facing = plans.options("the last camera facing", "URDL");
  // What each camera sees each way, a bit for each of the up to 64 cells.
  std::vector<std::array<std::bitset<64>, headings.size()>> views(cameras);
  const Rules rules;
  Search search{office, rules};
  const int empty = search.score();
  for (auto& view : views) {
    for (int facing = 0; facing < std::ssize(view); ++facing) {
      for (const Cell cell : search.view(facing)) {
        view[facing][cell.row * office.cells.columns() + cell.column] =
            office.cells[cell] == empty_code;
      }
    }
    search.aim(0);
  }
  // A plan is a number with a digit in base 4 for each camera.
  const int count = 1 << 2 * cameras;
  for (int plan = 0; plan < count; ++plan) {
    std::bitset<64> watched;
    for (int camera = 0; camera < cameras; ++camera)
      watched |= views[camera][plan >> 2 * camera & 3];
    const int first = plan % 4;
    const bool are_alike = plan == first * (count - 1) / 3;
    plans.add(empty - static_cast<int>(watched.count()), first_facing(first) |
                                                             last_facing(plan * 4 / count) |
                                                             (are_alike ? all_facing(first) : 0));
  }
  return plans;
}

}  // namespace

void add_search(Definition<Play>& definition) {
  definition.search = {.goal = Goal::minimum,
                       .plan_letters = "URDL",
                       .find = search,
                       .play = play,
                       .tries = is_tried,
                       .require_legal = require_legal,
                       .find_fast = find_fast};
  definition.list_plans = list_plans;
}

}  // namespace bestplay::surveillance
