// Edits that add a statement: a reset, an undo, or one that the program has elsewhere.
#include <algorithm>
#include <set>

#include "explain/edits/proposals.hpp"

namespace bestplay {
namespace {

class Additions {
 public:
  explicit Additions(Proposals& proposals)
      : proposals_(proposals),
        tree_(proposals.tree),
        variables_(proposals.variables),
        statements_(proposals.statements()) {}

  void propose() {
    for (const Variable& variable : variables_.all()) reset(variable);
    for (const Node* statement : statements_) {
      if (statement->role == Role::action && !statement->parts.empty()) undo(*statement);
      if (statement->role == Role::action || statement->role == Role::loop ||
          statement->role == Role::branch)
        repeat(*statement);
      if (statement->role != Role::loop) undo_all_before(*statement);
      sort_before(*statement);
    }
  }

 private:
  [[nodiscard]] std::vector<std::string> ways_to_reset(const Variable& variable) const {
    const std::string_view name = variable.name;
    std::vector<const Node*> values{variable.initial};
    for (const Node* change : variable.changes) {
      if (operator_of(*change) == "=" && change->parts.front()->text == name &&
          (is_literal(*change->parts.back()) || !variable.is_scalar))
        values.push_back(change->parts.back());
    }
    std::vector<std::string> ways;
    for (const Node* value : values) {
      if (value == nullptr) continue;
      // A table in braces can stand only in a declaration.
      const bool is_initialiser_only = value->role == Role::table && value->text.starts_with('{');
      if (!does_input_or_output(*value) && !is_initialiser_only && value->role != Role::arguments)
        ways.push_back(fmt::format("{} = {}", name, value->text));
    }
    const std::string_view zero = variable.is_truth ? truth_of(tree_, false) : "0";
    ways.push_back(variable.is_scalar ? fmt::format("{} = {}", name, zero)
                                      : tree_.grammar().clearing(tree_, variable, zero));
    return ways;
  }

  /// In Python, assigning to a global would make a local of it, so a list's contents are assigned.
  [[nodiscard]] std::string statement_setting(const Variable& variable, const Node& place,
                                              const std::string& code) const {
    const Node* function = place.enclosing(Role::function);
    const bool needs_global =
        !tree_.grammar().has_declarations && function != nullptr && variable.scope != function &&
        code.starts_with(std::string(variable.name) + " = ") && !variable.is_scalar;
    return as_statement(tree_, needs_global ? fmt::format("{}[:]{}", variable.name,
                                                          code.substr(variable.name.size()))
                                            : code);
  }

  /// A count that has reached its mark starts again: `if (eaten == size) { ...; eaten = 0; }`.
  [[nodiscard]] static bool ends_a_test_of(const Variable& variable, const Node& statement) {
    const Node* branch = statement.parent->statement();
    const Node* test =
        branch != nullptr && branch->role == Role::branch ? branch->condition() : nullptr;
    return variable.is_scalar && test != nullptr && statement.neighbour(1) == nullptr &&
           is_among(operator_of(*test), {"==", ">="}) && has_any(*test, variable.uses) &&
           !has_any(*branch, variable.changes);
  }

  void start_again(const Variable& variable, const Node& last) {
    const std::string code = as_statement(tree_, fmt::format("{} = 0", variable.name));
    if (last.role == Role::jump) proposals_.insert_before(Fault::missing_reset, 0.5, last, code);
    proposals_.insert_after(Fault::missing_reset, 0.5, last, code);
  }

  [[nodiscard]] double chance_of_reset_before(const Node& statement,
                                              const Variable& variable) const {
    if (proposals_.reaches(statement, variable.changes) &&
        (statement.role == Role::loop || proposals_.calls_own_function(statement)))
      return 0.4;
    const bool is_first = statement.neighbour(-1) == nullptr;
    return is_first && proposals_.reaches(*statement.parent, variable.changes) ? 0.25 : 0.02;
  }

  void reset(const Variable& variable) {
    if (variable.changes.empty() || variable.declaration->role == Role::loop) return;
    const std::vector<std::string> ways = ways_to_reset(variable);
    for (const Node* statement : statements_) {
      if (variables_.find(variable.name, *statement) != &variable ||
          statement->holds(*variable.declared))
        continue;
      const bool repeats =
          statement->enclosing(Role::loop) != nullptr ||
          statement->enclosing(Role::function) != variable.declared->enclosing(Role::function);
      if (repeats && ends_a_test_of(variable, *statement)) start_again(variable, *statement);
      if (!repeats || !proposals_.reaches(*statement->parent, variable.uses)) continue;
      const double fit = chance_of_reset_before(*statement, variable);
      for (const std::string& way : ways) {
        const std::string code = statement_setting(variable, *statement, way);
        proposals_.insert_before(Fault::missing_reset, fit, *statement, code);
        if (statement->neighbour(1) == nullptr)
          proposals_.insert_after(Fault::missing_reset, 0.06, *statement, code);
      }
    }
  }

  [[nodiscard]] std::vector<std::string> inverses_of_call(const Node& call) const {
    if (call.title() == nullptr) return {};
    const std::string_view title = call.title()->text;
    if (call.object() == nullptr)
      return title == "swap" ? std::vector{std::string(call.text)} : std::vector<std::string>{};
    const std::string_view object = call.object()->text;
    const std::string_view arguments = call.parts.back()->text;
    if (title == "push_back" || title == "emplace_back")
      return {fmt::format("{}.pop_back()", object)};
    if (title == "append" || title == "push") return {fmt::format("{}.pop()", object)};
    if (title == "insert") return {fmt::format("{}.erase{}", object, arguments)};
    if (title != "add") return {};
    return {fmt::format("{0}.remove({0}.size() - 1)", object),
            fmt::format("{}.remove{}", object, arguments)};
  }

  [[nodiscard]] std::vector<std::string> inverses_of(const Node& action) const {
    if (action.role == Role::call) return inverses_of_call(action);
    if (action.role != Role::assignment && action.role != Role::update) return {};
    const std::string_view target = action.parts.front()->text;
    if (action.role == Role::update)
      return {fmt::format("{}{}", target, contains(action.text, "++") ? "--" : "++")};
    const Node& value = *action.parts.back();
    const std::string_view sign = operator_of(action);
    if (sign != "=") {
      const std::string_view inverse = sign == "+=" ? "-=" : sign == "-=" ? "+=" : "^=";
      return {fmt::format("{} {} {}", target, inverse, value.text)};
    }
    if (value.role == Role::truth)
      return {fmt::format("{} = {}", target, truth_of(tree_, value.kind != "true"))};
    return earlier_values_for(action);
  }

  /// Assignments that may put back what this one overwrote.
  [[nodiscard]] std::vector<std::string> earlier_values_for(const Node& action) const {
    const std::string_view target = action.parts.front()->text;
    const Node& value = *action.parts.back();
    std::vector<std::string> inverses;
    if (is_literal(value) || action.parts.front()->role == Role::index)
      inverses.push_back(fmt::format("{} = {}", target,
                                     value.role == Role::character ? "'.'"
                                     : value_of(value) == 0        ? "1"
                                                                   : "0"));
    for (const Variable* saved : variables_.visible_at(action)) {
      const bool was_saved = saved->initial != nullptr && saved->initial->text == target;
      if (was_saved || (saved->is_scalar &&
                        saved->declared->enclosing(Role::loop) == action.enclosing(Role::loop) &&
                        saved->initial != nullptr))
        inverses.insert(was_saved ? inverses.begin() : inverses.end(),
                        fmt::format("{} = {}", target, saved->name));
    }
    return inverses;
  }

  void insert_inverses(const std::vector<std::string>& inverses, const Node& statement,
                       const Node& other, bool tries) {
    double fit = (tries ? 0.6 : 0.05) * (other.parent == statement.parent ? 1 : 0.4);
    for (const std::string& inverse : inverses) {
      const std::string code = as_statement(tree_, inverse);
      if (other.begin > statement.begin)
        proposals_.insert_after(tries ? Fault::missing_undo : Fault::missing_statement, fit, other,
                                code);
      else if (tries)
        proposals_.insert_before(Fault::missing_statement, fit / 2, other, code);
      fit *= 0.6;
    }
  }

  /// Proposes a statement's inverse after a later call, to undo the statement. Before an earlier
  /// call, the inverse may be the change that this statement was meant to undo.
  void undo(const Node& statement) {
    const Node& action = *statement.parts.front();
    const Node* loop = statement.enclosing(Role::loop);
    const Node* region = loop != nullptr ? loop : statement.enclosing(Role::function);
    if (region == nullptr || does_input_or_output(statement)) return;
    const std::vector<std::string> inverses = inverses_of(action);
    for (const Node* other : statements_) {
      if (other == &statement || !region->holds(*other) || other->holds(statement) ||
          !variables_.can_stand_at(action, *other))
        continue;
      const bool tries = proposals_.calls_own_function(*other);
      if (!tries && other->neighbour(1) != nullptr) continue;
      insert_inverses(inverses, statement, *other, tries);
      if (tries && other->begin > statement.begin && other->parent == statement.parent)
        save_and_restore(statement, *other);
    }
  }

  /// A move that changed several cells is taken back in all of them.
  void undo_all_before(const Node& call) {
    if (call.parent->role != Role::block || !proposals_.calls_own_function(call)) return;
    std::vector<std::string> inverses;
    for (const Node* before = call.neighbour(-1);
         before != nullptr && before->role == Role::action && !before->parts.empty();
         before = before->neighbour(-1)) {
      const std::vector<std::string> ways = inverses_of(*before->parts.front());
      if (ways.empty()) break;
      inverses.push_back(as_statement(tree_, ways.front()));
      if (inverses.size() > 1)
        proposals_.insert_after(Fault::missing_undo, 0.4, call, join(inverses, "\n"));
    }
  }

  /// A list that is walked or taken from may have to be put in order first.
  void sort_before(const Node& statement) {
    for (const Node* token : head_of(statement)) {
      const Variable* list = token->role == Role::name ? variables_.of(*token) : nullptr;
      if (list == nullptr || list->is_scalar || list->is_fixed_table()) continue;
      const Node* whole = token;
      for (;; whole = whole->parent) {
        const bool is_grown = std::ranges::any_of(list->changes, [&](const Node* change) {
          return change->calls({"append", "add", "push_back", "emplace_back"}) &&
                 change->object() != nullptr && !statement.holds(*change) &&
                 std::ranges::count(change->object()->text, '[') ==
                     std::ranges::count(whole->text, '[');
        });
        if (is_grown && variables_.can_stand_at(*whole, *statement.children.front())) {
          proposals_.insert_before(
              Fault::missing_statement, statement.role == Role::loop ? 0.15 : 0.05, statement,
              fmt::format(fmt::runtime(tree_.spelling().sorting), whole->text));
        }
        if (whole->parent->role != Role::index || whole != whole->parent->parts.front()) break;
      }
    }
  }

  void save_and_restore(const Node& statement, const Node& call) {
    const Node& action = *statement.parts.front();
    if (operator_of(action) != "=" || statement.parent->role != Role::block ||
        call.role == Role::jump)
      return;
    const std::string_view target = action.parts.front()->text;
    const std::string_view type = tree_.spelling().any_type;
    Splice save = inserting_before(tree_, statement,
                                   as_statement(tree_, fmt::format("{}saved = {}", type, target)));
    save.site = statement.parent;
    proposals_.add(Fault::missing_undo, 0.15, call,
                   {save, inserting_after(tree_, call,
                                          as_statement(tree_, fmt::format("{} = saved", target)))});
  }

  /// How much of what `code` uses is also used close to `place`, from 0 to 1.
  [[nodiscard]] double closeness(const Node& code, const Node& place) const {
    const std::vector<const Variable*> used = variables_.used_in(code);
    const auto is_close = [&](const Variable* variable) {
      const Variable* there = variables_.find(variable->name, place);
      return there != nullptr && std::ranges::any_of(there->uses, [&](const Node* use) {
               return !code.holds(*use) && use->end + 150 > place.begin &&
                      use->begin < place.begin + 150;
             });
    };
    return (static_cast<double>(std::ranges::count_if(used, is_close)) + 0.5) /
           (static_cast<double>(used.size()) + 1);
  }

  /// Four directions are often four blocks, of which one lacks a line that the others have.
  void repeat(const Node& statement) {
    constexpr std::size_t longest = 160;
    if (statement.text.size() > longest || does_input_or_output(statement)) return;
    const std::string code = code_of(tree_, statement);
    const auto reads_alike = [](const Node* one, const Node* other) {
      return one != nullptr && other != nullptr && one->text == other->text;
    };
    const bool is_new = repeated_.insert(code).second;
    for (const Node* place : statements_) {
      if (statement.holds(*place)) continue;
      const bool follows = reads_alike(place, statement.neighbour(-1)) &&
                           !reads_alike(place->neighbour(1), &statement);
      const bool leads = reads_alike(place, statement.neighbour(1)) &&
                         !reads_alike(place->neighbour(-1), &statement);
      if ((!is_new && !follows && !leads) ||
          !variables_.can_stand_at(statement, *place->children.front()))
        continue;
      if (follows) proposals_.insert_after(Fault::missing_statement, 0.5, *place, code);
      if (leads) proposals_.insert_before(Fault::missing_statement, 0.5, *place, code);
      const double near = closeness(statement, *place);
      if (is_new)
        proposals_.insert_around((statement.role == Role::action ? 0.04 : 0.02) * near * near,
                                 *place, code);
    }
  }

  Proposals& proposals_;
  const SyntaxTree& tree_;
  const Variables& variables_;
  std::vector<const Node*> statements_;
  std::set<std::string> repeated_;
};

}  // namespace

void propose_missing_statements(Proposals& proposals) {
  Additions(proposals).propose();
}

}  // namespace bestplay
