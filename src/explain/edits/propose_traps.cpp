// Edits for the traps that each language sets.
#include <algorithm>

#include "explain/edits/proposals.hpp"

namespace bestplay {
namespace {

/// What `a[:]`, `a.copy()`, `list(a)`, `copy(a)` or `a.clone()` copies.
const Node* shallowly_copied(const Node& node) {
  if (node.role == Role::index) return node.subscript().text == ":" ? node.parts.front() : nullptr;
  if (!node.calls({"copy", "list", "clone", "copyOf"})) return nullptr;
  const Node& arguments = *node.parts.back();
  return arguments.parts.empty() ? node.object() : arguments.parts.front();
}

void python_copies(Proposals& proposals, const Node& node) {
  const Variable* variable = proposals.variables.of(node);
  if (variable == nullptr || (variable->is_scalar && variable->initial != nullptr)) return;
  if (node.field == "right" && node.parent->role == Role::loop)
    proposals.replace(Fault::removing_in_loop, variable->changes.empty() ? 0.05 : 0.6, node,
                      fmt::format("list({})", node.text));
  if (!is_handed_on(node) || variable->is_scalar) return;
  const double share = node.role == Role::name ? 1 : 0.3;
  proposals.replace(Fault::missing_copy, 0.5 * share, node, fmt::format("{}[:]", node.text));
  proposals.replace(Fault::missing_copy, 0.6 * share, node,
                    fmt::format("[row[:] for row in {}]", node.text));
  proposals.replace(Fault::direction_of_loop, 0.05 * share, node,
                    fmt::format("{}[::-1]", node.text));
}

/// What `input` gives is text, and equals no number.
void python_numbers(Proposals& proposals, const Node& node) {
  const Variable* variable = node.role == Role::name ? proposals.variables.of(node) : nullptr;
  if (variable == nullptr || &node == variable->declared) return;
  const Node* read = variable->declared->enclosing(Role::assignment);
  if (read != nullptr && does_input_or_output(*read) && !contains(read->text, "int"))
    proposals.replace(Fault::text_for_number, 0.5, node, fmt::format("int({})", node.text));
}

void python_traps(Proposals& proposals, const Node& node) {
  const std::string_view sign = operator_of(node);
  if (sign == "*" && node.parts.front()->kind == "list" && node.parts.front()->parts.size() == 1 &&
      node.parts.front()->parts.front()->text.find_first_of("[(") != std::string_view::npos) {
    proposals.replace(
        Fault::aliased_rows, 4, node,
        fmt::format("[{} for _ in range({})]", node.parts.front()->parts.front()->text,
                    node.parts.back()->bare().text));
  }
  if (sign == "//") {
    proposals.replace(
        Fault::rounding, 0.4, node,
        fmt::format("int({} / {})", node.parts.front()->text, node.parts.back()->text));
  }
  if (sign == "/") proposals.replace(Fault::arithmetic, 0.6, *node.children[1], "//");
  if (sign == "%") proposals.replace(Fault::arithmetic, 0.3, *node.children[1], "//");
  if (sign == "is") proposals.replace(Fault::boxed_equality, 1, *node.children[1], "==");
  if (sign == "is not") proposals.replace(Fault::boxed_equality, 1, *node.children[1], "!=");
  if (const Node* copied = shallowly_copied(node))
    proposals.replace(Fault::shallow_copy, 1.5, node,
                      fmt::format("[row[:] for row in {}]", copied->text));
  if (node.calls({"pop"}) && node.parts.back()->parts.size() <= 1) {
    const Node& arguments = *node.parts.back();
    proposals.replace(Fault::twin, 0.5, arguments, arguments.parts.empty() ? "(0)" : "()");
  }
  if (node.calls({"sort"}) && node.parts.back()->parts.empty())
    proposals.replace(Fault::direction_of_loop, 0.4, *node.parts.back(), "(reverse=True)");
  if (node.role == Role::index && node.subscript().text == "::-1")
    proposals.replace(Fault::direction_of_loop, 0.3, node, node.parts.front()->text);
  python_copies(proposals, node);
  python_numbers(proposals, node);
}

/// A function that assigns to a name makes a local of it, unless it says `global`.
void python_scopes(Proposals& proposals, const Variable& variable) {
  const Node& function = *variable.scope;
  if (function.role != Role::function || variable.is_parameter() || function.body() == nullptr ||
      function.body()->parts.empty())
    return;
  const bool has_namesake =
      std::ranges::any_of(proposals.variables.all(), [&](const Variable& other) {
        return other.name == variable.name && other.scope->parent == nullptr;
      });
  if (!has_namesake || variable.declaration->role == Role::loop) return;
  proposals.add(Fault::scope, 1, *variable.declared,
                {inserting_before(proposals.tree, *function.body()->parts.front(),
                                  fmt::format("global {}", variable.name))});
}

void java_copies(Proposals& proposals, const Node& node) {
  const Node* copied = shallowly_copied(node);
  const Variable* variable = proposals.variables.of(copied != nullptr ? *copied : node);
  const bool is_first_value = node.field == "value" && node.parent->kind == "variable_declarator";
  if (variable == nullptr || variable->is_scalar ||
      (copied == nullptr && !is_handed_on(node) && !is_first_value))
    return;
  const Node& whole = copied != nullptr ? *copied : node;
  if (variable->rank == 2 && whole.role == Role::name) {
    proposals.replace(
        copied != nullptr ? Fault::shallow_copy : Fault::missing_copy, copied != nullptr ? 2 : 0.6,
        node,
        fmt::format("java.util.Arrays.stream({0}).map({1}[]::clone).toArray({1}[][]::new)",
                    whole.text, variable->type));
  } else if (copied == nullptr && variable->rank == (whole.role == Role::name ? 1 : 2) &&
             (whole.role == Role::name || whole.parts.front()->role == Role::name)) {
    proposals.replace(Fault::missing_copy, 0.8, node, fmt::format("{}.clone()", node.text));
  } else if (whole.role == Role::name && contains(variable->type, "List<")) {
    proposals.replace(Fault::missing_copy, 0.5, node,
                      fmt::format("new java.util.ArrayList<>({})", node.text));
  }
}

void java_traps(Proposals& proposals, const Node& node) {
  const std::string_view sign = operator_of(node);
  const auto may_be_boxed = [&](const Node* side) {
    const Variable* variable = proposals.variables.of(*side);
    return side->role == Role::call ||
           (variable != nullptr && is_among(variable->type, {"Integer", "String", "Long"}));
  };
  if ((sign == "==" || sign == "!=") && std::ranges::any_of(node.parts, may_be_boxed)) {
    proposals.replace(Fault::boxed_equality,
                      std::ranges::all_of(node.parts, may_be_boxed) ? 2 : 0.1, node,
                      fmt::format("{}{}.equals({})", sign == "!=" ? "!" : "",
                                  node.parts.front()->text, node.parts.back()->text));
  }
  if (node.calls({"remove"}) && node.parts.back()->parts.size() == 1) {
    const Node& index = *node.parts.back()->parts.front();
    if (index.role == Role::name)
      proposals.replace(Fault::removing_in_loop, 1, index, fmt::format("{}--", index.text));
    proposals.replace(Fault::twin, 0.4, index, fmt::format("Integer.valueOf({})", index.text));
  }
  java_copies(proposals, node);
}

void c_traps(Proposals& proposals, const Node& node) {
  if (node.kind == "reference_declarator" && !node.parts.empty())
    proposals.replace(Fault::missing_copy, 0.6, node, fmt::format(" {}", node.parts.front()->text));
  if (node.calls({"size"}) && operator_of(*node.parent) == "-")
    proposals.replace(Fault::overflow, 0.5, node, fmt::format("(int){}", node.text));
  if (node.kind == "sizeof_expression") {
    const Node* call = node.enclosing(Role::call);
    for (const Variable* array : proposals.variables.visible_at(node)) {
      if (call != nullptr && array->rank > 0 && !array->is_parameter())
        proposals.replace(Fault::variable, 0.3, node, fmt::format("sizeof({})", array->name));
    }
  }
  const Node* type = node.child("type");
  if (node.role == Role::function && type != nullptr && type->text != "void" &&
      node.title() != nullptr && node.title()->text != "main" && node.body() != nullptr &&
      !node.body()->parts.empty() && node.body()->parts.back()->role != Role::jump)
    proposals.insert_after(Fault::missing_return, 0.8, *node.body()->parts.back(), "return 0;");
}

void cpp_references(Proposals& proposals, const Variable& variable) {
  const Node& name = *variable.declared;
  const bool may_be_a_copy =
      variable.is_parameter() || variable.declaration->role == Role::loop ||
      (variable.initial != nullptr && proposals.variables.of(*variable.initial) != nullptr);
  if (may_be_a_copy && !variable.changes.empty() && name.parent->kind != "reference_declarator")
    proposals.replace(Fault::needless_copy, 0.5, name, fmt::format("&{}", name.text));
}

void c_declarations(Proposals& proposals, const Variable& variable) {
  const Node& name = *variable.declared;
  if (variable.initial != nullptr || variable.declaration->role != Role::declaration ||
      name.enclosing(Role::block) == nullptr || contains(variable.type, "<"))
    return;
  const Node* declarator = &name;
  while (declarator->parent != variable.declaration) declarator = declarator->parent;
  proposals.replace(Fault::uninitialised, 0.6, *declarator,
                    fmt::format("{} = {}", declarator->text, variable.is_scalar ? "0" : "{0}"));
}

/// A global that only one function uses may be meant for each of its calls.
void make_local(Proposals& proposals, const Variable& variable, const Node& type) {
  const Node& declaration = *variable.declaration;
  const Node* function =
      variable.uses.empty() ? nullptr : variable.uses.back()->enclosing(Role::function);
  if (function == nullptr || variable.changes.empty() || function->body() == nullptr ||
      function->body()->parts.empty())
    return;
  const Node* declarator = variable.declared;
  while (declarator->parent != &declaration) declarator = declarator->parent;
  const std::string_view start = variable.initial != nullptr ? ""
                                 : variable.is_scalar        ? " = 0"
                                                             : proposals.tree.spelling().zeroed;
  Splice local = inserting_before(proposals.tree, *function->body()->parts.front(),
                                  fmt::format("{} {}{};", type.text, declarator->text, start));
  local.site = function->body();
  proposals.add(Fault::scope, function->holds(*variable.uses.front()) ? 0.5 : 0.03, declaration,
                {local});
}

void typed_scopes(Proposals& proposals, const Variable& variable) {
  const Node& declaration = *variable.declaration;
  const Node* type = declaration.child("type");
  if (type == nullptr || declaration.role == Role::loop) return;
  if (is_among(type->text, {"int", "char", "short", "byte"}) &&
      declaration.parent->role != Role::loop) {
    const std::string_view wider =
        type->text != "int" ? "int" : proposals.tree.spelling().wide_integer;
    proposals.replace(Fault::overflow,
                      type->text == "int" && variable.changes.empty() ? 0.02 : 0.12, *type, wider);
  }
  if (declaration.role != Role::declaration) return;
  if (declaration.is_statement()) {
    const Node& first = *declaration.children.front();
    if (first.text == "static")
      proposals.add(Fault::scope, 1, declaration, {{first.begin, type->begin, "", &declaration}});
    if (variable.initial != nullptr && proposals.variables.find(variable.name, first) != nullptr)
      proposals.add(Fault::scope, 1, declaration,
                    {{first.begin, variable.declared->begin, "", &declaration}});
    return;
  }
  make_local(proposals, variable, *type);
}

/// What C, C++ and Java share, with `in_code` for the traps of one of them.
void typed_traps(Proposals& proposals, void (*in_code)(Proposals&, const Node&)) {
  for (const Node& node : proposals.tree.nodes()) {
    if (node.parent != nullptr && node.is_named) in_code(proposals, node);
    // The remainder of a negative number is negative.
    if (operator_of(node) != "%") continue;
    proposals.replace(Fault::rounding, contains(node.text, "-") ? 0.8 : 0.05, node,
                      fmt::format("({0} + {1}) % {1}", node.text, node.parts.back()->text));
  }
  for (const Variable& variable : proposals.variables.all()) typed_scopes(proposals, variable);
}

}  // namespace

void propose_c_traps(Proposals& proposals) {
  typed_traps(proposals, c_traps);
  for (const Variable& variable : proposals.variables.all()) c_declarations(proposals, variable);
}

void propose_cpp_traps(Proposals& proposals) {
  propose_c_traps(proposals);
  for (const Variable& variable : proposals.variables.all()) cpp_references(proposals, variable);
}

void propose_java_traps(Proposals& proposals) {
  typed_traps(proposals, java_traps);
}

void propose_python_traps(Proposals& proposals) {
  for (const Node& node : proposals.tree.nodes()) {
    if (node.parent != nullptr && node.is_named) python_traps(proposals, node);
  }
  for (const Variable& variable : proposals.variables.all()) python_scopes(proposals, variable);
}

}  // namespace bestplay
