#include "explain/syntax/scope_check.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace bestplay {
namespace {

struct Word {
  std::string_view text;
  char before;  ///< The last sign before it, or a space if another word stands there.
  char after;
};

std::vector<Word> words_in(std::string_view code) {
  constexpr std::string_view blanks = " \t\r\n";
  std::vector<Word> words;
  for (std::size_t begin = 0, end = 0; begin < code.size(); begin = end + 1) {
    if (code[begin] == '"' || code[begin] == '\'') {
      end = std::min(code.find(code[begin], begin + 1), code.size());
      continue;
    }
    for (end = begin; end < code.size() && is_word_letter(code[end]);) ++end;
    if (end == begin) continue;
    const std::size_t last = code.substr(0, begin).find_last_not_of(blanks);
    const std::size_t next = code.find_first_not_of(blanks, end);
    char before = last == code.npos ? ';' : is_word_letter(code[last]) ? ' ' : code[last];
    if (code.substr(0, begin).ends_with("->")) before = '.';
    words.push_back(
        {code.substr(begin, end - begin), before, next == code.npos ? ';' : code[next]});
    --end;
  }
  return words;
}

const Node* innermost_around(const Node* node, std::size_t offset) {
  for (const Node* part : node->parts) {
    if (part->begin < offset && offset < part->end) return innermost_around(part, offset);
  }
  return node;
}

}  // namespace

ScopeCheck::ScopeCheck(const SyntaxTree& tree, const Variables& variables)
    : tree_(tree), variables_(variables) {
  for (const Variable& variable : variables.all()) variable_names_.insert(variable.name);
  for (const Node& node : tree.nodes()) {
    if (node.kind == "function_declarator" && node.title() != nullptr &&
        node.title()->kind == "identifier")
      first_mention_of_function_.emplace(node.title()->text, node.begin);
  }
}

bool ScopeCheck::is_out_of_reach(std::string_view name, bool is_called, const Splice& splice,
                                 const Node& place) const {
  if (is_called) {
    const auto function = first_mention_of_function_.find(name);
    return function != first_mention_of_function_.end() && function->second > splice.begin;
  }
  const auto is_declared_inside = [&](const Variable& variable) {
    const std::size_t at = variable.declared->begin;
    return variable.name == name && splice.begin <= at && at < splice.end;
  };
  return variable_names_.contains(name) && variables_.find(name, place) == nullptr &&
         std::ranges::none_of(variables_.all(), is_declared_inside);
}

bool ScopeCheck::allows(const std::vector<Splice>& splices) const {
  if (!tree_.grammar().has_declarations) return true;
  std::set<std::string_view> declared;
  for (const Splice& splice : splices) {
    const Node place{.kind = {},
                     .field = {},
                     .begin = splice.begin,
                     .end = splice.begin + 1,
                     .parent = innermost_around(&tree_.root(), splice.begin)};
    bool is_in_loop = place.enclosing(Role::loop) != nullptr;
    std::string_view previous;
    for (const auto& [word, before, after] : words_in(splice.text)) {
      is_in_loop = is_in_loop || word == "for" || word == "while";
      if (word == "continue" && !is_in_loop) return false;
      const bool follows_a_type = before == ' ' && !is_among(previous, {"return", "else"});
      previous = word;
      if (follows_a_type || (contains(">&]", {&before, 1}) && contains("=:", {&after, 1})))
        declared.insert(word);
      if (before != '.' && !declared.contains(word) &&
          is_out_of_reach(word, after == '(', splice, place))
        return false;
    }
  }
  return true;
}

}  // namespace bestplay
