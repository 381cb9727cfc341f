#include "explain/batch/switched_program.hpp"

#include <algorithm>
#include <charconv>
#include <span>

namespace bestplay {
namespace {

// Each mark starts a line, so that a compiler's error can be traced to its edit.
constexpr std::string_view edit_begins = "/*bestplay ";
constexpr std::string_view edit_ends = "/*bestplay*/";

bool is_a_condition(const Node& node) {
  const Node* owner = node.parent->role == Role::group ? node.parent->parent : node.parent;
  return (owner->role == Role::branch || owner->role == Role::loop) &&
         owner->condition() == &node && node.role != Role::declaration;
}

/// Whether the node is a table's entry or a variable's first value, and need not be a constant.
bool is_a_plain_value(const Node& node) {
  const Node* declaration = node.enclosing(Role::declaration);
  if (declaration == nullptr || node.role == Role::table || node.role == Role::arguments ||
      node.is({"initializer_pair", "lambda_expression", "string_literal"}))
    return false;
  const std::string_view head = declaration->text.substr(0, declaration->text.find('='));
  if (node.parent->role == Role::table) return !contains(head, "constexpr");
  return node.field == "value" && node.parent->is({"init_declarator", "variable_declarator"}) &&
         !contains(head, "const") && (!contains(head, "final") || contains(head, "["));
}

/// Braces change nothing around a statement that declares nothing and has no label.
bool can_stand_in_braces(const Node& node) {
  if (node.is({"compound_statement", "block"})) return node.parent->kind != "switch_statement";
  return node.is_statement() && node.parent->kind != "labeled_statement" &&
         (node.kind.ends_with("statement") || node.role == Role::loop ||
          node.kind == "switch_expression");
}

/// The statement that a new one is put before or after.
const Node* statement_beside(const SyntaxTree& tree, std::size_t offset) {
  const Node* last = nullptr;
  for (const Node& node : tree.nodes()) {
    if (node.begin > offset) break;
    if (!node.is_statement() || node.parent->role != Role::block) continue;
    if (node.begin == offset) return &node;
    if (node.end <= offset && (last == nullptr || node.end > last->end)) last = &node;
  }
  return last;
}

/// The smallest node around the splices that a switch can stand in for.
const Node* site_around(const SyntaxTree& tree, std::span<const Splice> splices) {
  std::vector<const Node*> changed;
  for (const Splice& splice : splices) {
    const Node* beside = splice.site == nullptr ? statement_beside(tree, splice.begin) : nullptr;
    changed.push_back(beside != nullptr ? beside->parent : splice.site);
    if (changed.back() == nullptr) return nullptr;
  }
  for (const Node* site = changed.front(); site->parent != nullptr; site = site->parent) {
    if (std::ranges::all_of(changed, [&](const Node* node) { return site->holds(*node); }) &&
        (can_stand_in_braces(*site) || is_a_condition(*site) || is_a_plain_value(*site)))
      return site;
  }
  return nullptr;
}

/// A site for all the splices, or else one each, as for entries of two tables. Empty if neither
/// can be found.
std::vector<const Node*> sites_of(const SyntaxTree& tree, const Edit& edit) {
  const Node* common = site_around(tree, edit.splices);
  if (common != nullptr && !edit.is_repeated) return {common};
  std::vector<const Node*> sites;
  for (const Splice& splice : edit.splices) {
    const Node* site = site_around(tree, {&splice, 1});
    const auto overlaps = [&](const Node* other) {
      return site->holds(*other) || other->holds(*site);
    };
    if (site == nullptr || splice.site == nullptr || std::ranges::any_of(sites, overlaps))
      return common != nullptr ? std::vector{common} : std::vector<const Node*>{};
    sites.push_back(site);
  }
  return sites;
}

std::string marked(int edit, const std::string& code) {
  return fmt::format("\n{}{}*/ {}\n{}", edit_begins, edit, code, edit_ends);
}

}  // namespace

bool can_be_switched(const SyntaxTree& tree, const Edit& edit) {
  return edit.splices.empty() || !sites_of(tree, edit).empty();
}

int SwitchedProgram::add(int number, const Edit& edit) {
  const auto site_at = [&](const Node* node) -> Site& {
    return sites_.try_emplace(node, Site{static_cast<int>(sites_.size()) + 1}).first->second;
  };
  if (edit.splices.empty()) return 0;
  if (const Splice& only = edit.splices.front(); edit.splices.size() == 1 && only.site == nullptr) {
    const Node* beside = statement_beside(tree_, only.begin);
    Site& site = site_at(beside);
    (beside->begin == only.begin ? site.before : site.after).push_back({number, only.text});
    return site.number;
  }
  const std::vector<const Node*> nodes = sites_of(tree_, edit);
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    const Node& node = *nodes[index];
    Site& site = site_at(&node);
    const std::vector<Splice> own =
        nodes.size() == 1 ? edit.splices : std::vector{edit.splices[index]};
    site.instead.push_back({number, spliced(tree_.source(), own, node.begin, node.end)});
    if (index > 0) site.from_other_sites.push_back(number);
  }
  return site_at(nodes.front()).number;
}

std::string SwitchedProgram::with_choices(const Node& node, const Site& site,
                                          const std::string& original) {
  std::string is_elsewhere = fmt::format("bestplay_site != {}", site.number);
  for (const int edit : site.from_other_sites)
    is_elsewhere += fmt::format(" && bestplay_edit != {}", edit);
  if (!node.is_statement() && node.role != Role::block) {
    const std::string_view as_truth = is_a_condition(node) ? "!!" : "";
    std::string chain = fmt::format("({} ? {}({}) :", is_elsewhere, as_truth, original);
    for (const auto& [edit, code] : site.instead)
      chain += marked(edit, fmt::format("bestplay_edit == {} ? {}({}) :", edit, as_truth, code));
    return fmt::format("{} {}({}))", chain, as_truth, original);
  }
  const auto chain_of = [](const std::vector<Choice>& choices) {
    std::string chain;
    for (const auto& [edit, code] : choices)
      chain += marked(edit, fmt::format("if (bestplay_edit == {}) {{ {}\n}} else", edit, code));
    return chain;
  };
  const auto added = [&](const std::vector<Choice>& choices) {
    return choices.empty()
               ? ""
               : fmt::format(" if (!({})) {{{} {{}} }} ", is_elsewhere, chain_of(choices));
  };
  // The original comes first, so that a label which a choice repeats is the choice's error. The
  // last `else` is a choice too, or Java would find a way round every assignment.
  std::string own = original;
  if (!site.instead.empty()) {
    std::vector<Choice> others = site.instead;
    others.pop_back();
    std::string is_original = is_elsewhere;
    for (const auto* choices : {&site.before, &site.after}) {
      for (const Choice& choice : *choices)
        is_original += fmt::format(" || bestplay_edit == {}", choice.edit);
    }
    own = fmt::format("{{ if ({}) {{ {} }} else {} {} }}", is_original, original, chain_of(others),
                      marked(site.instead.back().edit, "{ " + site.instead.back().code + "\n}"));
  }
  return added(site.before) + own + added(site.after);
}

std::string SwitchedProgram::text() const {
  return rewritten(tree_, [&](const Node& node, const std::string& code) {
    const auto site = sites_.find(&node);
    return site == sites_.end() ? code : with_choices(node, site->second, code);
  });
}

std::set<int> edits_on_lines(const std::string& text, const std::set<int>& lines) {
  std::set<int> edits;
  int edit = -1;
  for (int number = 0; const std::string& line : split(text, '\n')) {
    if (line.starts_with(edit_ends)) edit = -1;
    if (line.starts_with(edit_begins))
      std::from_chars(line.data() + edit_begins.size(), line.data() + line.size(), edit);
    if (lines.contains(++number) && edit >= 0) edits.insert(edit);
  }
  return edits;
}

}  // namespace bestplay
