#pragma once

#include <algorithm>
#include <climits>
#include <vector>

#include "input.hpp"
#include "kit/rules/observer.hpp"
#include "kit/rules/trace.hpp"

// A plan lists the operators that get brackets, in the order in which they are worked out.
namespace bestplay::add_brackets {

inline long long applied(long long left, char sign, long long right) {
  return sign == '+' ? left + right : sign == '-' ? left - right : left * right;
}

/// A digit, or the value of a stretch of the expression that has been worked out.
struct Term {
  long long value;
  int first;  ///< Its first digit. The operator before that one joins it to the term on its left.
  bool is_bracket = false;
};

using Terms = std::vector<Term>;

/// The operators whose bits are set, from left to right.
inline Plan plan_of(int bits) {
  Plan plan;
  for (int place = 0; bits >> place != 0; ++place) {
    if ((bits >> place & 1) != 0) plan.push_back(place);
  }
  return plan;
}

/// Two operators in a row would share a digit. A plan comes after all that are parts of it.
inline std::vector<Plan> every_placing(const Expression& expression) {
  std::vector<Plan> plans;
  for (int bits = 0; bits < 1 << expression.operators(); ++bits) {
    if ((bits & bits >> 1) == 0) plans.push_back(plan_of(bits));
  }
  return plans;
}

inline long long joined(const Expression& expression, const Term& left, const Term& right) {
  return applied(left.value, expression.signs[right.first - 1], right.value);
}

struct Rules {
  std::vector<Plan> (*placings)(const Expression&) = every_placing;

  /// An operator takes the term on its left first, inside brackets and outside.
  long long (*inside)(const Expression&, const Term& left, const Term& right) = joined;
  long long (*outside)(const Expression&, const Term& left, const Term& right) = joined;
  /// Outside brackets, which term is next joined to the one before it: always the second.
  int (*next_term)(const Expression&, const Terms&) = [](const Expression&, const Terms&) {
    return 1;
  };

  /// Any value may be the largest, and so may a digit that stands alone.
  long long best_starts_at = LLONG_MIN;
  long long (*lone_digit)(long long) = [](long long digit) { return digit; };
};

/// A turn works out one operator. The last gives the result.
struct Step {
  Terms terms{};
  int made = -1;  ///< The term that this turn made of two, if it did.
  long long result = 0;
};

inline long long play(const Expression& expression, const Plan& plan, const Rules& rules,
                      Trace<Step>& trace) {
  Terms terms;
  terms.reserve(expression.numbers.size());
  for (int place = 0; const long long digit : expression.numbers) terms.push_back({digit, place++});
  trace.step([&] { return Step{terms}; });
  const auto join_to_its_left = [&](int right, bool is_bracket) {
    Term& left = terms[right - 1];
    left.value = (is_bracket ? rules.inside : rules.outside)(expression, left, terms[right]);
    left.is_bracket = is_bracket;
    terms.erase(terms.begin() + right);
    trace.step([&] { return Step{terms, right - 1}; });
  };
  for (const int place : plan)
    join_to_its_left(std::ranges::find(terms, place + 1, &Term::first) - terms.begin(), true);
  while (terms.size() > 1) join_to_its_left(rules.next_term(expression, terms), false);
  const long long value = terms.front().value;
  const long long result =
      expression.signs.empty() ? rules.lone_digit(value) : std::max(value, rules.best_starts_at);
  trace.step([&] { return Step{terms, -1, result}; });
  return result;
}

inline long long score_of(const Expression& expression, const Plan& plan, const Rules& rules) {
  Trace<Step> unkept;
  return play(expression, plan, rules, unkept);
}

inline Best search(const Expression& expression, const Rules& rules,
                   StepBudget& /*it always ends*/) {
  std::optional<Best> best;
  for (const Plan& plan : rules.placings(expression)) {
    const long long score = score_of(expression, plan, rules);
    if (!best || score > best->score) best = {score, plan};
  }
  return best.value();
}

inline bool is_tried(const Expression& expression, const Plan& plan, const Rules& rules) {
  return std::ranges::count(rules.placings(expression), plan) > 0;
}

using Play = PlayOf<Expression, Rules, Step>;

inline void name_events(const Play& play, int turn, Observer& seen) {
  const Step& step = play.steps[turn];
  if (step.made >= 0) {
    const Term& left = play.steps[turn - 1].terms[step.made];
    const Term& right = play.steps[turn - 1].terms[step.made + 1];
    seen.event({"the best expression multiplies two negative values",
                "최댓값을 만드는 식에서 음수끼리 곱하는"},
               play.input.signs[right.first - 1] == '*' && left.value < 0 && right.value < 0);
  }
  if (turn < play.turns()) return;
  const Plan& plan = play.plan;
  seen.event({"the expression is a single digit", "수식이 숫자 하나뿐인"},
             play.input.signs.empty());
  seen.event({"the answer is negative", "답이 음수인"}, step.result < 0);
  seen.event({"brackets raise the value", "괄호를 쳐야 값이 커지는"}, !plan.empty());
  seen.event({"the best expression has two pairs of brackets or more",
              "최댓값을 만드는 식에 괄호가 두 쌍 이상 있는"},
             plan.size() > 1);
  seen.event({"the best expression ends with a bracket", "최댓값을 만드는 식이 괄호로 끝나는"},
             std::ranges::count(plan, play.input.operators() - 1) > 0);
}

inline void observe(const Play& play, int turn, Observer& seen) {
  const Step& step = play.steps[turn];
  std::vector<long long> values(step.terms.size());
  std::ranges::transform(step.terms, values.begin(), &Term::value);
  seen.phase(turn == 0                          ? start_phase
             : step.made < 0                    ? Name{"the result is taken", "결과 확정"}
             : step.terms[step.made].is_bracket ? Name{"a bracket is worked out", "괄호 계산"}
                                                : Name{"the rest is worked out", "나머지 계산"});
  seen.numbers({"the list of numbers left", "수식에 남은 수"}, values);
  seen.number({"the result", "결과"}, step.result);
  name_events(play, turn, seen);
}

}  // namespace bestplay::add_brackets
