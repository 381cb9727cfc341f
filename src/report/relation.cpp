// The words for a mistake that is in no catalogue.
#include "report/findings.hpp"

namespace bestplay {

NamedMistake named_mistake(const Relation& relation) {
  using Kind = Relation::Kind;
  const auto named = [](const std::string& id, const Text& summary, const Text& rule,
                        const Text& where) {
    return NamedMistake{id, summary, {{id, rule, where}}};
  };
  const Text order{"The statement gives the order of the values.",
                   "값의 순서는 문제의 입력 형식을 따라야 합니다."};
  const Text reading{"Where the two are read, and what each is then used for.",
                     "두 값을 읽는 곳, 그리고 각 값을 무엇으로 쓰는지."};
  const Text first_best{
      "The value that the best so far starts from, and the types and sizes on its way.",
      "최적값의 초깃값, 그리고 그 값을 담는 자료형과 배열 크기."};
  const std::size_t first = relation.first + 1;
  const std::size_t second = relation.second + 1;
  switch (relation.kind) {
    case Kind::swapped_values:
      return named(
          "values-swapped",
          text("The program answers as if values {} and {} of the input's line {} were swapped.",
               "입력 {2}번째 줄의 {0}번째 값과 {1}번째 값을 바꿔 읽은 것처럼 답합니다.", first,
               second, relation.line + 1),
          order, reading);
    case Kind::swapped_columns:
      return named("columns-swapped",
                   text("The program answers as if values {} and {} were swapped in each line of "
                        "{} values after the first line.",
                        "첫 줄을 뺀, 값이 {2}개인 줄마다 {0}번째 값과 {1}번째 값을 바꿔 읽은 "
                        "것처럼 답합니다.",
                        first, second, relation.width),
                   order, reading);
    case Kind::transposed_grid:
      return named("grid-transposed",
                   text("The program answers as if the grid that starts at the input's line {} had "
                        "its rows for columns.",
                        "입력 {}번째 줄부터 나오는 격자의 행과 열을 바꿔 읽은 것처럼 답합니다.",
                        relation.line + 1),
                   {"Each line of the grid is a row.", "격자의 한 줄이 한 행입니다."},
                   {"The order of the two indices, where the grid is read and wherever it is used.",
                    "격자를 읽는 곳과 쓰는 곳에서 두 인덱스의 순서."});
    case Kind::capped_above:
      return named(
          "answer-capped",
          text("The program's answer is never more than {}, and is otherwise right.",
               "답이 {} 이하이면 맞히지만, 그보다 큰 값은 내지 못합니다.", relation.amount),
          {"The answer can be larger than that.", "답은 그보다 클 수 있습니다."}, first_best);
    case Kind::capped_below:
      return named(
          "answer-capped",
          text("The program's answer is never less than {}, and is otherwise right.",
               "답이 {} 이상이면 맞히지만, 그보다 작은 값은 내지 못합니다.", relation.amount),
          {"The answer can be smaller than that.", "답은 그보다 작을 수 있습니다."}, first_best);
    default:
      return named(
          "answer-shifted",
          relation.amount > 0 ? text("The program's answer is always {} too high.",
                                     "답이 언제나 {}만큼 큽니다.", relation.amount)
                              : text("The program's answer is always {} too low.",
                                     "답이 언제나 {}만큼 작습니다.", -relation.amount),
          {"The statement says what counts, and from what the count starts.",
           "무엇을 세는지, 몇부터 세는지는 문제에 정해져 있습니다."},
          {"The answer's first value, and whether the first and the last step are counted.",
           "답의 초깃값, 그리고 첫 단계와 마지막 단계를 세는지 여부."});
  }
}

}  // namespace bestplay
