#include "explain/edits/changes.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

#include "explain/batch/pieces.hpp"
#include "explain/edits/proposals.hpp"
#include "explain/syntax/scope_check.hpp"

namespace bestplay {
namespace {

/// The same for two edits that make the same text by replacing different stretches of it. Empty for
/// one that changes nothing.
std::string key_of(const Edit& edit, std::string_view source) {
  std::string key;
  for (const Splice& splice : edit.splices) {
    std::string_view old = source.substr(splice.begin, splice.end - splice.begin);
    std::string_view fresh = splice.text;
    const std::size_t same = std::ranges::mismatch(old, fresh).in1 - old.begin();
    old.remove_prefix(same);
    fresh.remove_prefix(same);
    for (; !old.empty() && !fresh.empty() && old.back() == fresh.back(); old.remove_suffix(1))
      fresh.remove_suffix(1);
    if (!old.empty() || !fresh.empty())
      key += fmt::format("{} {} {}\1", splice.begin + same, old.size(), fresh);
  }
  return key;
}

/// `x + 0` and `x * 1` are clumsy forms of another edit, and `--1` does not compile.
bool is_ill_formed(const Edit& edit, std::string_view source) {
  return std::ranges::any_of(edit.splices, [&](const Splice& splice) {
    const Node* site = splice.site;
    if (site != nullptr && site->field == "right" && site->parent->role == Role::binary &&
        (splice.text == "0"
             ? is_among(operator_of(*site->parent), {"+", "-"})
             : splice.text == "1" && is_among(operator_of(*site->parent), {"*", "/", "//"})))
      return true;
    return splice.text.starts_with('-') && splice.begin > 0 && source[splice.begin - 1] == '-';
  });
}

/// Keeps each edit and each change once.
class Collection {
 public:
  explicit Collection(const Proposals& proposals)
      : source_(proposals.tree.source()), scopes_(proposals.tree, proposals.variables) {}

  void add(std::vector<Edit> edits, double likelihood) {
    EditSet set;
    std::vector<std::size_t> numbers;
    for (Edit& edit : edits) {
      std::string key = key_of(edit, source_);
      if (key.empty() || is_ill_formed(edit, source_)) continue;
      if (!edit_numbers_.contains(key) && !scopes_.allows(edit.splices)) continue;
      const auto [known, is_new] = edit_numbers_.try_emplace(std::move(key), changes.edits.size());
      if (is_new) changes.edits.push_back(std::move(edit));
      set.push_back(&changes.edits[known->second]);
      numbers.push_back(known->second);
    }
    if (set.empty() || (edits.size() > 1 && (set.size() == 1 || !splices_of(set)))) return;
    std::ranges::sort(numbers);
    const auto [known, is_new] = change_numbers_.try_emplace(numbers, changes.all.size());
    if (is_new) changes.all.push_back({std::move(set), likelihood});
    double& kept = changes.all[known->second].likelihood;
    kept = std::max(kept, likelihood);
  }

  Changes changes;

 private:
  std::string_view source_;
  ScopeCheck scopes_;
  std::unordered_map<std::string, std::size_t> edit_numbers_;
  std::map<std::vector<std::size_t>, std::size_t> change_numbers_;
};

/// A change that needs much code compiled must wait for several that need little.
void weigh_by_cost(const SyntaxTree& tree, std::vector<Change>& changes) {
  constexpr double characters_that_halve = 650;
  if (!tree.grammar().has_braces) return;
  Pieces pieces(tree);
  const std::size_t whole = size_of_code(tree.source());
  for (Change& change : changes) {
    double size = 0;
    for (const Edit* edit : change.edits) {
      for (const Piece& piece : pieces.of(*edit)) {
        const bool is_a_copy = piece.site.kind == EditSite::Kind::fixed;
        size += static_cast<double>(is_a_copy ? whole : size_of_code(piece.code));
      }
    }
    change.likelihood /= std::sqrt(1 + 3 * size / characters_that_halve);
  }
}

template <class Items>
void keep_likeliest(Items& items, std::size_t count) {
  std::ranges::stable_sort(items, std::greater(), &Items::value_type::likelihood);
  items.resize(std::min(items.size(), count));
}

}  // namespace

Changes changes_for(const SyntaxTree& tree, const Clues& clues,
                    const std::function<void()>& check_time) {
  constexpr std::size_t most = 40'000;
  Proposals proposals(tree, clues, check_time);
  for (const auto propose :
       {propose_operators, propose_constants, propose_values, propose_names, propose_expressions,
        propose_flow, propose_missing_statements, propose_marks, propose_guards, propose_cells,
        propose_copies, propose_twins, tree.grammar().propose_traps})
    propose(proposals);
  const Weights weights(tree, clues);
  Collection collection(proposals);
  // Of two ways to one edit, the likelier gives the kind of fault.
  keep_likeliest(proposals.edits, most);
  for (const Edit& edit : proposals.edits) {
    if (edit.likelihood == 0) break;  // Such an edit is only a part of a group.
    check_time();
    collection.add({edit}, edit.likelihood * weights.of_evidence(edit) * weights.of_habits(edit));
  }
  for (EditsInTwins& group : repeated_in_twins(proposals)) {
    check_time();
    double weight = 0;
    for (const Edit& edit : group.edits) weight = std::max(weight, weights.of_evidence(edit));
    collection.add(std::move(group.edits), group.likelihood * weight);
  }
  weigh_by_cost(tree, collection.changes.all);
  keep_likeliest(collection.changes.all, most);
  return std::move(collection.changes);
}

}  // namespace bestplay
