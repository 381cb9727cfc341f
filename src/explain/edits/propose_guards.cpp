// Edits that add a test: to a condition, or in front of a statement.
#include <algorithm>
#include <map>

#include "explain/edits/proposals.hpp"
#include "explain/watch/separating_tests.hpp"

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
      if (node.role == Role::name) names_.insert(node.text);
      if (value_of(node) && node.parent->role != Role::table) constants_.insert(*value_of(node));
    }
  }

  void propose() {
    for (const Node* statement : proposals_.statements()) {
      const std::vector<Check> checks = checks_for(*statement);
      for (const Check& check : checks) guard(*statement, check);
      add_separating_tests(*statement);
      for (const Node* part : statement->parts) {
        if (part->kind != "elif_clause") continue;
        for (const Check& check : checks_for(*part)) extend(*part, check);
      }
    }
  }

 private:
  /// The part of a statement that runs first: a guard for the rest would stand further in.
  static const Node& first_part_of(const Node& statement) {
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
      if (tested.empty() || first_part_of(statement).holds(*test) ||
          test->parent->role == Role::loop || !variables_.can_stand_at(*test, place))
        continue;
      const auto shared = std::ranges::count_if(tested, [&](const Variable* variable) {
        return std::ranges::find(used, variable->name, &Variable::name) != used.end();
      });
      checks.push_back(testing(tree_, *test,
                               shared == std::ssize(tested) ? 0.7
                               : shared > 0                 ? 0.35
                                                            : 0.1));
      // A test for the end itself misses a step that goes past it.
      if (operator_of(*test) == "==" && shared > 0 && !is_literal(*test->parts.back()))
        checks.push_back(comparing(test->parts.front()->text, ">", test->parts.back()->text, 0.5));
    }
    for (const Node* cell : statement.all(Role::index)) {
      if (cell->begin < first_part_of(statement).end + 120 && variables_.can_stand_at(*cell, place))
        add_checks_of_cell(*cell, place, checks);
    }
    for (const Variable* variable : variables_.visible_at(place)) {
      add_checks_of_variable(*variable, used, checks);
      if (variable->rank == 2 && !variable->is_fixed_table())
        add_checks_of_grid(*variable, statement, checks);
    }
    if (statement.condition() != nullptr) add_twins(*statement.condition(), checks);
    std::ranges::stable_sort(checks, std::greater(), &Check::likelihood);
    std::set<std::string> taken;
    std::erase_if(checks, [&](const Check& check) {
      return !taken.insert(std::max(check.holds, check.fails)).second;
    });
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
    const Variable* array = variables_.of(cell);
    if (tree_.spelling().knows_length_of_arrays || contains(array->type, "<")) {
      const std::string length =
          fmt::format(fmt::runtime(tree_.spelling().length), cell.parts.front()->text);
      checks.push_back(comparing(index.text, "<", length, 0.25));
    }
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

  /// What a grid holds at a position that the statement is about to work on.
  void add_checks_of_grid(const Variable& grid, const Node& statement,
                          std::vector<Check>& checks) const {
    for (const auto& [row, column] : positions_of(statement)) {
      const std::string cell = fmt::format("{}[{}][{}]", grid.name, row, column);
      if (grid.is_truth) {
        checks.push_back({cell, std::string(tree_.spelling().negation) + cell, 2});
        continue;
      }
      for (const auto& [value, likelihood] : values_of(grid))
        checks.push_back(comparing(
            cell, "==", value,
            (contains(lower_case(std::string(grid.name)), "vis") ? 3 : 0.6) * likelihood));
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

  /// What a condition asks of x, or of the red marble, it may have to ask of y, or of the blue one.
  void add_twins(const Node& condition, std::vector<Check>& checks) const {
    std::vector<const Node*> own;
    gather_tests(condition, own);
    if (own.size() > 1) own.push_back(&condition);
    for (const Node* test : own) {
      for (const std::string& twin : twin_forms_of(*test, names_))
        checks.push_back({is_connective(*test) ? '(' + twin + ')' : twin, "", 1.5});
      add_cells_beside(*test, checks);
    }
  }

  /// A diagonal step passes the two cells that a straight step would come to.
  void add_cells_beside(const Node& test, std::vector<Check>& checks) const {
    for (const Node* cell : test.all(Role::index)) {
      if (is_connective(test) || cell->parts.front()->role != Role::index) continue;
      std::vector<std::string> sides;
      for (const Node* index : {&cell->parts.front()->subscript(), &cell->subscript()}) {
        if (is_among(operator_of(*index), {"+", "-"}))
          sides.push_back(spliced(tree_.source(), {replacing(*index, index->parts.front()->text)},
                                  test.begin, test.end));
      }
      if (sides.size() < 2) continue;
      for (const std::string_view sign : {tree_.spelling().both, tree_.spelling().either})
        checks.push_back({fmt::format("({} {} {})", sides[0], sign, sides[1]), "", 2});
    }
  }

  /// Proposes the splice that `with` makes of a test, which must be the first thing that it runs.
  template <class With>
  void add_with_test(double likelihood, const Node& shown, const Check& check, bool holds,
                     const With& with) {
    proposals_.add(Fault::missing_guard, likelihood, shown,
                   {with(holds ? check.holds : check.fails)});
    if (tree_.grammar().has_braces)
      proposals_.edits.back().new_test = {check.holds,
                                          with(holds ? "bestplayTest" : "!bestplayTest").text};
  }

  /// Joins a test to the statement's condition with `sign`.
  void join_to(const Node& statement, const Check& check, bool holds, std::string_view sign,
               double likelihood) {
    const Node& condition = *statement.condition();
    const std::string& test = holds ? check.holds : check.fails;
    const bool needs_brackets =
        sign == tree_.spelling().both && operator_of(condition) == tree_.spelling().either;
    const std::string old = needs_brackets ? as_operand(condition) : std::string(condition.text);
    // Two comparisons of the same values are one with another operator.
    const bool has_same_values =
        is_comparison(condition) &&
        test.starts_with(std::string(condition.parts.front()->text) + ' ') &&
        test.ends_with(' ' + std::string(condition.parts.back()->text));
    if (test.empty() || contains(old, test) || has_same_values) return;
    // The condition may be what keeps a cell inside its array.
    if (contains(test, "[") && old.find_first_of("<>(") != std::string::npos) {
      return proposals_.replace(Fault::missing_guard, likelihood, condition,
                                fmt::format("{} {} {}", old, sign, test));
    }
    add_with_test(likelihood, condition, check, holds, [&](const std::string& code) {
      return replacing(condition, fmt::format("{} {} {}", code, sign, old));
    });
  }

  void extend(const Node& statement, const Check& check) {
    const Node* condition = statement.condition();
    if (condition == nullptr || condition->role == Role::truth) return;
    const double share = check.likelihood * (statement.kind == "for_statement" ? 0.1 : 1);
    for (const bool holds : {true, false}) {
      join_to(statement, check, holds, tree_.spelling().both, 0.1 * share);
      join_to(statement, check, holds, tree_.spelling().either, 0.05 * share);
    }
  }

  /// The tests that the watched runs suggest.
  void add_separating_tests(const Node& statement) {
    using Use = SeparatingTest::Use;
    const Watch* watch = proposals_.clues.watch;
    const auto number = watch != nullptr ? watch->statement_at(statement.begin) : std::nullopt;
    if (!number || watch->statements()[*number].statement != &statement) return;
    for (const auto& [use, holds, fails, strength] :
         separating_tests(*watch, *number, constants_, tree_.spelling())) {
      const Check check{holds, fails, 2 * strength};
      if (use == Use::as_a_guard) skip_if(statement, check, true);
      if (use == Use::to_narrow)
        join_to(statement, check, false, tree_.spelling().both, 0.4 * strength);
      if (use == Use::to_widen)
        join_to(statement, check, true, tree_.spelling().either, 0.3 * strength);
      if (use == Use::to_replace)
        proposals_.replace(Fault::logic, 0.15 * strength, *statement.condition(), holds);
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
    const Node* type = function->child("type");
    if (returns.empty() && (type == nullptr || type->text == "void")) returns.insert("return");
    return returns;
  }

  void guard(const Node& statement, const Check& check) {
    extend(statement, check);
    if (check.fails.empty()) return;
    for (const bool holds : {true, false}) skip_if(statement, check, holds);
  }

  /// Leaves the statement out, alone or with all that follows it, where the check is as `holds`.
  void skip_if(const Node& statement, const Check& check, bool holds) {
    if (reads_input(first_part_of(statement))) return;
    const bool in_loop = statement.enclosing(Role::loop) != nullptr;
    const Node* before = statement.neighbour(-1);
    // Guards stand at the top of a block, after the names that they test.
    const bool is_early = before == nullptr || before->role == Role::declaration ||
                          before->role == Role::branch ||
                          (!tree_.grammar().has_declarations && before->role == Role::action);
    const auto skip = [&](std::string_view jump, double likelihood) {
      add_with_test(likelihood * check.likelihood * (is_early ? 1 : 0.3), statement, check, holds,
                    [&](const std::string& test) {
                      return inserting_before(tree_, statement,
                                              guarded(tree_, test, as_statement(tree_, jump)));
                    });
    };
    if (in_loop) skip("continue", 0.06);
    if (in_loop) skip("break", 0.025);
    for (const std::string& jump : returns_at(statement)) skip(jump, in_loop ? 0.012 : 0.04);
    if (statement.role != Role::action && statement.role != Role::jump) return;
    add_with_test(0.04 * check.likelihood, statement, check, !holds,
                  [&](const std::string& test) { return guarding(tree_, statement, test); });
  }

  Proposals& proposals_;
  const SyntaxTree& tree_;
  const Variables& variables_;
  std::vector<const Node*> tests_;
  std::set<std::string_view> names_;
  std::set<long long> constants_{-1, 0, 1};
};

}  // namespace

void propose_guards(Proposals& proposals) {
  Guards(proposals).propose();
}

}  // namespace bestplay
