#include "kit/rules/choices.hpp"
#include "kit/view/grid_view.hpp"
#include "kit/view/short_label.hpp"
#include "rules.hpp"

namespace bestplay::add_brackets {
namespace {

/// The expression with the plan's brackets.
std::string written(const Play& play) {
  std::vector<std::string> parts(play.input.numbers.size());
  for (int place = 0; std::string & part : parts)
    part = std::to_string(play.input.numbers[place++]);
  std::vector<int> firsts = first_combination(static_cast<int>(parts.size()));
  for (const int place : play.plan) {
    const auto right = std::ranges::find(firsts, place + 1);
    std::string& left = parts[*(right - 1)];
    left = fmt::format("({}{}{})", left, play.input.signs[place], parts[*right]);
    firsts.erase(right);
  }
  std::string whole;
  for (const int first : firsts)
    whole += first == 0 ? parts[0] : play.input.signs[first - 1] + parts[first];
  return whole;
}

Sentence sentence_of(const Play& play, int turn) {
  const Step& step = play.steps[turn];
  const long long leftmost = step.terms.front().value;
  if (turn == 0) return {leftmost, text("To work out: {}", "계산할 식: {}", written(play))};
  if (step.made < 0) {
    const Text happens = text("the result is {}", "결과는 {}입니다", step.result);
    return {step.result,
            text("No operator is left, and {}.", "남은 연산자가 없습니다. {}.", happens), happens};
  }
  const Term& left = play.steps[turn - 1].terms[step.made];
  const Term& right = play.steps[turn - 1].terms[step.made + 1];
  const Term& made = step.terms[step.made];
  const Text happens = text("{} {} {} comes to {}", "{} {} {}의 값은 {}입니다", left.value,
                            play.input.signs[right.first - 1], right.value, made.value);
  const Text where =
      made.is_bracket ? Text{"In brackets", "괄호 안"} : Text{"Outside brackets", "괄호 밖"};
  return {leftmost, text("{}, {}.", "{}에서 {}.", where, happens), happens};
}

/// Each turn adds a row, in which a term stays under its first digit.
Scene scene_of(const Play& play, int turn) {
  const int operators = play.input.operators();
  Scene scene{.tiles = {operators + 1, 2 * operators + 1, {.ground = Colour::margin}},
              .sentence = sentence_of(play, turn)};
  scene.row_names.resize(scene.tiles.rows());
  scene.column_names.resize(scene.tiles.columns());
  for (int row = 0; row <= std::min(turn, operators); ++row) {
    const Step& step = play.steps[row];
    for (int index = 0; const Term& term : step.terms) {
      const Colour made = term.is_bracket ? Colour::gold : Colour::tint;
      scene.tiles[{row, 2 * term.first}] = {short_label(term.value),
                                            index++ == step.made ? made : Colour::sand,
                                            short_label(term.value)};
      if (term.first == 0) continue;
      const char sign = play.input.signs[term.first - 1];
      const bool is_in_brackets = std::ranges::count(play.plan, term.first - 1) > 0;
      scene.tiles[{row, 2 * term.first - 1}] = {
          is_in_brackets ? std::string{'(', sign, ')'} : std::string{sign},
          is_in_brackets ? Colour::gold : Colour::floor,
          sign == '+'   ? "+"
          : sign == '-' ? "−"
                        : "×"};
    }
  }
  return scene;
}

Scene whole_sum(const Play& play) {
  Scene scene = scene_of(play, play.turns());
  scene.sentence.caption = verbatim(fmt::format("{} = {}", written(play), scene.sentence.score));
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Legend legend{
      {"Each row works out one more operator. (+) is one in brackets. k is thousands, M millions.",
       "한 줄에 연산자를 하나씩 계산합니다. (+)는 괄호로 묶인 연산자, k는 천, M은 백만입니다."},
      {"Each row works out one more operator. Yellow is an operator in brackets, or its value; "
       "blue is a new value outside brackets. k is thousands, and M millions.",
       "한 줄에 연산자를 하나씩 계산합니다. 노란색은 괄호로 묶인 연산자와 그 값, 파란색은 괄호 "
       "밖에서 새로 계산한 값입니다. k는 천, M은 백만입니다."},
      {"Leftmost value", "맨 왼쪽 값"}};
  return grid_view(play, legend, scene_of, whole_sum);
}

}  // namespace bestplay::add_brackets
