#include "kit/schema_problem.hpp"

#include "kit/schema/input_builder.hpp"
#include "kit/schema/validator.hpp"
#include "kit/schema/variations.hpp"

namespace bestplay {

const About& SchemaProblem::about() const {
  return about_.get([&] { return read_about(folder_); });
}

Values SchemaProblem::values_of(const std::string& input) const {
  InputLines lines(bytes_from(input), {"input", "입력"}, letters());
  std::optional<Values> values = read_values(schema(), lines, Reading::whole_file);
  if (!values) refuse_empty(lines);
  return std::move(*values);
}

Output SchemaProblem::answer(const std::string& input) const {
  return read(input)->solve({}, /*with_plan=*/false).output;
}

std::span<const Shape> SchemaProblem::shapes() const {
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

InputSequence SchemaProblem::simpler(const std::string& input) const {
  Values values = values_of(input);
  std::vector<InputChange> edits = simplifying_edits(schema(), values);
  const long long count = std::ssize(edits);
  const bool is_partial = is_huge(values);
  return {count,
          [this, values = std::move(values), edits = std::move(edits)](long long index) {
            Values edited = values;
            edits[index](edited);
            const bool is_new = schema().accepts_edited(edited) && edited.tables != values.tables;
            return is_new ? std::optional(schema().print(edited)) : std::nullopt;
          },
          is_partial};
}

std::string SchemaProblem::nearby(const std::string& input, Random& random) const {
  return schema().print(nearby_values(schema(), values_of(input), random));
}

const std::vector<Test>& SchemaProblem::landmarks() const {
  return landmarks_.get([&] {
    std::vector<Test> tests;
    for (const Recipe& recipe : schema().landmarks()) {
      Random random(1);
      tests.push_back({schema().print(InputBuilder::make(schema(), recipe, random)), recipe.name});
    }
    return tests;
  });
}

std::string SchemaProblem::one_line(const std::string& input) const {
  return schema().print_on_one_line(values_of(input));
}

std::string SchemaProblem::validator() const {
  return validator_for(schema());
}

}  // namespace bestplay
