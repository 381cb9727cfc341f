// Edits that are made in every place that reads the same, since a slip is often pasted.
#include <algorithm>
#include <map>

#include "explain/edits/proposals.hpp"

namespace bestplay {
namespace {

/// The expression around a change that tells its places apart: `seen[r][c]` for its `c`.
const Node* phrase_around(const Splice& splice) {
  const Node* phrase = splice.site;
  if (phrase == nullptr || phrase->is_statement() || phrase->role == Role::block) return nullptr;
  while (phrase->parent != nullptr &&
         (phrase->parts.empty() || phrase->parent->role == Role::index ||
          phrase->kind == "subscript_argument_list" ||
          phrase->parent->kind == "subscript_argument_list"))
    phrase = phrase->parent;
  return phrase->parent != nullptr && phrase->parent->role != Role::table &&
                 phrase->role != Role::table
             ? phrase
             : nullptr;
}

}  // namespace

void propose_repeats(Proposals& proposals) {
  constexpr double least_likely = 0.1;
  constexpr std::size_t most_places = 8;
  std::map<std::pair<std::string_view, std::string_view>, std::vector<const Node*>> places;
  for (const Node& node : proposals.tree.nodes()) places[{node.kind, node.text}].push_back(&node);
  std::vector<Edit> repeats;
  for (const Edit& edit : proposals.edits) {
    if (edit.splices.size() > 1 || edit.likelihood < least_likely) continue;
    const Splice& splice = edit.splices.front();
    const Node* phrase = phrase_around(splice);
    if (phrase == nullptr || splice.begin < phrase->begin || splice.end > phrase->end) continue;
    const std::vector<const Node*>& alike = places[{phrase->kind, phrase->text}];
    if (alike.size() < 2 || alike.size() > most_places || alike.front() != phrase) continue;
    const std::string code = spliced(proposals.tree.source(), {splice}, phrase->begin, phrase->end);
    Edit everywhere{edit.fault, edit.likelihood / 2, {}, edit.begin, edit.end};
    for (const Node* place : alike) everywhere.splices.push_back(replacing(*place, code));
    everywhere.is_repeated = true;
    repeats.push_back(std::move(everywhere));
  }
  std::ranges::move(repeats, std::back_inserter(proposals.edits));
}

}  // namespace bestplay
