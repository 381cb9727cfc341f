#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "kit/folder.hpp"
#include "kit/output.hpp"

// All that judging needs of a problem: inputs, and a way to know the right output. An input that is
// a `std::string` is valid, and written as a judge would give it.
namespace bestplay {

enum class Goal : std::uint8_t {
  none,  ///< A simulation: there is nothing to choose.
  maximum,
  minimum,  ///< With -1 for "impossible".
};

struct AnswerForm {
  bool is_one_number = true;
  Goal goal = Goal::none;
  /// The letter of each choice of a plan, as in "URDL". Without them, choices are numbers from 1.
  std::string_view plan_letters{};
};

/// Inputs that are made only when wanted. Some places may be empty.
struct InputSequence {
  long long size = 0;
  std::function<std::optional<std::string>(long long)> at{};
  bool is_partial = false;  ///< Some were left out, for there would be too many.
};

/// What a problem's own comparison, or its checker, makes of an output.
struct Ruling {
  enum class Kind : std::uint8_t { right, wrong, checker_broke };
  Kind kind = Kind::right;
  Text why{};  ///< Empty where the two outputs speak for themselves.
};

class Problem;

/// A problem that a user brings runs programs to answer these, and throws `Error` naming the one
/// that fails.
class AnyProblem {
 public:
  virtual ~AnyProblem() = default;

  /// With its rules, mistakes and pictures. Null for a problem that a user brings.
  [[nodiscard]] virtual const Problem* modelled() const = 0;

  [[nodiscard]] virtual std::string_view id() const = 0;
  [[nodiscard]] virtual const About& about() const = 0;
  [[nodiscard]] virtual AnswerForm answer_form() const = 0;
  [[nodiscard]] virtual Output answer(const std::string& input) const = 0;
  /// Only of a problem that is not modelled. Of one that is, the answer's text alone is right.
  [[nodiscard]] virtual Ruling ruling_on(const std::string& /*input*/,
                                         const std::string& /*printed*/) const {
    return {};
  }
  /// Before a program is blamed for this input: makes sure that the input and its answer are sound.
  virtual void require_trustworthy(const std::string& /*input*/) const {}

  /// The most revealing first. Never empty.
  [[nodiscard]] virtual std::vector<std::string> suite_inputs() const = 0;
  [[nodiscard]] virtual bool has_generator() const { return true; }
  /// Without a generator, it is only fit to test an edit on, and never for a verdict.
  [[nodiscard]] virtual std::string random_input(Random& random) const = 0;
  [[nodiscard]] virtual std::string nearby(const std::string& input, Random& random) const = 0;

  [[nodiscard]] virtual bool can_shrink() const { return true; }
  /// Every input that is one step simpler, the boldest steps first.
  [[nodiscard]] virtual InputSequence simpler(const std::string& input) const = 0;

  [[nodiscard]] virtual std::string one_line(const std::string& input) const = 0;
};

}  // namespace bestplay
