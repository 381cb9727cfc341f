#pragma once

#include <climits>
#include <string>
#include <string_view>
#include <vector>

#include "kit/schema/input_builder.hpp"

namespace bestplay::add_brackets {

/// Operator i stands between numbers i and i + 1. Here both count from 0.
struct Expression {
  std::vector<long long> numbers;
  std::string signs;

  [[nodiscard]] int operators() const { return static_cast<int>(signs.size()); }
};

inline Expression input_of(const Values& values) {
  const Grid<int> characters = values.table("expression");
  Expression expression;
  for (const int character : characters.values()) {
    if (character >= '0') {
      expression.numbers.push_back(character - '0');
    } else {
      expression.signs += static_cast<char>(character);
    }
  }
  return expression;
}

/// With any + or -, no value passes 18 * 9^8. Only a plain product can be too large.
inline std::optional<Cell> overflow_in(const Values& values) {
  const Expression expression = input_of(values);
  if (expression.signs.find_first_not_of('*') != std::string::npos) return std::nullopt;
  long long product = 1;
  for (const long long digit : expression.numbers) product *= digit;
  return product > INT_MAX ? std::optional(Cell{0, values["N"] - 1}) : std::nullopt;
}

/// A character that an edit left out of its turn becomes a 0 or a *.
inline void restore_turns(Values& values) {
  for (int place = 0; Value & character : values.cells("expression").values()) {
    const bool wants_digit = place++ % 2 == 0;
    if (wants_digit != (character >= '0')) character = wants_digit ? Value{'0'} : Value{'*'};
  }
}

/// From `least` to `most` operators, drawn from `signs`, between digits drawn from `digits`.
inline auto expressions(int least, int most, std::string_view signs,
                        std::string_view digits = "0123456789") {
  return [=](InputBuilder& builder) {
    builder.set("N", 2 * builder.random.between(least, most) + 1);
    builder.fill("expression",
                 [&](Cell at) { return builder.random.pick(at.column % 2 == 0 ? digits : signs); });
  };
}

inline auto exactly(std::string_view expression) {
  return [=](InputBuilder& builder) {
    builder.set("N", std::ssize(expression));
    builder.fill("expression", [&](Cell at) { return expression[at.column]; });
  };
}

/// A negative number, times many large digits.
inline void far_below_zero(InputBuilder& builder) {
  builder.set("N", 2 * builder.random.between(3, 9) + 1);
  builder.fill("expression", [&](Cell at) -> Value {
    if (at.column % 2 == 1) return at.column == 1 ? '-' : '*';
    return '0' + (at.column == 0 ? builder.random.between(0, 3) : builder.random.between(6, 9));
  });
}

inline void add_to_schema(Schema& schema) {
  schema.require("expression",
                 {"Wherever the brackets go, the value is above -2^31 and below 2^31.",
                  "괄호를 어떻게 치더라도 수식의 값은 -2^31보다 크고 2^31보다 작습니다."},
                 overflow_in, "fits_in_an_int(expression[0])");
  schema.keep_in_step(restore_turns);

  schema.shape("tiny", {"up to 3 operators", "연산자 3개 이하"}, expressions(0, 3, "+-*"));
  schema.shape("small", {"up to 6 operators", "연산자 6개 이하"}, expressions(3, 6, "+-*"));
  schema.shape("long", {"up to 9 operators", "연산자 9개 이하"}, expressions(6, 9, "+-*"));
  schema.shape("signs", {"negative values are multiplied", "음수를 곱하는 일이 많음"},
               expressions(3, 9, "--*", "123456789"));
  schema.shape("no-minus", {"no value is negative", "음수가 나오지 않음"}, expressions(2, 9, "+*"));
  schema.shape("negative", {"the answer is far below 0", "답이 매우 작은 음수"}, far_below_zero);
  schema.landmark("one digit, which is 0", exactly("0"));
  schema.landmark("one digit", exactly("7"));
  schema.landmark("one operator, and a negative answer", exactly("0-9"));
  schema.landmark("the lowest answer", exactly("0-9*9*9*9*9*9*9*9*9"));
  schema.landmark("an answer just below 2^31", exactly("9*9*9*7*9*9*9*7*9*9"));
  schema.landmark("the most operators, with the most pairs that can matter",
                  exactly("9*8+9*7+8*9+6*8+9*7"));
}

}  // namespace bestplay::add_brackets
