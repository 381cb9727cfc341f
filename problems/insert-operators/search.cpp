#include "kit/definition.hpp"
#include "rules.hpp"

namespace bestplay::insert_operators {
namespace {

PlanList list_plans(const Puzzle& puzzle) {
  PlanList plans(PlanList::highest_and_lowest, {{"N", static_cast<int>(puzzle.numbers.size())}});
  const auto first_sign = plans.options("the first operator", "+-*/");
  const auto last_sign = plans.options("the last operator", "+-*/");
  std::vector<Operator> signs;
  for (const Operator sign : operators) signs.insert(signs.end(), puzzle.stock[sign], sign);
  for (bool more = true; more; more = std::ranges::next_permutation(signs).found) {
    long long value = puzzle.numbers.front();
    for (int gap = 0; const Operator sign : signs)
      value = applied(value, sign, puzzle.numbers[++gap]);
    plans.add(value, first_sign(signs.front()) | last_sign(signs.back()));
  }
  return plans;
}

}  // namespace

void add_search(Definition<Play>& definition) {
  definition.simulate = simulate;
  definition.list_plans = list_plans;
}

}  // namespace bestplay::insert_operators
