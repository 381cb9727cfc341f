#include "kit/view/grid_view.hpp"
#include "kit/view/short_label.hpp"
#include "rules.hpp"

namespace bestplay::insert_operators {
namespace {

std::string symbol_of(Operator sign) {
  return {"+-*/"[sign]};
}

/// The step's expression, as far as its first `length` operators.
std::string written(const Play& play, const Step& step, int length) {
  std::string words = std::to_string(play.input.numbers[0]);
  for (int gap = 0; gap < length; ++gap) {
    words += fmt::format(" {} {}", symbol_of(step.signs[gap]), play.input.numbers[gap + 1]);
  }
  return words;
}

Sentence announcement(const Play& play, const Step& step) {
  const Text which = step.is_of_smallest ? Text{"minimum", "최솟값"} : Text{"maximum", "최댓값"};
  const Text happens =
      step.signs.empty()
          ? text("the {} keeps its starting value, {}", "{}은 초깃값인 {} 그대로입니다", which,
                 step.answer)
          : text("the {} is {} = {}", "{}은 {} = {}입니다", which,
                 written(play, step, static_cast<int>(step.signs.size())), step.answer);
  return {step.value, text("Of the orders tried, {}.", "시도한 식 가운데 {}.", happens), happens};
}

Sentence sentence_of(const Play& play, int turn) {
  if (turn == 0) {
    const auto [adds, subtracts, multiplies, divides] = play.input.stock;
    return {0, text("The operators to place: {} of +, {} of -, {} of * and {} of /.",
                    "넣을 연산자는 + {}개, - {}개, * {}개, / {}개입니다.", adds, subtracts,
                    multiplies, divides)};
  }
  const Step& step = play.steps[turn];
  if (step.done == 0) return announcement(play, step);
  const Text happens =
      text("{} comes to {}", "{}의 값은 {}입니다", written(play, step, step.done), step.value);
  Text caption = text("So far, {}.", "여기까지 {}.", happens);
  if (!play.by_true_rules) return {step.value, caption, happens};
  const long long before = play.steps[turn - 1].value;
  const Operator sign = step.signs[step.done - 1];
  const int number = play.input.numbers[step.done];
  if (step.done > 1) {
    caption =
        verbatim(fmt::format("{} {} {} = {}. ", before, symbol_of(sign), number, step.value)) +
        caption;
  }
  if (sign == divided && before % number != 0) {
    caption += {" The fraction is dropped, towards zero.", " 소수 부분은 0 쪽으로 버립니다."};
  }
  return {step.value, caption, happens};
}

/// The maximum's columns and the minimum's are each an operator, a number and the value so far.
constexpr int smallest_column = 4;

void draw(const Step& step, Grid<Tile>& tiles) {
  const int left = step.is_of_smallest ? smallest_column : 0;
  for (int row = 2; const Operator sign : step.signs) {
    const std::string label = std::array{"+", "−", "×", "÷"}[sign];
    tiles[{row++, left}] = {.glyph = symbol_of(sign), .label = label, .disc = team_colour(sign)};
  }
  if (step.signs.empty()) return;
  const bool is_answer = step.done == std::ssize(step.signs);
  tiles[{step.done + 1, left + 2}] = {"=" + std::to_string(step.value),
                                      is_answer ? Colour::gold : Colour::tint,
                                      short_label(step.value)};
}

Scene scene_of(const Play& play, int turn) {
  const int count = static_cast<int>(play.input.numbers.size());
  Scene scene{.tiles = {count + 1, smallest_column + 3, {.ground = Colour::margin}},
              .sentence = sentence_of(play, turn),
              .row_names = {""}};
  scene.column_names.resize(scene.tiles.columns());
  for (const int left : {0, smallest_column}) {
    const char* title = left == 0 ? "max" : "min";
    scene.tiles[{0, left + 1}] = {title, Colour::margin, title};
    for (int row = 1; row <= count; ++row) {
      const std::string number = std::to_string(play.input.numbers[row - 1]);
      if (row > 1) scene.tiles[{row, left}] = {"?"};
      scene.tiles[{row, left + 1}] = {number, Colour::sand, number};
    }
  }
  scene.row_names.resize(count + 1);
  for (int past = 1; past <= turn; ++past) draw(play.steps[past], scene.tiles);
  return scene;
}

Scene both_expressions(const Play& play) {
  Scene scene = scene_of(play, play.turns());
  scene.sentence.caption = {"Blue: the value so far. Yellow: the answer.",
                            "파란색: 거기까지의 값. 노란색: 답."};
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Legend legend{
      {"Read each expression downwards: an operator, a number, and = the value so far.",
       "식은 위에서 아래로 읽습니다. 한 줄은 연산자, 수, 거기까지의 값(=)입니다."},
      {"Read each expression downwards. Blue is the value so far, and yellow the answer. k is "
       "thousands, and M millions.",
       "식은 위에서 아래로 읽습니다. 파란색은 거기까지의 값, 노란색은 답입니다. k는 천, M은 "
       "백만입니다."},
      {"Value", "값"}};
  return grid_view(play, legend, scene_of, both_expressions);
}

}  // namespace bestplay::insert_operators
