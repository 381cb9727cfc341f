// Edits that add a test: to a condition, or in front of a statement.
#include <algorithm>
#include <map>

#include "explain/edits/proposals.hpp"

namespace bestplay {
namespace {

/// A test that a program might lack, both ways round.
struct Check {
  std::string holds;
  std::string fails;
  double likelihood;
};

std::string_view opposite_of(std::string_view sign) {
  static const std::map<std::string_view, std::string_view> opposites{
      {"<", ">="}, {">=", "<"}, {">", "<="}, {"<=", ">"}, {"==", "!="}, {"!=", "=="}};
  return opposites.at(sign);
}

Check comparing(std::string_view left, std::string_view sign, std::string_view right,
                double likelihood) {
  return {fmt::format("{} {} {}", left, sign, right),
          fmt::format("{} {} {}", left, opposite_of(sign), right), likelihood};
}

Check testing(const SyntaxTree& tree, const Node& test, double likelihood) {
  if (is_comparison(test) && test.parts.size() == 2)
    return comparing(test.parts.front()->text, operator_of(test), test.parts.back()->text,
                     likelihood);
  if (test.role == Role::unary) return testing(tree, *test.parts.front(), likelihood);
  return {is_connective(test) ? as_operand(test) : std::string(test.text),
          std::string(tree.spelling().negation) + as_operand(test), likelihood};
}

void gather_tests(const Node& test, std::vector<const Node*>& tests) {
  if (!is_connective(test)) return tests.push_back(&test);
  for (const Node* part : test.parts) gather_tests(part->bare(), tests);
}

class Guards {
 public:
  explicit Guards(Proposals& proposals)
      : proposals_(proposals), tree_(proposals.tree), variables_(proposals.variables) {
    for (const Node& node : tree_.nodes()) {
      if (const Node* test = node.condition()) gather_tests(*test, tests_);
    }
  }

  void propose() {
    for (const Node* statement : proposals_.statements()) {
      const std::vector<Check> checks = checks_for(*statement);
      for (const Check& check : checks) guard(*statement, check);
      for (const Node* part : statement->parts) {
        if (part->kind != "elif_clause") continue;
        for (const Check& check : checks_for(*part)) extend(*part, check);
      }
    }
  }

 private:
  /// The part of a statement that runs first: a guard for the rest would stand further in.
  static const Node& head_of(const Node& statement) {
    const Node* test = statement.condition();
    if (test == nullptr) test = statement.role == Role::loop ? statement.parts.front() : &statement;
    return *test;
  }

  /// The tests that the program makes elsewhere, and those that this statement's cells suggest.
  [[nodiscard]] std::vector<Check> checks_for(const Node& statement) const {
    std::vector<Check> checks;
    const std::vector<const Variable*> used = variables_.used_in(statement);
    const Node& place =
        statement.condition() != nullptr ? *statement.condition() : *statement.children.front();
    for (const Node* test : tests_) {
      const std::vector<const Variable*> tested = variables_.used_in(*test);
      if (tested.empty() || head_of(statement).holds(*test) || test->parent->role == Role::loop ||
          !variables_.can_stand_at(*test, place))
        continue;
      const auto shared = std::ranges::count_if(tested, [&](const Variable* variable) {
        return std::ranges::find(used, variable->name, &Variable::name) != used.end();
      });
      checks.push_back(testing(tree_, *test,
                               shared == std::ssize(tested) ? 0.7
                               : shared > 0                 ? 0.35
                                                            : 0.1));
    }
    for (const Node* cell : statement.all(Role::index)) {
      if (cell->begin < head_of(statement).end + 120 && variables_.can_stand_at(*cell, place))
        add_checks_of_cell(*cell, place, checks);
    }
    for (const Variable* variable : variables_.visible_at(place))
      add_checks_of_variable(*variable, used, checks);
    if (statement.condition() != nullptr) add_twins(*statement.condition(), checks);
    return checks;
  }

  /// The constants that a variable may be compared with, each with its likelihood.
  [[nodiscard]] static std::map<std::string_view, double> values_of(const Variable& variable) {
    std::map<std::string_view, double> values{{"0", 0.5}};
    for (const std::string_view value : values_met(variable)) values[value] = 0.7;
    return values;
  }

  /// Code that looks at `grid[r + dr][c + dc]` may have to look at `grid[r][c]` too.
  void add_checks_before_the_step(const Node& cell, const Variable& array,
                                  std::vector<Check>& checks) const {
    std::vector<Splice> without_steps;
    for (const Node* part = &cell; part->role == Role::index; part = part->parts.front()) {
      const Node& index = part->subscript();
      if (is_among(operator_of(index), {"+", "-"}))
        without_steps.push_back(replacing(index, index.parts.front()->text));
    }
    if (without_steps.empty()) return;
    const std::string here = spliced(tree_.source(), without_steps, cell.begin, cell.end);
    for (const auto& [value, likelihood] : values_of(array))
      checks.push_back(comparing(here, "==", value, likelihood));
  }

  void add_checks_of_index(const Node& cell, const Node& place, std::vector<Check>& checks) const {
    const Node& index = cell.subscript();
    if (value_of(index) || index.kind == "slice") return;
    checks.push_back(comparing(index.text, ">=", "0", 0.4));
    for (const Node* test : tests_) {
      if (is_among(operator_of(*test), {"<", ">="}) && test->parts.back()->role == Role::name &&
          variables_.can_stand_at(*test->parts.back(), place))
        checks.push_back(comparing(index.text, "<", test->parts.back()->text, 0.2));
    }
    if (const std::string_view length = tree_.spelling().length; !length.empty())
      checks.push_back(
          comparing(index.text, "<", fmt::format("{}({})", length, cell.parts.front()->text), 0.2));
  }

  void add_checks_of_cell(const Node& cell, const Node& place, std::vector<Check>& checks) const {
    const Variable* array = variables_.of(cell);
    if (array == nullptr) return;
    add_checks_of_index(cell, place, checks);
    if (!is_whole_cell(cell) || array->is_fixed_table()) return;
    add_checks_before_the_step(cell, *array, checks);
    // Another array of the same shape, such as `visited`, may be the one to ask.
    for (const Variable* other : variables_.visible_at(place)) {
      if (other->rank != array->rank || other->is_scalar) continue;
      const std::string same_cell =
          fmt::format("{}{}", other->name, cell.text.substr(array->name.size()));
      const double share = other == array                                    ? 1
                           : other->uses.size() <= other->changes.size() + 1 ? 2
                                                                             : 0.3;
      if (other->is_truth) {
        checks.push_back({same_cell, std::string(tree_.spelling().negation) + same_cell, share});
        continue;
      }
      for (const auto& [value, likelihood] : values_of(*other))
        checks.push_back(comparing(same_cell, "==", value, share * likelihood));
    }
  }

  void add_checks_of_variable(const Variable& variable, const std::vector<const Variable*>& used,
                              std::vector<Check>& checks) const {
    const bool is_used = std::ranges::find(used, &variable) != used.end();
    const bool is_unread = variable.uses.size() <= variable.changes.size();
    const std::string name(variable.name);
    if (!variable.is_scalar) {
      if (!is_used || variable.rank > 1) return;
      const Spelling& spelling = tree_.spelling();
      if (spelling.is_empty.empty())
        checks.push_back({name, std::string(spelling.negation) + name, 0.3});
      const std::string empty = name + std::string(spelling.is_empty);
      if (contains(variable.type, "<")) checks.push_back({empty, '!' + empty, 0.3});
      return;
    }
    if (variable.is_truth)
      return checks.push_back(
          {name, std::string(tree_.spelling().negation) + name, is_unread ? 4 : 0.6});
    if (!is_used && !is_unread) return;
    for (const auto& [value, likelihood] : values_of(variable))
      checks.push_back(comparing(name, "==", value, likelihood * (is_unread ? 3 : 0.4)));
    for (const Variable* other : used) {
      if (other->name > variable.name && other->is_like(variable) &&
          likeness(other->name, name) > 0.5)
        checks.push_back(comparing(name, "==", other->name, 0.15));
    }
  }

  /// What a condition asks of x, it may have to ask of y.
  void add_twins(const Node& condition, std::vector<Check>& checks) const {
    std::vector<const Node*> own;
    gather_tests(condition, own);
    for (const Node* test : own) {
      std::vector<Splice> renamed;
      for (const Node* name : test->all(Role::name)) {
        const Variable* variable = variables_.of(*name);
        for (const Variable* twin : variables_.visible_at(*name)) {
          if (variable == nullptr || twin == variable || !twin->is_like(*variable) ||
              likeness(twin->name, variable->name) < 1)
            continue;
          const Splice splice = replacing(*name, twin->name);
          checks.push_back({spliced(tree_.source(), {splice}, test->begin, test->end), "", 1.5});
          if (renamed.empty() || renamed.back().site != name) renamed.push_back(splice);
        }
      }
      if (renamed.size() > 1)
        checks.push_back({spliced(tree_.source(), renamed, test->begin, test->end), "", 2});
    }
  }

  void extend(const Node& statement, const Check& check) {
    const Node* condition = statement.condition();
    if (condition == nullptr || condition->role == Role::truth) return;
    const std::string_view both = tree_.spelling().both;
    const std::string_view either = tree_.spelling().either;
    const std::string old =
        operator_of(*condition) == either ? as_operand(*condition) : std::string(condition->text);
    const double share = check.likelihood * (statement.kind == "for_statement" ? 0.1 : 1);
    for (const std::string& test : {check.holds, check.fails}) {
      if (test.empty() || contains(old, test)) continue;
      proposals_.replace(Fault::missing_guard, 0.1 * share, *condition,
                         fmt::format("{} {} {}", test, both, old));
      proposals_.replace(Fault::missing_guard, 0.03 * share, *condition,
                         fmt::format("{} {} {}", old, both, test));
      proposals_.replace(Fault::missing_guard, 0.06 * share, *condition,
                         fmt::format("{} {} {}", test, either, condition->text));
    }
  }

  /// The ways in which the function around a statement could end there.
  [[nodiscard]] std::set<std::string> returns_at(const Node& statement) const {
    const Node* function = statement.enclosing(Role::function);
    if (function == nullptr) return {};
    std::set<std::string> returns;
    for (const Node* jump : function->all(Role::jump)) {
      const Node* value = jump->parts.empty() ? nullptr : jump->parts.front();
      if (value != nullptr && (is_literal(*value) || value->role == Role::name) &&
          variables_.can_stand_at(*value, *statement.children.front()))
        returns.insert(fmt::format("return {}", value->text));
    }
    if (returns.empty()) returns.insert("return");
    return returns;
  }

  void guard(const Node& statement, const Check& check) {
    extend(statement, check);
    if (check.fails.empty() || does_input_or_output(head_of(statement))) return;
    const std::set<std::string> returns = returns_at(statement);
    const bool in_loop = statement.enclosing(Role::loop) != nullptr;
    const Node* before = statement.neighbour(-1);
    // Guards stand at the top of a block, after the names that they test.
    const bool is_early = before == nullptr || before->role == Role::declaration ||
                          before->role == Role::branch ||
                          (!tree_.grammar().has_declarations && before->role == Role::action);
    for (const std::string& test : {check.holds, check.fails}) {
      const auto skip = [&](std::string_view jump, double likelihood) {
        proposals_.insert_before(Fault::missing_guard,
                                 likelihood * check.likelihood * (is_early ? 1 : 0.3), statement,
                                 guarded(tree_, test, as_statement(tree_, jump)));
      };
      if (in_loop) skip("continue", 0.06);
      if (in_loop) skip("break", 0.025);
      for (const std::string& jump : returns) skip(jump, in_loop ? 0.012 : 0.04);
      if (statement.role == Role::action || statement.role == Role::jump)
        proposals_.add(Fault::missing_guard, 0.04 * check.likelihood, statement,
                       {guarding(tree_, statement, test)});
    }
  }

  Proposals& proposals_;
  const SyntaxTree& tree_;
  const Variables& variables_;
  std::vector<const Node*> tests_;
};

}  // namespace

void propose_guards(Proposals& proposals) {
  Guards(proposals).propose();
}

}  // namespace bestplay
