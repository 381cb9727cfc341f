// Edits of code that was written several times: the same change in each copy, since a slip is often
// pasted, and the odd one out made like the others.
#include <algorithm>
#include <map>

#include "explain/edits/proposals.hpp"

namespace bestplay {
namespace {

// An edit in several places is this much less likely than the same edit in one.
constexpr double if_in_all_twins = 0.45;
constexpr double if_in_one_twin = 0.2;
constexpr double if_in_all_equal_phrases = 0.3;
constexpr double least_worth_repeating = 0.02;
constexpr std::size_t most_places = 12;

/// The statement, or the arm of a branch, whose head holds the node.
const Node* owner_of(const Node& node) {
  const Node* above = &node;
  while (above != nullptr && !above->is_statement() && above->kind != "elif_clause")
    above = above->parent;
  return above;
}

/// The node of `twin` that stands where `node` stands in `statement`.
const Node* counterpart_of(const Node& node, const Node& statement, const Node& twin) {
  if (&node == &statement) return &twin;
  const Node* above = counterpart_of(*node.parent, statement, twin);
  if (above == nullptr) return nullptr;
  const std::size_t place =
      std::ranges::find(node.parent->children, &node) - node.parent->children.begin();
  return place < above->children.size() ? above->children[place] : nullptr;
}

/// Makes the edits of one statement again in a twin of it.
class Repeater {
 public:
  Repeater(const Proposals& proposals, const Node& statement, const Twin& twin, bool mirrors)
      : proposals_(proposals), statement_(statement), twin_(twin), mirrors_(mirrors) {}

  [[nodiscard]] std::optional<Edit> repeat(const Edit& edit) const {
    Edit again{edit.fault, edit.likelihood};
    for (const Splice& splice : edit.splices) {
      const std::optional<Splice> moved = repeat(splice);
      if (!moved) return std::nullopt;
      again.splices.push_back(*moved);
    }
    const Node* site = again.splices.front().site;
    again.begin = site != nullptr ? site->begin : twin_.statement->begin;
    again.end = site != nullptr && !site->is_statement() ? site->end : again.begin + 1;
    return again;
  }

 private:
  [[nodiscard]] std::string translated(std::string_view code) const {
    const std::string named = twin_.translation->of(code, proposals_.variables, *twin_.statement);
    return mirrors_ ? mirrored(named) : named;
  }

  [[nodiscard]] std::optional<Splice> repeat(const Splice& splice) const {
    const SyntaxTree& tree = proposals_.tree;
    const Node& twin = *twin_.statement;
    if (splice.site == nullptr) {
      if (!twin.is_statement()) return std::nullopt;
      const std::string code = translated(code_inserted_by(tree, splice, statement_));
      return (splice.begin == statement_.begin ? inserting_before : inserting_after)(tree, twin,
                                                                                     code);
    }
    const Node& node = *splice.site;
    if (&node == &statement_ && twin.is_statement() &&
        splice.text == removing(tree, statement_).text)
      return removing(tree, twin);
    if (&node == &statement_ && splice.begin == node.end)
      return Splice{twin.end, twin.end, translated(splice.text), &twin};
    const Node* other = statement_.holds(node) && owner_of(node) == &statement_
                            ? counterpart_of(node, statement_, twin)
                            : nullptr;
    if (other == nullptr || splice.begin != node.begin || splice.end != node.end ||
        contains(splice.text, "\n"))
      return std::nullopt;
    return replacing(*other, new_code_for(*other, node, splice.text));
  }

  /// What the twin's node becomes, where `node` becomes `code`.
  [[nodiscard]] std::string new_code_for(const Node& other, const Node& node,
                                         const std::string& code) const {
    const std::optional<long long> fresh = parse_number<int>(code);
    if (fresh && value_of(node) && value_of(other)) {
      const long long step = *fresh - *value_of(node);
      if (std::abs(step) > 2)
        return std::to_string(*value_of(node) * *value_of(other) < 0 ? -*fresh : *fresh);
      return std::to_string(*value_of(other) + (mirrors_ ? -step : step));
    }
    if (!node.is_named) return other.text == mirrored(node.text) ? mirrored(code) : code;
    // What the edit keeps of the old code, the twin keeps of its own.
    if (const std::size_t at = node.role == Role::name ? code.npos : code.find(node.text);
        at != code.npos) {
      return translated(code.substr(0, at)) + std::string(other.text) +
             translated(code.substr(at + node.text.size()));
    }
    for (const Node* part : node.parts) {
      const Node* kept = counterpart_of(*part, node, other);
      if (part->text == code && kept != nullptr) return std::string(kept->text);
    }
    return translated(code);
  }

  const Proposals& proposals_;
  const Node& statement_;
  const Twin& twin_;
  bool mirrors_;
};

/// The statement that an edit changes, or that it puts a new one beside.
const Node* statement_of(const Edit& edit, const std::map<std::size_t, const Node*>& by_begin,
                         const std::map<std::size_t, const Node*>& by_end) {
  const Splice& splice = edit.splices.front();
  if (splice.site != nullptr) return owner_of(*splice.site);
  if (const auto next = by_begin.find(splice.begin); next != by_begin.end()) return next->second;
  const auto last = by_end.upper_bound(splice.begin);
  return last == by_end.begin() ? nullptr : std::prev(last)->second;
}

void repeat_in_twins(const Proposals& proposals, const Edit& edit, const Node& statement,
                     std::vector<EditsInTwins>& groups) {
  constexpr std::size_t most_pairs = 3;
  const std::vector<Twin>& twins = proposals.twins.of(statement);
  for (const bool may_mirror : {false, true}) {
    const auto is_mirrored = [](const Twin& twin) { return twin.translation->is_mirrored; };
    if (may_mirror && std::ranges::none_of(twins, is_mirrored)) break;
    std::vector<Edit> all{edit};
    for (std::size_t index = 0; index < std::min(twins.size(), most_places); ++index) {
      const Twin& twin = twins[index];
      // The close twins are a group of their own, before the more distant ones join.
      if (all.size() > 2 && twin.closeness < 0.85 * twins[index - 1].closeness)
        groups.push_back({all, edit.likelihood * if_in_all_twins * twins[index - 1].closeness});
      std::optional<Edit> again =
          Repeater(proposals, statement, twin, may_mirror && is_mirrored(twin)).repeat(edit);
      if (!again) continue;
      if (index < most_pairs) {
        const double share = twins.size() == 1 ? if_in_all_twins : if_in_one_twin;
        groups.push_back({{edit, *again}, edit.likelihood * share * twin.closeness});
      }
      all.push_back(std::move(*again));
    }
    if (all.size() > 2 && twins.size() <= most_places)
      groups.push_back(
          {std::move(all), edit.likelihood * if_in_all_twins * twins.back().closeness});
  }
}

/// The expression around a change that tells its places apart: `seen[r][c]` for its `c`.
const Node* phrase_around(const Splice& splice, bool is_alone) {
  const Node* phrase = splice.site;
  if (phrase == nullptr || phrase->role == Role::block) return nullptr;
  // A letter or a larger number means one thing wherever it stands.
  if (is_alone && (phrase->role == Role::character || value_of(*phrase) > 2)) return phrase;
  while (phrase->parent != nullptr &&
         (phrase->parts.empty() || phrase->parent->role == Role::index ||
          phrase->kind == "subscript_argument_list" ||
          phrase->parent->kind == "subscript_argument_list"))
    phrase = phrase->parent;
  return phrase->parent != nullptr && phrase->parent->role != Role::table &&
                 phrase->role != Role::table && !phrase->is_statement() &&
                 phrase->begin <= splice.begin && splice.end <= phrase->end
             ? phrase
             : nullptr;
}

using Phrases = std::map<std::pair<std::string_view, std::string_view>, std::vector<const Node*>>;

void repeat_in_equal_phrases(const Edit& edit, bool is_alone, const Phrases& phrases,
                             std::vector<EditsInTwins>& groups) {
  const Splice& splice = edit.splices.front();
  const Node* phrase = edit.splices.size() == 1 ? phrase_around(splice, is_alone) : nullptr;
  if (phrase == nullptr) return;
  const std::vector<const Node*>& alike = phrases.at({phrase->kind, phrase->text});
  if (alike.size() < 2 || alike.size() > most_places || alike.front() != phrase) return;
  EditsInTwins group{{}, edit.likelihood * if_in_all_equal_phrases};
  for (const Node* place : alike) {
    const Node* site = counterpart_of(*splice.site, *phrase, *place);
    if (site == nullptr) return;
    const std::size_t begin = place->begin + splice.begin - phrase->begin;
    const std::size_t end = begin + splice.end - splice.begin;
    group.edits.push_back(
        {edit.fault, edit.likelihood, {{begin, end, splice.text, site}}, begin, end});
  }
  groups.push_back(std::move(group));
}

void make_like_its_twin(Proposals& proposals, const OddStatement& odd, bool mirrors) {
  constexpr std::size_t longest = 400;
  const SyntaxTree& tree = proposals.tree;
  const Node* place = odd.before != nullptr ? odd.before : odd.after;
  if (place == nullptr) return;
  const auto translated = [&](std::string_view code) {
    const std::string named = odd.translation->of(code, proposals.variables, *place);
    return mirrors ? mirrored(named) : named;
  };
  const Node& model = *odd.model;
  if (odd.replaces && model.condition() != nullptr && place->condition() != nullptr) {
    proposals.replace(Fault::unlike_its_twin, 0.15, *place->condition(),
                      translated(model.condition()->text));
  }
  if (!model.is_statement() || !place->is_statement() || model.text.size() > longest) return;
  const std::string code = translated(code_of(tree, model));
  if (odd.replaces && model.body() == nullptr && place->body() == nullptr) {
    proposals.replace(Fault::unlike_its_twin, 0.15, *place, code);
  } else if (!odd.replaces && odd.after != nullptr) {
    proposals.insert_after(Fault::missing_statement, 0.8, *odd.after, code);
  }
  if (!odd.replaces && odd.before != nullptr)
    proposals.insert_before(Fault::missing_statement, 0.8, *odd.before, code);
}

/// What a statement does for x, a missing one beside it should do for y.
void add_for_the_other_axis(Proposals& proposals, const Node& statement) {
  if (statement.role != Role::action || does_input_or_output(statement)) return;
  Translation translation;
  for (const Variable* own : proposals.variables.used_in(statement)) {
    for (const Variable* other : proposals.variables.visible_at(statement)) {
      if (other != own && other->is_like(*own) && likeness(own->name, other->name) == 1)
        translation.names.emplace(own->name, other->name);
    }
  }
  const std::string code = translation.of(statement.text, proposals.variables, statement);
  if (!contains(statement.parent->text, code))
    proposals.insert_after(Fault::missing_statement, 0.1, statement, code);
}

}  // namespace

void propose_twins(Proposals& proposals) {
  for (const OddStatement& odd : proposals.twins.odd_statements()) {
    make_like_its_twin(proposals, odd, false);
    if (odd.translation->is_mirrored) make_like_its_twin(proposals, odd, true);
  }
  for (const Node* statement : proposals.statements())
    add_for_the_other_axis(proposals, *statement);
}

std::vector<EditsInTwins> repeated_in_twins(const Proposals& proposals) {
  constexpr std::size_t most_repeated = 5000;
  Phrases phrases;
  std::map<std::size_t, const Node*> by_begin;
  std::map<std::size_t, const Node*> by_end;
  for (const Node& node : proposals.tree.nodes()) {
    phrases[{node.kind, node.text}].push_back(&node);
    if (!node.is_statement() || node.parent->role != Role::block) continue;
    by_begin.emplace(node.begin, &node);
    by_end.emplace(node.end, &node);
  }
  std::vector<EditsInTwins> groups = proposals.groups;
  for (std::size_t index = 0; index < std::min(proposals.edits.size(), most_repeated); ++index) {
    const Edit& edit = proposals.edits[index];
    if (edit.likelihood < least_worth_repeating || edit.fault == Fault::unlike_its_twin) continue;
    for (const bool is_alone : {false, true})
      repeat_in_equal_phrases(edit, is_alone, phrases, groups);
    if (const Node* statement = statement_of(edit, by_begin, by_end))
      repeat_in_twins(proposals, edit, *statement, groups);
  }
  return groups;
}

}  // namespace bestplay
