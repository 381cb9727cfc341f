#include "kit/definition.hpp"
#include "kit/rules/choices.hpp"
#include "rules.hpp"

namespace bestplay::resignation {
namespace {

void require_legal(const Calendar& calendar, const Plan& plan) {
  for (int free = 0; const int day : plan) {
    if (day < 0 || day >= calendar.days()) {
      fail("a plan lists days from 1 to {}", "날짜는 1일부터 {}일까지입니다", calendar.days());
    }
    if (day < free) {
      fail("day {} does not come after the end of the job before it, day {}",
           "{}일은 앞 상담이 끝나는 {}일보다 뒤가 아닙니다", day + 1, free);
    }
    free = calendar.jobs[day].end();
    if (free > calendar.days()) {
      fail("the job of day {} would last until day {}, past the last day",
           "{}일의 상담은 {}일에 끝나므로 마지막 날을 넘깁니다", day + 1, free);
    }
  }
}

/// The last plan takes no job, and so is never the only best.
PlanList list_plans(const Calendar& calendar) {
  const int days = calendar.days();
  PlanList plans(PlanList::highest, {{"N", days}});
  const auto every_job = plans.option("every job taken");
  const auto taken = plans.places("the job of day", days);
  const PlanList::Kinds all_taken = taken(first_combination(days));
  const std::function<void(int, int, PlanList::Kinds)> go_on = [&](int day, int pay,
                                                                   PlanList::Kinds kinds) {
    if (day == days) return plans.add(pay, kinds | (kinds == all_taken ? every_job : 0));
    const Job job = calendar.jobs[day];
    if (ends_in_time(job, days)) go_on(job.end(), pay + job.pay, kinds | taken(day));
    go_on(day + 1, pay, kinds);
  };
  go_on(0, 0, 0);
  return plans;
}

}  // namespace

void add_search(Definition<Play>& definition) {
  definition.search = {.goal = Goal::maximum,
                       .find = search,
                       .play = play,
                       .tries = is_tried,
                       .require_legal = require_legal};
  definition.list_plans = list_plans;
}

}  // namespace bestplay::resignation
