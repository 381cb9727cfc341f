// Edits for the traps of C and C++.
#include <algorithm>

#include "explain/edits/traps/traps.hpp"

namespace bestplay {
namespace {

void change_format(Proposals& proposals, const Node& format) {
  const auto with = [&](Fault fault, std::string_view old, std::string_view fresh) {
    std::string code(format.text);
    replace_all(code, old, fresh);
    proposals.replace(fault, 0.3, format, code);
  };
  if (!format.parent->parent->calls({"scanf", "scanf_s"})) return;
  with(Fault::reading, "%c", " %c");
  with(Fault::reading, "%d", "%1d");
  with(Fault::reading, "%1d", "%d");
}

/// A macro's body is only text to the parser, so it is parsed by itself and edited as code is.
void edit_macro(Proposals& proposals, const Node& body) {
  if (value_of(body)) return;
  const std::string start = "void bestplay() { ";
  const SyntaxTree tree(proposals.tree.grammar(), fmt::format("{}{}; }}", start, body.text));
  Proposals inside(tree, proposals.clues);
  propose_operators(inside);
  propose_constants(inside);
  for (const Edit& edit : inside.edits) {
    const auto is_inside = [&](const Splice& splice) {
      return splice.begin >= start.size() && splice.end <= start.size() + body.text.size();
    };
    if (!std::ranges::all_of(edit.splices, is_inside)) continue;
    // Each of these needs a copy of the program.
    proposals.replace(
        edit.fault, edit.likelihood / 3, body,
        spliced(tree.source(), edit.splices, start.size(), start.size() + body.text.size()));
  }
  const Node* parameters = body.parent->child("parameters");
  const std::string safe = rewritten(tree, [&](const Node& node, const std::string& code) {
    const bool is_parameter = parameters != nullptr && node.role == Role::name &&
                              std::ranges::count(parameters->parts, node.text, &Node::text) > 0;
    return is_parameter && node.parent->role != Role::group ? '(' + code + ')' : code;
  });
  if (!tree.root().all(Role::binary).empty() && tree.root().all(Role::loop).empty()) {
    proposals.replace(Fault::macro, 0.6, body,
                      '(' + safe.substr(start.size(), safe.rfind(';') - start.size()) + ')');
  }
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
  if (node.kind == "string_literal" && node.parent->role == Role::arguments)
    change_format(proposals, node);
  const Variable* walked = node.field == "right" && node.parent->role == Role::loop
                               ? proposals.variables.of(node)
                               : nullptr;
  if (walked != nullptr && has_any(*node.parent, walked->changes))
    proposals.replace(Fault::adding_in_loop, 1, node, fmt::format("decltype({0})({0})", node.text));
  if (node.kind == "preproc_arg") edit_macro(proposals, node);
}

void cpp_references(Proposals& proposals, const Variable& variable) {
  const Node& name = *variable.declared;
  const bool may_be_a_copy =
      variable.is_parameter() || variable.declaration->role == Role::loop ||
      (variable.initial != nullptr && proposals.variables.of(*variable.initial) != nullptr);
  if (may_be_a_copy && !variable.changes.empty() && name.parent->kind != "reference_declarator")
    proposals.replace(Fault::needless_copy, 0.5, name, fmt::format("&{}", name.text));
}

/// A stack for a queue, or the other way round, with the calls that go with it.
void cpp_containers(Proposals& proposals, const Variable& variable) {
  const Node* type = variable.declaration->child("type");
  const bool is_stack = contains(variable.type, "stack<");
  if (type == nullptr || (!is_stack && !variable.type.starts_with("queue<"))) return;
  const std::size_t begin = type->begin + type->text.find(is_stack ? "stack" : "queue");
  const bool has_header = contains(proposals.tree.source(), is_stack ? "<queue>" : "<stack>") ||
                          contains(proposals.tree.source(), "stdc++");
  std::vector<Splice> splices{{begin, begin + 5, is_stack ? "queue" : "stack", type}};
  for (const Node* use : variable.uses) {
    const Node& member = *use->parent->parts.back();
    if (use->parent->role == Role::member && is_among(member.text, {"top", "front"}))
      splices.push_back(replacing(member, is_stack ? "front" : "top"));
  }
  for (const Node* part : proposals.tree.root().parts) {
    if (!has_header && is_stack && part->kind == "preproc_include" &&
        contains(part->text, "<stack>"))
      splices.push_back({part->begin, part->begin, "#include <queue>\n", part});
  }
  proposals.add(Fault::container, is_stack ? 0.5 : 0.05, *type, std::move(splices));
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

}  // namespace

void propose_c_traps(Proposals& proposals) {
  propose_typed_traps(proposals, c_traps);
  for (const Variable& variable : proposals.variables.all()) c_declarations(proposals, variable);
}

void propose_cpp_traps(Proposals& proposals) {
  propose_c_traps(proposals);
  for (const Variable& variable : proposals.variables.all()) {
    cpp_references(proposals, variable);
    cpp_containers(proposals, variable);
  }
}

}  // namespace bestplay
