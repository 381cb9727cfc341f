#include "explain/syntax/twins.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace bestplay {
namespace {

constexpr auto opposite_signs = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"++", "--"}, {"+=", "-="}, {"<=", ">="}, {"+", "-"}, {"<", ">"}, {"min", "max"}});

std::string_view opposite_sign(std::string_view token) {
  for (const auto& [one, other] : opposite_signs) {
    if (token == one || token == other) return token == one ? other : one;
  }
  return token;
}

/// Passes each word, and each run of signs, through `change`.
template <class Change>
std::string with_tokens_changed(std::string_view code, const Change& change) {
  const auto is_sign = [](char letter) { return contains("+-<>=", {&letter, 1}); };
  std::string changed;
  for (std::size_t begin = 0, end = 0; begin < code.size(); begin = end) {
    for (end = begin + 1;
         end < code.size() && ((is_word_letter(code[begin]) && is_word_letter(code[end])) ||
                               (is_sign(code[begin]) && is_sign(code[end])));)
      ++end;
    changed += change(code.substr(begin, end - begin));
  }
  return changed;
}

void gather_head(const Node& node, std::vector<const Node*>& tokens) {
  const bool is_one_value = node.children.empty() || node.role == Role::character ||
                            (node.role == Role::unary && parse_number<int>(node.text));
  if (is_one_value) return tokens.push_back(&node);
  for (const Node* child : node.children) {
    if (!child->is_statement() && child->role != Role::block && child->text != "else" &&
        !child->is({"else_clause", "elif_clause"}))
      gather_head(*child, tokens);
  }
}

bool is_a_value(const Node& token) {
  return token.role != Role::other || token.kind == "float";
}

/// What is left of a head without its names, numbers and signs.
std::string form_of(const std::vector<const Node*>& head) {
  std::string form;
  for (const Node* token : head) {
    const std::string_view text = token->text;
    form += is_a_value(*token)                                   ? "v"
            : is_among(text, {"<", "<=", ">", ">=", "==", "!="}) ? "<"
            : text == "elif"                                     ? "if"
                             : std::min(text, opposite_sign(text));
    form += ' ';
  }
  return form;
}

/// A statement, with those directly inside it.
struct StatementTree {
  const Node* statement;
  std::vector<const Node*> head;
  std::string form;
  std::vector<StatementTree> inner{};
  int size = 1;
};

/// An `else if` counts as the next statement, so that the arms of a chain are compared.
void gather_inner(const Node& node, std::vector<StatementTree>& inner,
                  std::vector<StatementTree>* chain) {
  for (const Node* part : node.parts) {
    const bool is_chained = part->role == Role::branch && chain != nullptr &&
                            (part->field == "alternative" || node.kind == "else_clause");
    if (!is_chained && !part->is_statement() && part->role != Role::function &&
        !part->is({"case_statement", "switch_block_statement_group"})) {
      gather_inner(*part, inner, part->kind == "else_clause" ? chain : nullptr);
      continue;
    }
    std::vector<StatementTree>& list = is_chained ? *chain : inner;
    std::vector<StatementTree> following;
    StatementTree nested{part, head_of(*part), {}};
    nested.form = form_of(nested.head);
    gather_inner(*part, nested.inner, &following);
    for (const StatementTree& one : nested.inner) nested.size += one.size;
    list.push_back(std::move(nested));
    std::ranges::move(following, std::back_inserter(list));
  }
}

void list_all(const std::vector<StatementTree>& trees, std::vector<const StatementTree*>& all) {
  for (const StatementTree& nested : trees) {
    all.push_back(&nested);
    list_all(nested.inner, all);
  }
}

/// Pairs the statements of two trees, in their order, so that as many heads as possible have the
/// same form.
class Matching {
 public:
  using Pair = std::pair<const StatementTree*, const StatementTree*>;

  int score(const StatementTree& one, const StatementTree& other) {
    if (one.statement->role != other.statement->role) return 0;
    const int own = one.form == other.form ? 1 : 0;
    if (one.inner.empty() || other.inner.empty()) return own;
    return own + table(one, other).front().front();
  }

  /// A null in a pair stands for a statement that its side lacks.
  std::vector<Pair> pairs(const StatementTree& one, const StatementTree& other) {
    const Table& best = table(one, other);
    std::vector<Pair> all;
    for (std::size_t left = 0, right = 0; left < one.inner.size() || right < other.inner.size();) {
      const bool has_left = left < one.inner.size();
      const bool has_right = right < other.inner.size();
      const int both = has_left && has_right ? score(one.inner[left], other.inner[right]) : 0;
      if (both > 0 && best[left][right] == both + best[left + 1][right + 1]) {
        all.emplace_back(&one.inner[left++], &other.inner[right++]);
      } else if (has_left && (!has_right || best[left][right] == best[left + 1][right])) {
        all.emplace_back(&one.inner[left++], nullptr);
      } else {
        all.emplace_back(nullptr, &other.inner[right++]);
      }
    }
    return all;
  }

 private:
  using Table = std::vector<std::vector<int>>;

  const Table& table(const StatementTree& one, const StatementTree& other) {
    if (const auto known = tables_.find({&one, &other}); known != tables_.end())
      return known->second;
    Table best(one.inner.size() + 1, std::vector<int>(other.inner.size() + 1));
    for (std::size_t left = one.inner.size(); left-- > 0;) {
      for (std::size_t right = other.inner.size(); right-- > 0;) {
        best[left][right] =
            std::max({best[left + 1][right], best[left][right + 1],
                      score(one.inner[left], other.inner[right]) + best[left + 1][right + 1]});
      }
    }
    return tables_[{&one, &other}] = std::move(best);
  }

  std::map<Pair, Table> tables_;
};

/// Each name is translated as it mostly is, so that one slip does not teach its own translation.
Translation translation_of(const std::vector<Matching::Pair>& pairs) {
  std::map<std::string_view, std::map<std::string_view, int>> votes;
  Translation translation;
  for (const auto& [one, other] : pairs) {
    for (std::size_t at = 0; one->form == other->form && at < one->head.size(); ++at) {
      const std::string_view mine = one->head[at]->text;
      const std::string_view theirs = other->head[at]->text;
      if (one->head[at]->role == Role::name) ++votes[mine][theirs];
      if (mine != theirs && opposite_sign(mine) == theirs) translation.is_mirrored = true;
    }
  }
  for (const auto& [name, others] : votes) {
    const auto& best =
        *std::ranges::max_element(others, {}, [](const auto& one) { return one.second; });
    if (best.first != name) translation.names.emplace(name, best.first);
  }
  return translation;
}

/// How much of the two heads is the same, or differs as twins' names do.
double likeness_of(const StatementTree& one, const StatementTree& other) {
  if (one.form != other.form) return 0;
  double sum = 0;
  int count = 0;
  for (std::size_t at = 0; at < one.head.size(); ++at) {
    const Node& mine = *one.head[at];
    if (!is_a_value(mine)) continue;
    ++count;
    sum += mine.text == other.head[at]->text ? 1
           : mine.role == Role::name         ? likeness(mine.text, other.head[at]->text)
                                             : 0.5;
  }
  return count == 0 ? 0.6 : sum / count;
}

bool are_nested(const StatementTree& one, const StatementTree& other) {
  return !one.inner.empty() && !other.inner.empty() &&
         (one.inner.back().statement->holds(*other.statement) ||
          other.inner.back().statement->holds(*one.statement));
}

void gather_pairs(Matching& matching, const Matching::Pair& pair,
                  std::vector<Matching::Pair>& all) {
  all.push_back(pair);
  for (const Matching::Pair& inner : matching.pairs(*pair.first, *pair.second)) {
    if (inner.first != nullptr && inner.second != nullptr) gather_pairs(matching, inner, all);
  }
}

void gather_odd(const std::vector<Matching::Pair>& pairs,
                const std::shared_ptr<const Translation>& translation,
                std::vector<OddStatement>& odd) {
  const Node* previous = nullptr;
  for (auto pair = pairs.begin(); pair != pairs.end(); ++pair) {
    const auto& [model, own] = *pair;
    if (own != nullptr) previous = own->statement;
    if (model == nullptr) continue;
    const auto next = std::find_if(pair, pairs.end(), [](const auto& one) { return one.second; });
    const Node* following = next == pairs.end() ? nullptr : next->second->statement;
    if (own == nullptr) odd.push_back({model->statement, following, previous, false, translation});
    if (following != nullptr && (own != nullptr || next->first == nullptr))
      odd.push_back({model->statement, following, nullptr, true, translation});
  }
}

}  // namespace

std::vector<const Node*> head_of(const Node& statement) {
  std::vector<const Node*> tokens;
  gather_head(statement, tokens);
  return tokens;
}

std::set<std::string> twin_forms_of(const Node& code, const std::set<std::string_view>& names) {
  // The twins of its names, by what tells each from its twin: "x y" for nx and ny.
  std::map<std::string, std::map<std::string_view, std::string_view>> by_difference;
  for (const Node* own : code.all(Role::name)) {
    for (const std::string_view other : names) {
      if (other != own->text && likeness(own->text, other) == 1)
        by_difference[difference_of(own->text, other)].emplace(own->text, other);
    }
  }
  std::set<std::string> forms;
  const auto add = [&](const std::map<std::string_view, std::string_view>& twins) {
    forms.insert(with_tokens_changed(code.text, [&](std::string_view token) {
      return twins.contains(token) ? twins.at(token) : token;
    }));
  };
  for (const auto& [difference, twins] : by_difference) {
    add(twins);
    // Rows and columns go with their bounds: y < m for x < n.
    for (auto both : by_difference) {
      both.second.insert(twins.begin(), twins.end());
      if (both.first < difference) add(both.second);
    }
  }
  return forms;
}

std::string mirrored(std::string_view code) {
  return with_tokens_changed(code, opposite_sign);
}

std::string Translation::of(std::string_view code, const Variables& variables,
                            const Node& place) const {
  return with_tokens_changed(code, [&](std::string_view token) {
    if (const auto known = names.find(token); known != names.end())
      return std::string(known->second);
    if (!is_word_letter(token.front())) return std::string(token);
    for (const auto& [from, to] : names) {
      const auto [mine, theirs] = std::ranges::mismatch(from, to);
      const std::size_t at = from.size() == to.size() ? token.rfind(*mine) : token.npos;
      if (at == token.npos || likeness(from, to) < 1) continue;
      std::string guess(token);
      guess[at] = *theirs;
      if (likeness(token, guess) == 1 && variables.find(guess, place) != nullptr) return guess;
    }
    return std::string(token);
  });
}

Twins::Twins(const SyntaxTree& tree) {
  constexpr double least_share_matched = 0.6;
  constexpr double least_likeness = 0.55;
  constexpr std::size_t most_statements = 600;  // Every two are compared.
  std::vector<StatementTree> top;
  gather_inner(tree.root(), top, nullptr);
  std::vector<const StatementTree*> all;
  list_all(top, all);
  all.resize(std::min(all.size(), most_statements));

  Matching matching;
  std::set<Matching::Pair> paired;
  const auto add = [&](const Matching::Pair& pair, const auto& translation, double closeness) {
    if (pair.first->form == pair.second->form && paired.insert(pair).second)
      twins_[pair.first->statement].push_back({pair.second->statement, translation, closeness});
  };
  // An outer statement comes before those inside it, so the largest twins give the translation.
  for (const StatementTree* one : all) {
    for (const StatementTree* other : all) {
      if (one == other || paired.contains({one, other})) continue;
      const int matched = matching.score(*one, *other);
      const double share = static_cast<double>(matched) / std::max(one->size, other->size);
      if (matched >= 2 && share >= least_share_matched && !are_nested(*one, *other)) {
        std::vector<Matching::Pair> pairs;
        gather_pairs(matching, {one, other}, pairs);
        const auto translation = std::make_shared<const Translation>(translation_of(pairs));
        for (const Matching::Pair& pair : pairs) {
          if (!paired.contains(pair))
            gather_odd(matching.pairs(*pair.first, *pair.second), translation, odd_);
          add(pair, translation, 0.5 + share * matched / (2.0 * (matched + 1)));
        }
      } else if (likeness_of(*one, *other) >= least_likeness) {
        add({one, other}, std::make_shared<const Translation>(translation_of({{one, other}})),
            likeness_of(*one, *other) / 2);
      }
    }
  }
  for (auto& [statement, twins] : twins_)
    std::ranges::stable_sort(twins, std::greater(), &Twin::closeness);
}

const std::vector<Twin>& Twins::of(const Node& statement) const {
  static const std::vector<Twin> none;
  const auto found = twins_.find(&statement);
  return found == twins_.end() ? none : found->second;
}

}  // namespace bestplay
