#include "explain/batch/pieces.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

namespace bestplay {
namespace {

using Kind = EditSite::Kind;

bool is_a_test(const Node& node) {
  const Node& above = *node.parent;
  if (above.role == Role::binary && above.children.size() == 3)
    return node.is_named && is_among(above.children[1]->text, {"&&", "||"});
  const Node& owner = above.role == Role::group ? *above.parent : above;
  return (owner.role == Role::branch || owner.role == Role::loop) && owner.condition() == &node &&
         node.role != Role::declaration;
}

bool is_a_first_value(const Node& node) {
  if (node.role == Role::table || node.role == Role::arguments || !node.is_named ||
      node.is({"initializer_pair", "lambda_expression", "string_literal"}))
    return false;
  const Node& above = *node.parent;
  if (above.role == Role::table) return node.enclosing(Role::declaration) != nullptr;
  if (node.field == "right")
    return above.role == Role::assignment && above.field.starts_with("init");
  return node.field == "value" && above.is({"init_declarator", "variable_declarator"});
}

/// Braces change nothing around a statement that declares nothing and has no label.
bool can_stand_in_braces(const Node& node) {
  if (node.is({"compound_statement", "block"})) return node.parent->kind != "switch_statement";
  return node.is_statement() && node.parent->kind != "labeled_statement" &&
         (node.kind.ends_with("statement") || node.role == Role::loop ||
          node.kind == "switch_expression");
}

/// What must be added to the number to make the splice's text of it.
std::optional<int> added_by(const Splice& splice) {
  const Node& node = *splice.site;
  if (splice.begin != node.begin || splice.end != node.end) return std::nullopt;
  const std::optional<int> old = parse_number<int>(node.text);
  const std::optional<int> fresh = parse_number<int>(splice.text);
  if (!old || !fresh || (node.text.starts_with('0') && *old != 0)) return std::nullopt;
  return static_cast<int>(static_cast<long long>(*fresh) - *old);  // The program wraps round too.
}

/// The name of the macro or the constant that the node gives its value, if there is one.
const Node* constant_defined_by(const Node& node) {
  for (const Node* above = &node; above->parent != nullptr; above = above->parent) {
    if (above->kind == "preproc_def") return above->child("name");
    if (!above->is({"init_declarator", "variable_declarator"})) continue;
    const std::string_view words =
        above->parent->text.substr(0, above->parent->text.find_first_of("=["));
    return contains(words, "const") || contains(words, "final") ? above->title() : nullptr;
  }
  return nullptr;
}

bool is_needed_within(const Node& node, int more_names) {
  const Node* root = &node;
  for (; root->parent != nullptr; root = root->parent) {
    if (root->field == "size" ||
        root->is({"template_argument_list", "enumerator", "switch_label"}) ||
        (root->field == "value" && root->parent->kind == "case_statement") ||
        (root->role == Role::declaration && contains(root->text, "constexpr")))
      return true;
  }
  const Node* name = constant_defined_by(node);
  if (name == nullptr) return false;
  const auto needs_it = [&](const Node* use) {
    return use != name && use->text == name->text &&
           (more_names == 0 || is_needed_within(*use, more_names - 1));
  };
  const auto is_another_macro_of_it = [&](const Node* part) {
    const Node* value = part->kind == "preproc_def" ? part->child("value") : nullptr;
    return value != nullptr && contains(value->text, name->text);
  };
  return std::ranges::any_of(root->all(Role::name), needs_it) ||
         std::ranges::any_of(root->parts, is_another_macro_of_it);
}

}  // namespace

bool is_needed_by_compiler(const Node& node) {
  return is_needed_within(node, 3);
}

bool EditSite::hides(const EditSite& other) const {
  return replaces_its_node() && node->holds(*other.node) &&
         (other.node != node || other.replaces_its_node());
}

bool operator<(const EditSite& one, const EditSite& other) {
  return std::tie(one.node->begin, one.node->end, one.node->kind, one.kind) <
         std::tie(other.node->begin, other.node->end, other.node->kind, other.kind);
}

std::size_t size_of_code(std::string_view code) {
  return std::ranges::count_if(code, [](char letter) { return letter > ' '; });
}

bool can_be_on_together(const std::vector<const std::vector<Piece>*>& edits) {
  std::vector<EditSite> sites;
  for (const std::vector<Piece>* pieces : edits) {
    for (const Piece& piece : *pieces) {
      const auto clashes = [&](const EditSite& other) {
        return other == piece.site || other.hides(piece.site) || piece.site.hides(other);
      };
      if (std::ranges::any_of(sites, clashes)) return false;
      sites.push_back(piece.site);
    }
  }
  return true;
}

Pieces::Pieces(const SyntaxTree& tree) : tree_(tree) {
  for (const Node& node : tree.nodes()) {
    if (!node.is_statement() || node.parent->role != Role::block) continue;
    statements_by_begin_.emplace(node.begin, &node);
    statements_by_end_.emplace(node.end, &node);
  }
}

const std::vector<Piece>& Pieces::of(const Edit& edit) {
  const auto [place, is_new] = known_.try_emplace(&edit);
  if (is_new) place->second = cut(edit);
  return place->second;
}

/// The smallest site around the splice. Its node is null if there is none.
EditSite Pieces::site_of(const Splice& splice) const {
  if (splice.site == nullptr) {
    const auto next = statements_by_begin_.find(splice.begin);
    if (next != statements_by_begin_.end()) return {next->second, Kind::before};
    const auto last = statements_by_end_.upper_bound(splice.begin);
    return {last == statements_by_end_.begin() ? nullptr : std::prev(last)->second, Kind::after};
  }
  if (splice.site->parent == nullptr) return {nullptr, Kind::fixed};
  const bool is_needed = is_needed_by_compiler(*splice.site);
  if (!is_needed && added_by(splice)) return {splice.site, Kind::number};
  for (const Node* node = splice.site; node->parent != nullptr; node = node->parent) {
    if (can_stand_in_braces(*node)) return {node, Kind::statement};
    if (!is_needed && is_a_test(*node)) return {node, Kind::test};
    if (!is_needed && is_a_first_value(*node)) return {node, Kind::value};
  }
  return {splice.site, Kind::fixed};
}

std::vector<Piece> Pieces::cut(const Edit& edit) const {
  std::vector<EditSite> sites;
  for (const Splice& splice : edit.splices) {
    sites.push_back(site_of(splice));
    if (sites.back().node == nullptr) return {};
  }
  std::map<EditSite, std::vector<Splice>> by_site;
  for (std::size_t index = 0; index < sites.size(); ++index) {
    EditSite outermost = sites[index];
    for (const EditSite& other : sites) {
      if (other.hides(outermost)) outermost = other;
    }
    by_site[outermost].push_back(edit.splices[index]);
  }
  std::vector<Piece> pieces;
  for (auto& [site, splices] : by_site) {
    Piece& piece = pieces.emplace_back(site);
    if (edit.new_test && site.kind != Kind::fixed) {
      piece.test = edit.new_test->test;
      splices.front().text = edit.new_test->code;
    }
    if (site.kind == Kind::number) {
      piece.added = added_by(splices.front()).value_or(0);
    } else if (site.replaces_its_node()) {
      piece.code = spliced(tree_.source(), splices, site.node->begin, site.node->end);
    } else {
      for (const Splice& splice : splices) piece.code += splice.text;
    }
  }
  return pieces;
}

}  // namespace bestplay
