// A batch of edits in Java: units in packages, compiled and run by the worker.
#include "explain/batch/units.hpp"
#include "languages/jvm/jvm.hpp"

namespace bestplay {
namespace {

/// An edit that loses a variable's first assignment must fail alone, and not its whole unit.
std::string with_a_value(const Node& declarator, const std::string& code) {
  const Node* type = declarator.parent->child("type");
  if (type == nullptr || declarator.child("value") != nullptr ||
      declarator.parent->text.starts_with("final"))
    return code;
  const bool is_object =
      code.ends_with(']') || !type->is({"integral_type", "floating_point_type", "boolean_type"});
  return code + (is_object ? " = null" : type->text == "boolean" ? " = false" : " = 0");
}

/// A thread cannot be stopped from outside, so each loop and method asks whether its time is up.
std::string hosted(const Node& node, const std::string& code) {
  if (node.kind == "package_declaration") return "";
  // These are constants of a class that is loaded anew for each run, so the JIT drops other edits.
  if (node.text == "bestplay_site" || node.text == "bestplay_edit")
    return node.children.empty() ? "Bestplay." + code : code;
  if (node.field == "declarator" && node.parent->kind == "local_variable_declaration")
    return with_a_value(node, code);
  if (node.field != "body") return code;
  const Node* type = node.parent->child("type");
  const bool is_method = node.parent->kind == "method_declaration" && type != nullptr;
  if (!is_method && node.parent->role != Role::loop) return code;
  // An edit that loses a method's last `return` must fail alone too.
  const bool must_return = is_method && type->text != "void";
  return fmt::format("{{ bestplay.Worker.tick(); if (true) {{ {} }} {} }}", code,
                     must_return ? "throw null;" : "");
}

std::string in_package(const std::string& package, const Unit& unit, const Grammar& grammar) {
  return fmt::format(
      "package {}; {}\nclass Bestplay {{ static final int bestplay_site = bestplay.Worker.site(), "
      "bestplay_edit = bestplay.Worker.edit(); }}\n",
      package, rewritten(SyntaxTree(grammar, unit.text), hosted));
}

}  // namespace

std::vector<RunWords> build_java_edits(const EditBatch& batch, Tools& tools) {
  const SyntaxTree& tree = batch.tree;
  // Each run loads and checks its whole unit, and a method may not pass 64 KB.
  constexpr int edits_a_unit = 70;
  // Workers keep the classes that they have read, so no name is used twice.
  int number = 0;
  while (tools.exists(fmt::format("edits/batch{}", number))) ++number;
  const auto package_of = [&](int unit) { return fmt::format("batch{}.unit{}", number, unit); };
  const auto compile = [&](const std::vector<Unit>& units) -> std::optional<std::string> {
    std::string files;
    for (const Unit& unit : units)
      files += fmt::format("unit{}\n{}{}", unit.number,
                           in_package(package_of(unit.number), unit, tree.grammar()), '\0');
    tools.write("units", files);
    const Run run = tools.ask_worker(batch.unedited.worker, "compile-units", batch.source.limits);
    return run.usage.succeeded() ? std::nullopt : std::optional(run.errors.head);
  };
  const std::string& main_class = batch.unedited.fresh.back();
  const int switches = 1 + static_cast<int>(batch.edits.size()) / edits_a_unit;
  std::vector<RunWords> built;
  for (const auto& setting : compile_in_units(tree, batch.edits, switches, compile)) {
    built.push_back(setting ? RunWords{package_of(setting->unit) + '.' +
                                           main_class.substr(main_class.rfind('.') + 1),
                                       std::to_string(setting->site), std::to_string(setting->edit)}
                            : RunWords{});
  }
  return built;
}

}  // namespace bestplay
