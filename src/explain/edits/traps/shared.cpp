// Edits for the traps that C, C++ and Java share.
#include <algorithm>

#include "explain/edits/traps/traps.hpp"

namespace bestplay {
namespace {

/// Whether a wrong output, or the right one, looks like a value that has left an int.
bool may_overflow(const Clues& clues) {
  return std::ranges::any_of(clues.outputs, [](const Clues::WrongOutput& output) {
    return output.expected.size() > 9 ||
           (output.printed.size() > 8 && parse_number<long long>(output.printed));
  });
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

/// What prints or returns a variable must follow its type.
void widen_uses(const Variable& variable, std::string_view wider, std::vector<Splice>& splices) {
  for (const Node* use : variable.uses) {
    const Node* call = use->parent->role == Role::arguments ? use->parent->parent : nullptr;
    if (call != nullptr && call->calls({"printf"}) && call->object() == nullptr) {
      std::string format(use->parent->parts.front()->text);
      replace_all(format, "%d", "%lld");
      splices.push_back(replacing(*use->parent->parts.front(), format));
    }
    const Node* function =
        use->parent->role == Role::jump ? use->enclosing(Role::function) : nullptr;
    const Node* result = function != nullptr ? function->child("type") : nullptr;
    if (result != nullptr && result->text == "int" &&
        std::ranges::count(splices, result, &Splice::site) == 0)
      splices.push_back(replacing(*result, wider));
  }
}

void widen(Proposals& proposals, const Variable& variable, const Node& type) {
  const Node& declaration = *variable.declaration;
  const bool is_int = type.text == "int";
  const std::string_view wider = is_int ? proposals.tree.spelling().wide_integer : "int";
  const bool is_summed = std::ranges::any_of(variable.changes, [](const Node* change) {
    return is_among(operator_of(*change), {"+=", "*="}) || contains(change->text, "+");
  });
  const double likelihood =
      !is_int ? 0.1 : (may_overflow(proposals.clues) ? 1 : 0.01) * (is_summed ? 4 : 0.3);
  const Node* own = variable.declared;
  while (own->parent != &declaration) own = own->parent;
  std::vector<Splice> splices{replacing(type, wider)};
  // Of several variables in one declaration, only this one changes.
  if (std::ranges::count(declaration.parts, "declarator", &Node::field) > 1) {
    const std::string_view source = proposals.tree.source();
    const std::string_view start = source.substr(declaration.begin, type.begin - declaration.begin);
    std::vector<std::string> before;
    std::vector<std::string> after;
    for (const Node* part : declaration.parts) {
      if (part->field == "declarator" && part != own)
        (part->begin < own->begin ? before : after).emplace_back(part->text);
    }
    const auto declaring = [&](std::string_view its_type, const std::string& names) {
      return names.empty() ? "" : fmt::format("{}{} {}; ", start, its_type, names);
    };
    std::string code = declaring(type.text, join(before, ", ")) +
                       declaring(wider, std::string(own->text)) +
                       declaring(type.text, join(after, ", "));
    code.pop_back();
    splices = {replacing(declaration, code)};
  }
  if (is_int) widen_uses(variable, wider, splices);
  proposals.add(Fault::overflow, likelihood, *own, std::move(splices));
}

void typed_scopes(Proposals& proposals, const Variable& variable) {
  const Node& declaration = *variable.declaration;
  const Node* type = declaration.child("type");
  if (type == nullptr || declaration.role == Role::loop) return;
  if (is_among(type->text, {"int", "char", "short", "byte"}) &&
      declaration.parent->role != Role::loop && !variable.is_constant())
    widen(proposals, variable, *type);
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

/// A loop that counts with an outer loop's variable, or with a global one, disturbs its other
/// users.
void give_own_counter(Proposals& proposals, const Node& node) {
  if (node.role != Role::assignment || !node.field.starts_with("init") ||
      node.parts.front()->role != Role::name)
    return;
  proposals.add(Fault::reused_name, 0.5, node, {{node.begin, node.begin, "int ", node.parent}});
}

void typed_arithmetic(Proposals& proposals, const Node& node) {
  const std::string_view sign = operator_of(node);
  if (sign.empty()) return;
  const std::string_view left = node.parts.front()->text;
  const std::string_view right = node.parts.back()->text;
  // The remainder of a negative number is negative.
  if (sign == "%") {
    proposals.replace(Fault::rounding, contains(node.text, "-") ? 0.8 : 0.05, node,
                      fmt::format("({0} + {1}) % {1}", node.text, right));
  }
  const Node* call = node.parent->role == Role::arguments ? node.parent->parent : nullptr;
  if (sign == "/" && call != nullptr && call->calls({"ceil", "round"}))
    proposals.replace(Fault::rounding, 2, node, fmt::format("(double){} / {}", left, right));
  if (sign == "*") {
    proposals.replace(Fault::overflow, may_overflow(proposals.clues) ? 0.3 : 0.003, node,
                      fmt::format("({}){}", proposals.tree.spelling().wide_integer, node.text));
  }
}

}  // namespace

const Node* shallowly_copied(const Node& node) {
  if (node.role == Role::index) return node.subscript().text == ":" ? node.parts.front() : nullptr;
  if (!node.calls({"copy", "list", "clone", "copyOf"})) return nullptr;
  const Node& arguments = *node.parts.back();
  return arguments.parts.empty() ? node.object() : arguments.parts.front();
}

void propose_typed_traps(Proposals& proposals, void (*in_code)(Proposals&, const Node&)) {
  for (const Node& node : proposals.tree.nodes()) {
    if (node.parent == nullptr || !node.is_named) continue;
    in_code(proposals, node);
    give_own_counter(proposals, node);
    typed_arithmetic(proposals, node);
  }
  for (const Variable& variable : proposals.variables.all()) typed_scopes(proposals, variable);
}

}  // namespace bestplay
