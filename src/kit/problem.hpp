#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/lazy.hpp"
#include "kit/any_problem.hpp"
#include "kit/input.hpp"
#include "kit/schema/table_reader.hpp"
#include "kit/settings.hpp"

// A problem that bestplay models: with its rules, its mistakes and its pictures.
namespace bestplay {

class PlanList;

/// Whether `first` is a better score than `second`.
bool is_better(Goal goal, long long first, long long second);

/// A way to make random inputs.
struct Shape {
  std::string name;
  Text description;
  std::function<std::string(Random&)> make;
};

/// An input of a suite, and why it is there.
struct Test {
  std::string input;
  std::string purpose;
};

/// Reads the next input: null at the end of the file. Throws `Error` for a bad one.
using InputReader = std::function<std::unique_ptr<Input>(InputLines&, Reading)>;

/// This class has what a problem's folder and schema settle, and `DefinedProblem` adds the rest.
class Problem : public AnyProblem, public KnownMistakes, public Playable {
 public:
  Problem(const Folder& folder, void (*add_to_schema)(Schema&))
      : folder_(folder), add_to_schema_(add_to_schema) {}

  [[nodiscard]] const Folder& folder() const { return folder_; }
  /// That of input.spec, with what the problem's code adds to it.
  [[nodiscard]] const Schema& schema() const final;
  /// Throws `Error` for an input that the schema does not accept.
  [[nodiscard]] Values values_of(const std::string& input) const;
  [[nodiscard]] std::span<const Shape> shapes() const;

  // Deriving the suite.

  /// Inputs that belong in it for their shape alone.
  [[nodiscard]] const std::vector<Test>& landmarks() const;
  /// For a problem with so few inputs that all can be tried.
  [[nodiscard]] virtual std::optional<InputSequence> every_input() const { return std::nullopt; }
  /// Otherwise, how many random ones are.
  [[nodiscard]] virtual long long inputs_to_search() const = 0;
  /// Empty for a problem with nothing to choose.
  [[nodiscard]] virtual PlanList plans_of(const std::string& input) const = 0;

  // Text from and for people.

  /// What varies the game, such as --pieces.
  [[nodiscard]] virtual std::vector<Option> options() const { return {}; }
  [[nodiscard]] virtual InputReader reader(const Settings& settings) const = 0;
  [[nodiscard]] std::vector<Text> limits() const { return schema().limits(); }
  [[nodiscard]] std::string validator() const {
    return validator_for(schema(), folder().find("guarantee.py").value_or(""));
  }

  [[nodiscard]] const KnownMistakes* known_mistakes() const final { return this; }
  [[nodiscard]] const Playable* playable() const final { return this; }
  [[nodiscard]] bool has_schema() const final { return true; }
  [[nodiscard]] bool has_derived_suite() const final { return true; }
  [[nodiscard]] std::vector<std::string> extreme_inputs() const final;
  [[nodiscard]] Traits traits_of(const std::string& input) const final;
  [[nodiscard]] std::string_view model_solution(std::string_view toolchain) const final;
  [[nodiscard]] std::string_view id() const final { return folder().id; }
  [[nodiscard]] std::vector<std::string> suite_inputs() const final;
  [[nodiscard]] std::unique_ptr<Input> read(std::string bytes) const final;
  [[nodiscard]] ValidInput valid_input(std::string bytes) const final;
  /// An input of any shape.
  [[nodiscard]] std::string random_input(Random& random) const final;
  [[nodiscard]] const About& about() const override;
  [[nodiscard]] Output answer(const std::string& input) const override;
  [[nodiscard]] InputSequence simpler(const std::string& input) const override;
  [[nodiscard]] std::string nearby(const std::string& input, Random& random) const override;
  /// The characters that its inputs hold besides numbers.
  [[nodiscard]] virtual std::string letters() const { return schema().all_letters(); }
  [[nodiscard]] std::string one_line(const std::string& input) const override;

 private:
  const Folder& folder_;
  void (*add_to_schema_)(Schema&);
  Lazy<std::shared_ptr<Schema>> schema_;
  Lazy<About> about_;
  Lazy<std::vector<Test>> landmarks_;
  Lazy<std::vector<Shape>> shapes_;
};

/// Throws `Error` for a file with no input in it.
[[noreturn]] void refuse_empty(const InputLines& lines);

/// A problem is made only when it is wanted, so that a run pays for one.
struct Listing {
  std::string_view id;
  int number;  ///< 0 for none.
  const Problem& (*problem)();
};

/// Every folder of problems/. The build defines it.
std::span<const Listing> catalogue();

/// In the order to learn them in.
std::vector<const Problem*> all_problems();

}  // namespace bestplay
