// Edits that add a mark, a count or a step: `seen[r][c] = true`, `count++`, `d = next_d`.
#include <algorithm>
#include <set>

#include "explain/edits/proposals.hpp"

namespace bestplay {
namespace {

void add_around(Proposals& proposals, double likelihood, const Node& place, std::string_view code) {
  proposals.insert_around(likelihood, place, as_statement(proposals.tree, code));
}

std::set<std::string_view> marks_of(const SyntaxTree& tree, const Variable& array) {
  if (array.is_truth) return {truth_of(tree, true), truth_of(tree, false)};
  std::set<std::string_view> marks = values_met(array);
  if (marks.empty() || !marks.begin()->starts_with('\'')) marks.insert({"0", "1"});
  if (marks.begin()->starts_with('\'')) marks.insert("'.'");
  if (array.changes.empty()) marks.insert("2");
  return marks;
}

/// Proposes marks for the cells that the code just above has looked at.
void mark_cells(Proposals& proposals, const Node& place) {
  constexpr std::size_t just_above = 300;
  const Node* outer = place.parent->statement();
  const Node* region = outer != nullptr ? outer : place.parent;
  std::set<std::string_view> seen;
  for (const Node* cell : region->all(Role::index)) {
    const Variable* array = proposals.variables.of(*cell);
    if (array == nullptr || !is_whole_cell(*cell) || array->is_fixed_table() ||
        cell->begin > place.end || cell->end + just_above < place.begin ||
        !seen.insert(cell->text).second ||
        !proposals.variables.can_stand_at(*cell, *place.children.front()))
      continue;
    const bool was_tested = region->condition() != nullptr && region->condition()->holds(*cell);
    const double fit = (was_tested ? 0.12 : 0.04) * (array->changes.empty() ? 4 : 1);
    for (const std::string_view mark : marks_of(proposals.tree, *array))
      add_around(proposals, fit, place, fmt::format("{} = {}", cell->text, mark));
  }
}

/// A search marks each next cell, and forgets the first: `seen[nr][nc]` for `seen[r][c]`.
void mark_the_start(Proposals& proposals, const Node& assignment) {
  if (operator_of(assignment) != "=" || assignment.parts.front()->role != Role::index ||
      !is_literal(*assignment.parts.back()))
    return;
  std::vector<Splice> renamed;
  for (const Node* name : assignment.all(Role::name)) {
    const Variable* next = proposals.variables.of(*name);
    if (next == nullptr || !next->is_scalar || next->initial == nullptr) continue;
    const std::vector<const Node*> sources = next->initial->all(Role::name);
    if (!sources.empty()) renamed.push_back(replacing(*name, sources.front()->text));
  }
  const Node* loop = assignment.enclosing(Role::loop);
  const std::string code =
      spliced(proposals.tree.source(), renamed, assignment.begin, assignment.end);
  for (; loop != nullptr && !renamed.empty(); loop = loop->enclosing(Role::loop))
    proposals.insert_before(Fault::missing_statement, 0.3, *loop,
                            as_statement(proposals.tree, code));
}

/// `d = next_d`, where the one was worked out from the other or is named after it.
double chance_of_taking_over(const Variable& variable, const Variable& other, const Node& place) {
  if (&other == &variable || !other.is_like(variable)) return 0;
  const bool is_later = other.declared->begin > variable.declared->begin;
  const bool is_derived = other.initial != nullptr && has_any(*other.initial, variable.uses);
  const double alike = likeness(other.name, variable.name);
  const bool is_alike = alike > 0 && alike < 1;
  const bool among_others = place.role == Role::action && !place.parts.empty() &&
                            operator_of(*place.parts.front()) == "=";
  return (is_derived ? 0.06 : is_alike ? 0.03 : 0) * (is_later ? 1 : 0.15) * (among_others ? 3 : 1);
}

void set_variable(Proposals& proposals, const Variable& variable, const Node& place,
                  const std::vector<const Variable*>& visible) {
  const SyntaxTree& tree = proposals.tree;
  // A variable that starts from a constant and never changes probably lacks a statement.
  const bool is_idle = variable.changes.empty() && variable.initial != nullptr &&
                       (variable.is_truth || value_of(*variable.initial) == 0);
  const auto set = [&](double likelihood, std::string_view how) {
    add_around(proposals, likelihood * (is_idle ? 15 : 1), place,
               fmt::format("{}{}", variable.name, how));
  };
  if (variable.is_truth) {
    for (const bool truth : {true, false}) set(0.04, fmt::format(" = {}", truth_of(tree, truth)));
    return;
  }
  const bool is_stepped = std::ranges::any_of(variable.changes, [](const Node* change) {
    return change->role == Role::update || is_among(operator_of(*change), {"+=", "-="});
  });
  const double share = is_stepped && has_any(place, variable.uses) ? 5 : 1;
  set(0.012 * share, tree.spelling().increment);
  set(0.008 * share, tree.spelling().decrement);
  set(0.004, " = 1");
  for (const Variable* other : visible) {
    if (const double chance = chance_of_taking_over(variable, *other, place); chance > 0)
      set(chance, fmt::format(" = {}", other->name));
  }
}

}  // namespace

void propose_marks(Proposals& proposals) {
  for (const Node* assignment : proposals.all(Role::assignment))
    mark_the_start(proposals, *assignment);
  for (const Node* place : proposals.statements()) {
    mark_cells(proposals, *place);
    const Node& around = place->parent->parent != nullptr ? *place->parent->parent : *place->parent;
    const auto visible = proposals.variables.visible_at(*place->children.front());
    for (const Variable* variable : visible) {
      if (variable->is_scalar && variable->declaration->role != Role::loop &&
          !variable->is_constant() &&
          (variable->changes.empty() || has_any(around, variable->uses)))
        set_variable(proposals, *variable, *place, visible);
    }
  }
}

}  // namespace bestplay
