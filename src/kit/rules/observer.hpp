#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "kit/rules/heading.hpp"

// A problem names the state that a learner's program would hold after a turn, in its rules.hpp:
//
//   inline void observe(const Play& play, int turn, Observer& seen) {
//     const Step& step = play.steps[turn];
//     seen.phase({"dust spreads", "먼지 확산"});
//     seen.grid({"the dust", "먼지의 양"}, step.dust);
//     seen.cell({"the robot's cell", "로봇의 위치"}, step.at);
//   }
//
// Every turn gives one phase, and the same variables in the same order. The main board comes first.
// `observe` runs on demand, for one turn of a kept trace, so a `Step` need not hold a board that
// the earlier steps determine. This header needs no library, as the tuned solvers include it.
namespace bestplay {

/// A noun phrase in both languages, from string literals. A variable's name is singular, so that
/// "NAME is 3" is a sentence.
struct Name {
  std::string_view english;
  std::string_view korean;

  friend bool operator==(const Name&, const Name&) = default;
};

/// What one value of a grid stands for: {1, {"wall", "벽"}}.
struct Code {
  int value;
  Name meaning;
};

struct ObservedGrid {
  Grid<int> cells;
  std::vector<Code> codes;  ///< Empty for a grid of quantities.

  friend bool operator==(const ObservedGrid& one, const ObservedGrid& other) {
    return one.cells == other.cells;
  }
};

struct ObservedVariable {
  Name name;
  std::variant<long long, Name, Cell, Heading, std::vector<long long>, std::vector<Cell>,
               ObservedGrid>
      value;

  friend bool operator==(const ObservedVariable&, const ObservedVariable&) = default;
};

/// How the boards of right programs compare with those of the true play.
enum class Likeness : std::uint8_t {
  same,
  /// Many keep an array that only starts like the board, such as a map of visited cells.
  often_other,
  /// They may do the same work in another order, or try states that they do not choose.
  other,
};

/// The state after one turn.
struct Observation {
  Name phase{};
  int first_number = 1;  ///< The statement's number for row 0 and column 0.
  Likeness likeness = Likeness::same;
  /// A cell of the main board in which a program may keep anything, such as its piece's size.
  std::optional<Cell> free_cell{};
  std::vector<ObservedVariable> variables{};
  std::vector<Name> events{};  ///< What happened in this turn that does not in every play.

  friend bool operator==(const Observation&, const Observation&) = default;
};

/// Fills an `Observation`. Cells always count from 0 here, whatever the statement does.
class Observer {
 public:
  explicit Observer(Observation& into) : into_(into) {}

  /// The part of the rules that this turn carried out.
  void phase(Name name) { into_.phase = name; }
  /// For a statement that numbers rows and columns from 0.
  void count_from_zero() { into_.first_number = 0; }
  void right_programs_boards_are(Likeness likeness) { into_.likeness = likeness; }

  void may_hold_anything_at(Cell cell) { into_.free_cell = cell; }

  /// A case of the rules that a program may mishandle, if this turn had it. The name is a clause
  /// that follows "inputs where" and precedes "입력": {"two sharks meet", "상어끼리 만나는"}.
  void event(Name name, bool happened) {
    if (happened) into_.events.push_back(name);
  }

  void number(Name name, long long value) { into_.variables.push_back({name, value}); }
  /// One of a few states, such as an outcome.
  void word(Name name, Name value) { into_.variables.push_back({name, value}); }
  void cell(Name name, Cell value) { into_.variables.push_back({name, value}); }
  void heading(Name name, Heading value) { into_.variables.push_back({name, value}); }

  /// From any range of integers or enumerators.
  template <class Range>
  void numbers(Name name, const Range& values) {
    std::vector<long long> all;
    all.reserve(std::size(values));
    for (const auto value : values) all.push_back(static_cast<long long>(value));
    into_.variables.push_back({name, std::move(all)});
  }

  /// Also for something that may be nowhere: the list is then empty.
  void cells(Name name, std::vector<Cell> values) {
    into_.variables.push_back({name, std::move(values)});
  }

  /// A grid of quantities, or with `codes` a grid of kinds, for which a program may choose its own
  /// symbols. Use the input's numbers or letters for the kinds that the input has.
  template <class Value>
  void grid(Name name, const Grid<Value>& values, std::vector<Code> codes = {}) {
    Grid<int> numbers(values.rows(), values.columns());
    std::ranges::transform(values.values(), numbers.values().begin(),
                           [](Value value) { return static_cast<int>(value); });
    into_.variables.push_back({name, ObservedGrid{std::move(numbers), std::move(codes)}});
  }

 private:
  Observation& into_;
};

/// The phase of turn 0.
inline constexpr Name start_phase{"the start", "시작"};

}  // namespace bestplay
