#include "kit/problem.hpp"

#include <algorithm>

#include "kit/comparison.hpp"
#include "kit/description/description.hpp"
#include "kit/schema/input_builder.hpp"
#include "kit/schema/traits.hpp"
#include "kit/schema/variations.hpp"
#include "kit/suite.hpp"

namespace bestplay {

bool is_better(Goal goal, long long first, long long second) {
  if (goal == Goal::minimum) return first != -1 && (second == -1 || first < second);
  return goal == Goal::maximum && first > second;
}

void refuse_empty(const InputLines& lines) {
  lines.refuse({"the input is empty: found no numbers, where an input was wanted",
                "입력이 비어 있습니다. 숫자가 하나도 없습니다"});
}

std::unique_ptr<Input> Problem::read(std::string bytes) const {
  InputLines lines(bytes_from(std::move(bytes)), {"input", "입력"}, letters());
  std::unique_ptr<Input> input = reader({})(lines, Reading::whole_file);
  if (!input) refuse_empty(lines);
  return input;
}

ValidInput Problem::valid_input(std::string bytes) const {
  const std::unique_ptr<Input> input = read(std::move(bytes));
  if (!input->is_quick()) fail(outside_contest(input->beyond_contest().value_or(Text{})));
  return {input->text(), input->beyond_contest()};
}

Ruling AnyProblem::ruling_on(const std::string& /*input*/, const Output& expected,
                             const std::string& printed) const {
  // The report says more exactly than the comparison how whole numbers differ.
  return {compare({.spacing = Comparison::Spacing::line_by_line}, expected.text(), printed).kind};
}

const About& Problem::about() const {
  return about_.get([&] { return read_about(folder_); });
}

const Schema& Problem::schema() const {
  return *schema_.get([&] {
    std::shared_ptr<Schema> schema =
        read_description(folder_["input.spec"], verbatim("input.spec")).schema;
    add_to_schema_(*schema);
    return schema;
  });
}

Values Problem::values_of(const std::string& input) const {
  InputLines lines(bytes_from(input), {"input", "입력"}, letters());
  std::optional<Values> values = read_values(schema(), lines, Reading::whole_file);
  if (!values) refuse_empty(lines);
  return std::move(*values);
}

Output Problem::answer(const std::string& input) const {
  return read(input)->solve({}, /*with_plan=*/false).output;
}

std::span<const Shape> Problem::shapes() const {
  return shapes_.get([&] {
    std::vector<Shape> all;
    for (const Recipe& recipe : schema().shapes()) {
      all.push_back({recipe.name, recipe.description, [this, &recipe](Random& random) {
                       return schema().print(InputBuilder::make(schema(), recipe, random));
                     }});
    }
    return all;
  });
}

InputSequence Problem::simpler(const std::string& input) const {
  return simpler_inputs(values_of(input),
                        [this](const Values& values) { return schema().print(values); });
}

std::string Problem::nearby(const std::string& input, Random& random) const {
  return schema().print(nearby_values(schema(), values_of(input), random));
}

const std::vector<Test>& Problem::landmarks() const {
  return landmarks_.get([&] {
    std::vector<Test> tests;
    for (const Recipe& recipe : schema().landmarks()) {
      Random random(1);
      tests.push_back({schema().print(InputBuilder::make(schema(), recipe, random)), recipe.name});
    }
    return tests;
  });
}

std::string Problem::one_line(const std::string& input) const {
  return schema().print_on_one_line(values_of(input));
}

std::vector<std::string> Problem::extreme_inputs() const {
  std::vector<std::string> inputs;
  for (const Test& landmark : landmarks()) inputs.push_back(landmark.input);
  return inputs;
}

Traits Problem::traits_of(const std::string& input) const {
  return traits_in(values_of(input));
}

std::string_view Problem::model_solution(std::string_view toolchain) const {
  return folder()[toolchain == "java"     ? "solutions/Main.java"
                  : toolchain == "python" ? "solutions/accepted.py"
                                          : "solutions/accepted.cpp"];
}

std::vector<std::string> Problem::suite_inputs() const {
  return suite_of(*this).inputs();
}

std::string Problem::random_input(Random& random) const {
  return random.pick(shapes()).make(random);
}

std::string KnownMistakes::id_of(const Mistakes& made) const {
  std::vector<std::string> ids;
  for (const int index : made) ids.push_back(mistakes()[index].id);
  return join(ids, "+");
}

std::vector<const Problem*> all_problems() {
  std::vector<const Problem*> problems;
  for (const Listing& listing : catalogue()) problems.push_back(&listing.problem());
  std::ranges::sort(problems, {}, [](const Problem* problem) {
    const About& about = problem->about();
    return std::tuple(about.level, about.source, about.number, about.sitting, problem->id());
  });
  return problems;
}

}  // namespace bestplay
