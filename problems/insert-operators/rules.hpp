#pragma once

#include <climits>
#include <span>

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::insert_operators {

/// The first numbers, with the operators that are in place so far.
struct Expression {
  const int* numbers;
  std::array<Operator, most_numbers - 1> signs{};
  int length = 0;  ///< In operators.

  [[nodiscard]] Operator last_sign() const { return signs[length - 1]; }
  [[nodiscard]] int last_number() const { return numbers[length]; }
};

/// `before` is the value without the last operator and number.
inline long long left_to_right(const Expression& so_far, long long before) {
  return applied(before, so_far.last_sign(), so_far.last_number());
}

inline Output two_lines(long long first, long long second) {
  Output output(first);
  output.add_line(second);
  return output;
}

struct Rules {
  long long (*value_of)(const Expression&, long long before) = left_to_right;

  /// Each gap is tried with every kind of operator that is left.
  int kinds_tried = static_cast<int>(operators.size());

  /// Any value may be the largest, the smallest, or both.
  long long largest_at_first = LLONG_MIN;
  long long smallest_at_first = LLONG_MAX;
  bool (*may_be_smallest)(bool is_new_largest) = [](bool) { return true; };

  Output (*report)(long long largest, long long smallest) = two_lines;
};

struct Record {
  long long value;
  Expression expression;  ///< Of no length while the value is the starting one.
};

class Explorer {
 public:
  Explorer(const Puzzle& puzzle, const Rules& rules)
      : largest{rules.largest_at_first, {puzzle.numbers.data()}},
        smallest{rules.smallest_at_first, {puzzle.numbers.data()}},
        rules_(rules),
        gaps_(static_cast<int>(puzzle.numbers.size()) - 1),
        stock_(puzzle.stock),
        so_far_{puzzle.numbers.data()} {
    extend(puzzle.numbers.front());
  }

  Record largest;
  Record smallest;

 private:
  void extend(long long value) {
    if (so_far_.length == gaps_) return compare(value);
    for (int tried = 0; const Operator sign : operators) {
      if (stock_[sign] == 0 || ++tried > rules_.kinds_tried) continue;
      --stock_[sign];
      so_far_.signs[so_far_.length++] = sign;
      extend(rules_.value_of(so_far_, value));
      --so_far_.length;
      ++stock_[sign];
    }
  }

  void compare(long long value) {
    const bool is_new_largest = value > largest.value;
    if (is_new_largest) largest = {value, so_far_};
    if (value < smallest.value && rules_.may_be_smallest(is_new_largest)) {
      smallest = {value, so_far_};
    }
  }

  const Rules& rules_;
  int gaps_;
  Stock stock_;
  Expression so_far_;
};

/// A replay names each answer and its expression, and then works that out an operator a turn.
struct Step {
  bool is_of_smallest = false;
  long long answer = 0;
  std::vector<Operator> signs{};
  int done = 0;
  long long value = 0;
};

inline void work_out(const Record& record, bool is_smallest, const Rules& rules,
                     Trace<Step>& trace) {
  const auto signs = std::span(record.expression.signs).first(record.expression.length);
  Expression part = record.expression;
  long long value = part.numbers[0];
  for (part.length = 0; part.length <= record.expression.length; ++part.length) {
    if (part.length > 0) value = rules.value_of(part, value);
    trace.step([&] {
      return Step{is_smallest, record.value, {signs.begin(), signs.end()}, part.length, value};
    });
  }
}

inline Output simulate(const Puzzle& puzzle, const Rules& rules, Trace<Step>& trace) {
  const Explorer found(puzzle, rules);
  trace.step([] { return Step{}; });
  work_out(found.largest, /*is_smallest=*/false, rules, trace);
  work_out(found.smallest, /*is_smallest=*/true, rules, trace);
  return rules.report(found.largest.value, found.smallest.value);
}

using Play = PlayOf<Puzzle, Rules, Step>;

}  // namespace bestplay::insert_operators
