#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/random.hpp"
#include "core/text.hpp"

// A game as the judge sees it. It stands here so that neither includes the other.
namespace bestplay {

/// One input that is valid for the contest: its numbers, in order.
using Case = std::vector<int>;

/// A way to make random inputs.
struct Shape {
  std::string_view name;
  Text description;
  Case (*make)(Random&);
};

/// A line of the catalogue of mistakes: one mistake, or a family of them.
struct MistakeKind {
  std::string_view id;
  Text plays_as_if;  ///< Completes "The program plays as if ...".
  Text rule;
  Text where;  ///< Where such a bug usually sits.
};

/// An executable variation of the rules. Forms of one mistake, such as firing from the left or
/// from the right, share an id.
struct Mistake {
  std::string id;
  const MistakeKind* kind = nullptr;
  Text plays_as_if;
  /// The part of the rules that it replaces. Two with the same part cannot be made at once.
  std::string_view part;
  /// One of a large family, each rare. Two of these are never named together.
  bool slip = false;
};

/// Indices into `Exercise::mistakes()`, all made at once.
using Mistakes = std::vector<int>;

/// What a program with some mistakes answers. Safe to call from many threads.
using Model = std::function<int(const Case&)>;

/// An input that belongs in the suite for its shape alone.
struct Landmark {
  Case input;
  std::string purpose;
};

/// Where the suite's inputs are searched for.
struct SearchSpace {
  long long size = 0;
  bool is_every_input = false;
  std::function<Case(long long)> at;
};

struct Statement {
  Text title;
  Text rules;
  Text input;
  Text output;
  std::vector<Case> samples;
  double seconds = 1;
  int megabytes = 512;
};

class Exercise {
 public:
  virtual ~Exercise() = default;

  [[nodiscard]] virtual Statement statement() const = 0;

  /// As a judge would give it.
  [[nodiscard]] virtual std::string format(const Case& input) const = 0;
  /// On one line, in a form that `solve` and `parse` read.
  [[nodiscard]] virtual std::string one_line(const Case& input) const = 0;
  [[nodiscard]] virtual Case parse(std::string_view line) const = 0;

  [[nodiscard]] virtual int answer(const Case& input) const = 0;
  /// A best plan with its score, a line a turn.
  [[nodiscard]] virtual std::vector<Text> best_play(const Case& input) const = 0;

  /// Every input that is one step simpler, the boldest steps first.
  [[nodiscard]] virtual std::vector<Case> simpler(const Case& input) const = 0;
  /// A slightly different input.
  [[nodiscard]] virtual Case nearby(Case input, Random& random) const = 0;
  [[nodiscard]] virtual std::span<const Shape> shapes() const = 0;

  /// Simplest first.
  [[nodiscard]] virtual const std::vector<Mistake>& mistakes() const = 0;
  [[nodiscard]] virtual Model model(const Mistakes& made) const = 0;

  /// The contents of the game's suite.txt, which tools/derive_suite.cpp writes from the next two.
  [[nodiscard]] virtual std::string_view suite_text() const = 0;
  [[nodiscard]] virtual std::vector<Landmark> landmarks() const = 0;
  [[nodiscard]] virtual SearchSpace search_space() const = 0;
};

/// An input of any of the exercise's shapes.
inline Case any_shape(const Exercise& exercise, Random& random) {
  return random.pick(exercise.shapes()).make(random);
}

/// Fewer numbers first, then smaller ones.
bool is_smaller(const Case& first, const Case& second);

/// The ids, joined by "+".
std::string id_of(const Exercise& exercise, const Mistakes& made);

struct Suite {
  /// The most revealing first.
  std::vector<Landmark> cases;
  /// Ids of variations that change the answer of no input at all.
  std::vector<std::string> harmless;
  /// Ids of variations that changed no answer in a search that could not try every input.
  std::vector<std::string> unseen;

  [[nodiscard]] std::vector<Case> inputs() const;
};

Suite suite_of(const Exercise& exercise);

}  // namespace bestplay
