#include <string>

#include "kit/rules/mistake_list.hpp"
#include "rules.hpp"

namespace bestplay::add_brackets {
namespace {

template <long long starting_value>
long long left_at(long long /*digit*/) {
  return starting_value;
}

void add_maximum_mistakes(MistakeList<Rules>& all) {
  all.family(
      {"max-starts-too-high",
       {"the answer is never below the maximum's starting value",
        "최댓값 변수의 초깃값을 너무 크게 잡습니다"},
       {"The answer may be negative, and as low as -387,420,489.",
        "답은 음수일 수 있고, -387,420,489까지 작아집니다."},
       {"The maximum's starting value: make it -2^31.", "최댓값의 초깃값. -2^31로 잡으세요."},
       {Mend::value, Mend::in_first_values}});
  for (const int depth : {0, 1, 9'999, 10'000, 99'999, 100'000, 999'999, 1'000'000, 9'999'999,
                          10'000'000, 99'999'999, 100'000'000}) {
    all.member(depth == 0 ? "zero" : "minus-" + std::to_string(depth),
               text("the maximum starts at {}", "최댓값 변수를 {}에서 시작합니다", -depth))
        .replace(&Rules::best_starts_at, -depth);
  }
  all.family({"lone-digit-missed",
              {"when N is 1, the digit never becomes the answer",
               "N이 1일 때 그 숫자를 답으로 삼지 못합니다"},
              {"An expression may be one digit with no operator, and that digit is the answer.",
               "수식이 연산자 없이 숫자 하나뿐일 수도 있고, 그때는 그 숫자가 답입니다."},
              {"Where the maximum is updated: with no operator, the search must still get there.",
               "최댓값을 갱신하는 곳. 연산자가 하나도 없어도 이곳에 도달해야 합니다."},
              {Mend::value, Mend::comparison, Mend::condition}});
  for (const auto printed : {left_at<INT_MIN>, left_at<0>, left_at<-INT_MAX>, left_at<LLONG_MIN>,
                             left_at<-LLONG_MAX>, left_at<-987'654'321>})
    all.form().replace(&Rules::lone_digit, printed);
}

/// An order for each way to bracket operators `first` to `end` - 1 in full.
std::vector<Plan> full_bracketings(int first, int end) {
  std::vector<Plan> plans(first == end ? 1 : 0);
  for (int last = end - 1; last >= first; --last) {
    const std::vector<Plan> rights = full_bracketings(last + 1, end);
    for (const Plan& left : full_bracketings(first, last)) {
      for (const Plan& right : rights) {
        Plan& plan = plans.emplace_back(left);
        plan.insert(plan.end(), right.begin(), right.end());
        plan.push_back(last);
      }
    }
  }
  return plans;
}

std::vector<Plan> every_subset(const Expression& expression) {
  std::vector<Plan> plans(1 << expression.operators());
  for (int bits = 0; Plan & plan : plans) plan = plan_of(bits++);
  return plans;
}

std::vector<Plan> every_nesting(const Expression& expression) {
  std::vector<Plan> plans = every_placing(expression);
  for (Plan& plan : full_bracketings(0, expression.operators())) plans.push_back(std::move(plan));
  return plans;
}

void add_too_many_placings(MistakeList<Rules>& all) {
  const Text one_operator{
      "A pair of brackets holds one operator and two digits, and no other pair.",
      "괄호 한 쌍에는 연산자 하나와 숫자 두 개만 들어가고, 중첩할 수 없습니다."};
  all.add({"brackets-nest",
           {"the operators may be worked out in any order, as if brackets could nest",
            "괄호를 중첩할 수 있는 것처럼 연산자를 아무 순서로나 계산합니다"},
           one_operator,
           {"The search: choose which operators get brackets, and not an order for all of them.",
            "탐색. 연산자의 계산 순서가 아니라 괄호로 묶을 연산자를 골라야 합니다."},
           {Mend::condition, Mend::statement}})
      .replace(&Rules::placings, every_nesting);
  all.add({"brackets-overlap",
           {"operators in a row may all get brackets, which then hold three digits or more",
            "이웃한 연산자를 함께 골라 숫자 세 개 이상을 한 괄호로 묶습니다"},
           one_operator,
           {"The choice of operators: after one gets brackets, the next must be skipped.",
            "연산자를 고르는 곳. 하나를 괄호로 묶었으면 바로 다음 연산자는 건너뛰어야 합니다."},
           {Mend::value, Mend::condition}})
      .replace(&Rules::placings, every_subset);
}

template <bool (*is_missed)(const Plan&, int operators)>
std::vector<Plan> all_but(const Expression& expression) {
  std::vector<Plan> plans = every_placing(expression);
  std::erase_if(plans, [&](const Plan& plan) { return is_missed(plan, expression.operators()); });
  return plans;
}

bool ends_with_a_pair(const Plan& plan, int operators) {
  return !plan.empty() && plan.back() == operators - 1;
}

bool has_several_pairs(const Plan& plan, int /*operators*/) {
  return plan.size() > 1;
}

bool has_pairs_side_by_side(const Plan& plan, int /*operators*/) {
  const auto are_close = [](int one, int next) { return next == one + 2; };
  return std::ranges::adjacent_find(plan, are_close) != plan.end();
}

/// Keeps only the largest value of each beginning of the expression.
std::vector<Plan> best_of_each_beginning(const Expression& expression) {
  const auto& [digits, signs] = expression;
  std::vector<Best> best{{digits.front()}};
  for (int place = 0; place < expression.operators(); ++place) {
    best.push_back({applied(best[place].score, signs[place], digits[place + 1]), best[place].plan});
    if (place == 0) continue;
    Best other = best[place - 1];
    other.score = applied(other.score, signs[place - 1],
                          applied(digits[place], signs[place], digits[place + 1]));
    other.plan.push_back(place);
    if (other.score > best.back().score) best.back() = other;
  }
  return {best.back().plan};
}

void add_too_few_placings(MistakeList<Rules>& all) {
  const Text any_pairs{"Any operators may get brackets, as long as no two are in a row.",
                       "서로 이웃하지만 않으면 어느 연산자든, 몇 개든 괄호로 묶을 수 있습니다."};
  all.add({"last-pair-missed",
           {"the last operator never gets brackets", "마지막 연산자는 괄호로 묶어 보지 않습니다"},
           any_pairs,
           {"The test of whether a pair still fits: it may end on the last digit.",
            "괄호를 칠 자리가 남았는지 검사하는 조건. 괄호는 마지막 숫자에서 끝나도 됩니다."},
           {Mend::comparison, Mend::value}})
      .replace(&Rules::placings, all_but<ends_with_a_pair>);
  all.add({"only-largest-kept",
           {"only the largest value so far is carried on, at each digit",
            "각 숫자까지의 최댓값만 남기고 계산을 이어 갑니다"},
           {"A smaller value so far may end up larger, once it is multiplied by a negative one.",
            "지금은 더 작은 값도 나중에 음수와 곱하면 더 커질 수 있습니다."},
           {"The table of best values: keep the smallest too, or try every placing.",
            "DP 배열. 최솟값도 함께 저장하거나 모든 경우를 탐색해야 합니다."},
           {Mend::statement, Mend::condition}})
      .replace(&Rules::placings, best_of_each_beginning);
  all.add({"pairs-kept-apart",
           {"two pairs of brackets never have just one operator between them",
            "연산자 하나를 사이에 두고 괄호 두 쌍이 이어지는 경우를 빠뜨립니다"},
           any_pairs,
           {"The step after a pair: the next may start at the very next digit, as in (1+2)*(3+4).",
            "괄호를 친 뒤 넘어가는 위치. (1+2)*(3+4)처럼 바로 다음 숫자에서 또 열 수 있습니다."},
           {Mend::value, Mend::formula}})
      .replace(&Rules::placings, all_but<has_pairs_side_by_side>);
  all.add({"one-pair-at-most",
           {"at most one pair of brackets is added", "괄호를 한 쌍까지만 쳐 봅니다"},
           any_pairs,
           {"The search: after placing a pair, it must go on choosing.",
            "탐색. 괄호를 한 쌍 친 뒤에도 계속 골라야 합니다."},
           {Mend::jump, Mend::comparison}})
      .replace(&Rules::placings, all_but<has_several_pairs>);
}

long long swapped(const Expression& expression, const Term& left, const Term& right) {
  return applied(right.value, expression.signs[right.first - 1], left.value);
}

long long bracket_put_first(const Expression& expression, const Term& left, const Term& right) {
  return (right.is_bracket ? swapped : joined)(expression, left, right);
}

long long joined_by_inner_sign(const Expression& expression, const Term& left, const Term& right) {
  return applied(left.value, expression.signs[right.first - (right.is_bracket ? 0 : 1)],
                 right.value);
}

int products_first(const Expression& expression, const Terms& terms) {
  for (int index = 1; index < std::ssize(terms); ++index) {
    if (expression.signs[terms[index].first - 1] == '*') return index;
  }
  return 1;
}

void add_arithmetic_mistakes(MistakeList<Rules>& all) {
  all.add({"uses-precedence",
           {"* comes before + and -", "곱셈을 덧셈과 뺄셈보다 먼저 계산합니다"},
           {"Outside brackets, the expression is worked out from left to right: 2+3*4 is 20.",
            "괄호 밖은 왼쪽부터 차례로 계산합니다. 2+3*4는 20입니다."},
           {"Where the expression is worked out: carry one value along, in place of eval.",
            "식을 계산하는 곳. 식 전체를 eval에 넘기지 말고 값 하나에 차례로 계산해 나가세요."},
           {Mend::formula, Mend::order}})
      .replace(&Rules::next_term, products_first);
  all.add({"operands-swapped",
           {"a - (b + c) is worked out as (b + c) - a", "a - (b + c)를 (b + c) - a로 계산합니다"},
           {"A subtraction takes the value on its right from the value on its left.",
            "뺄셈은 왼쪽 값에서 오른쪽 값을 뺍니다."},
           {"The order of the two values that are passed to the operator, or popped from a stack.",
            "연산에 넘기는 두 값의 순서, 또는 스택에서 꺼내는 순서."},
           {Mend::names, Mend::order}})
      .replace(&Rules::outside, bracket_put_first);
  all.form({"in brackets, a - b is worked out as b - a", "괄호 안의 a - b를 b - a로 계산합니다"})
      .replace(&Rules::inside, swapped);
  all.add({"wrong-operator-joins",
           {"a bracket is joined to the value before it by the operator inside it",
            "괄호의 값을 앞의 값과 합칠 때 괄호 안의 연산자를 다시 씁니다"},
           {"In a * (b + c), the + is for b and c, and the * is for a and their sum.",
            "a * (b + c)에서 +는 b와 c에, *는 a와 괄호의 값에 적용합니다."},
           {"The index of the operator in the branch that adds brackets.",
            "괄호를 치는 분기에서 쓰는 연산자의 인덱스."},
           {Mend::formula, Mend::value}})
      .replace(&Rules::outside, joined_by_inner_sign);
}

}  // namespace

void add_mistakes(MistakeList<Rules>& all) {
  add_maximum_mistakes(all);
  add_too_many_placings(all);
  add_too_few_placings(all);
  add_arithmetic_mistakes(all);
}

}  // namespace bestplay::add_brackets
