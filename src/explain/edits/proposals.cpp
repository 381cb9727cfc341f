#include "explain/edits/proposals.hpp"

#include <algorithm>
#include <cctype>
#include <unordered_set>

namespace bestplay {
namespace {

std::string without_spaces(std::string_view code) {
  std::string kept(code);
  std::erase_if(kept, [](unsigned char letter) { return std::isspace(letter) != 0; });
  return kept;
}

// The factors by which the evidence changes the likelihood that an edit was proposed with.
constexpr double if_new_code_occurs_elsewhere = 1.3;
constexpr double if_old_code_occurs_elsewhere = 1.2;  // This one divides.
constexpr double if_kind_of_fault_is_hinted = 2;
constexpr double if_rule_names_the_number = 3;
constexpr double if_it_could_mend_a_bad_index = 3;
constexpr double on_the_line_of_a_clue = 4;
constexpr double near_the_line_of_a_clue = 2;
constexpr int lines_that_are_near = 4;

/// People repeat themselves, so a slip is often the odd one out: `j < n` among several `j < m`.
class Habits {
 public:
  explicit Habits(const SyntaxTree& tree) {
    for (const Node& node : tree.nodes()) {
      if (!node.children.empty()) continue;
      leaves_.push_back(&node);
      code_ += without_spaces(node.text);
    }
  }

  /// Above 1 if the program reads more like the rest of itself with the splice than without.
  [[nodiscard]] double gain(const Splice& splice) const {
    const auto first = std::ranges::lower_bound(leaves_, splice.begin, {}, &Node::begin);
    const auto last = std::ranges::lower_bound(leaves_, splice.end, {}, &Node::begin);
    if (first - leaves_.begin() < 2 || leaves_.end() - last < 2) return 1;
    const std::string old = text_of(first, last);
    const std::string fresh = without_spaces(splice.text);
    double gain = 1;
    for (int before = 0; before <= 2; ++before) {
      const std::string head = text_of(first - before, first);
      const std::string tail = text_of(last, last + 2 - before);
      if (occurrences(fmt::format("{}{}{}", head, fresh, tail)) > 0)
        gain *= if_new_code_occurs_elsewhere;
      if (occurrences(fmt::format("{}{}{}", head, old, tail)) > 1)
        gain /= if_old_code_occurs_elsewhere;
    }
    return gain;
  }

 private:
  using Leaf = std::vector<const Node*>::const_iterator;

  static std::string text_of(Leaf first, Leaf last) {
    std::string joined;
    for (; first < last; ++first) joined += without_spaces((*first)->text);
    return joined;
  }

  /// Counts no further than 2.
  [[nodiscard]] int occurrences(const std::string& part) const {
    const std::size_t first = code_.find(part);
    if (first == std::string::npos) return 0;
    return code_.find(part, first + 1) == std::string::npos ? 1 : 2;
  }

  std::vector<const Node*> leaves_;
  std::string code_;
};

bool mentions_number(std::string_view words, std::string_view code) {
  const bool is_number = code.size() > 1 && code.find_first_not_of("0123456789") == code.npos;
  return is_number && contains(words, code);
}

double weight_of_clues(const SyntaxTree& tree, const Edit& edit, const Clues& clues) {
  const bool is_hinted = is_hinted_by(edit.fault, clues.rule) || edit.fault == clues.fault;
  double weight = is_hinted ? if_kind_of_fault_is_hinted : 1;
  const Splice& splice = edit.splices.front();
  if (mentions_number(clues.rule, splice.text) ||
      (splice.site != nullptr && mentions_number(clues.rule, splice.site->text)))
    weight *= if_rule_names_the_number;
  if (clues.leaves_an_array &&
      (edit.fault == Fault::small_array || edit.fault == Fault::missing_guard))
    weight *= if_it_could_mend_a_bad_index;
  const int line = line_at(tree.source(), edit.begin);
  double nearness = 1;
  for (const int clue : clues.lines) {
    if (std::abs(clue - line) > lines_that_are_near) continue;
    nearness = std::max(nearness, clue == line ? on_the_line_of_a_clue : near_the_line_of_a_clue);
  }
  return weight * nearness;
}

}  // namespace

void Proposals::add(Fault fault, double likelihood, const Node& shown,
                    std::vector<Splice> splices) {
  const bool has_head = shown.role == Role::loop || shown.role == Role::branch ||
                        shown.role == Role::function || shown.role == Role::block ||
                        shown.kind.starts_with("switch");
  edits.push_back(
      {fault, likelihood, std::move(splices), shown.begin, has_head ? shown.begin + 1 : shown.end});
}

void Proposals::replace(Fault fault, double likelihood, const Node& node, std::string_view code) {
  add(fault, likelihood, node, {replacing(node, code)});
}

void Proposals::exchange(Fault fault, double likelihood, const Node& first, const Node& second) {
  add(fault, likelihood, first, {replacing(first, second.text), replacing(second, first.text)});
  edits.back().end = std::max(edits.back().end, second.end);
}

void Proposals::insert_before(Fault fault, double likelihood, const Node& statement,
                              std::string_view code) {
  add(fault, likelihood, statement, {inserting_before(tree, statement, code)});
}

void Proposals::insert_after(Fault fault, double likelihood, const Node& statement,
                             std::string_view code) {
  if (statement.role == Role::jump) return;
  add(fault, likelihood, statement, {inserting_after(tree, statement, code)});
  edits.back().begin = statement.end - 1;
  edits.back().end = statement.end;
}

void Proposals::insert_around(double likelihood, const Node& statement, std::string_view code) {
  insert_before(Fault::missing_statement, likelihood, statement, code);
  if (statement.neighbour(1) == nullptr || statement.parent->role != Role::block)
    insert_after(Fault::missing_statement, likelihood, statement, code);
}

std::vector<const Node*> Proposals::statements() const {
  std::vector<const Node*> found;
  for (const Node& node : tree.nodes()) {
    if (node.is_statement() && !node.children.empty() && !node.kind.starts_with("import") &&
        !node.kind.starts_with("preproc") &&
        !node.is({"class_definition", "global_statement", "nonlocal_statement"}))
      found.push_back(&node);
  }
  return found;
}

std::vector<Edit> edits_of(const SyntaxTree& tree, const Clues& clues) {
  constexpr std::size_t most = 20'000;
  Proposals proposals(tree);
  for (const auto propose :
       {propose_operators, propose_constants, propose_names, propose_expressions, propose_flow,
        propose_missing_statements, propose_marks, propose_guards, tree.grammar().propose_traps,
        propose_repeats})
    propose(proposals);
  std::vector<Edit>& edits = proposals.edits;
  const auto keep_likeliest = [&](std::size_t count) {
    std::ranges::sort(edits, {}, [](const Edit& edit) {
      return std::tuple(-edit.likelihood, edit.begin, std::string_view(edit.splices.front().text));
    });
    edits.resize(std::min(edits.size(), count));
  };
  keep_likeliest(2 * most);
  const Habits habits(tree);
  for (Edit& edit : edits) {
    edit.likelihood *= weight_of_clues(tree, edit, clues);
    const Splice& only = edit.splices.front();
    if (edit.splices.size() == 1 && only.site != nullptr && !only.site->is_statement())
      edit.likelihood *= habits.gain(only);
  }
  keep_likeliest(most);
  const std::hash<std::string> hash;
  std::unordered_set<std::size_t> programs{hash(tree.source())};
  std::erase_if(edits, [&](const Edit& edit) {
    const Splice& first = edit.splices.front();
    const bool doubles_a_minus =
        first.text.starts_with('-') && first.begin > 0 && tree.source()[first.begin - 1] == '-';
    return doubles_a_minus || !programs.insert(hash(spliced(tree.source(), edit.splices))).second;
  });
  return std::move(edits);
}

std::string_view operator_of(const Node& node) {
  const bool has_one = node.role == Role::binary || node.role == Role::assignment;
  return has_one && node.children.size() >= 3 ? node.children[1]->text : "";
}

bool is_comparison(const Node& node) {
  return is_among(operator_of(node), {"<", "<=", ">", ">=", "==", "!="});
}

bool is_connective(const Node& node) {
  return is_among(operator_of(node), {"&&", "||", "and", "or"});
}

std::optional<long long> value_of(const Node& node) {
  if (node.role != Role::number && node.role != Role::unary && node.kind != "preproc_arg")
    return std::nullopt;
  return parse_number<int>(node.text);  // An int is small enough to calculate with.
}

std::set<std::string_view> values_met(const Variable& variable) {
  std::set<std::string_view> values;
  for (const Node* use : variable.uses) {
    const Node* whole = use;
    while (whole->parent->role == Role::index && whole == whole->parent->parts.front())
      whole = whole->parent;
    const Node& other = *whole->parent->parts.back();
    const bool relates = is_comparison(*whole->parent) || operator_of(*whole->parent) == "=";
    if (relates && &other != whole && is_constant(other)) values.insert(other.text);
  }
  return values;
}

bool has_any(const Node& code, const std::vector<const Node*>& nodes) {
  return std::ranges::any_of(nodes, [&](const Node* node) { return code.holds(*node); });
}

bool is_literal(const Node& node) {
  return value_of(node) || node.role == Role::truth || node.role == Role::character;
}

bool is_constant(const Node& node) {
  const bool is_in_capitals = node.role == Role::name && node.text.size() > 2 &&
                              std::ranges::none_of(node.text, [](unsigned char letter) {
                                return std::islower(letter) != 0;
                              });
  return value_of(node) || node.role == Role::character || is_in_capitals;
}

std::string_view truth_of(const SyntaxTree& tree, bool truth) {
  const Spelling& spelling = tree.spelling();
  if (!spelling.has_truth_words) return truth ? "1" : "0";
  return truth ? spelling.truth : spelling.falsehood;
}

bool is_whole_cell(const Node& index) {
  return index.parent->role != Role::index || &index != index.parent->parts.front();
}

bool is_handed_on(const Node& node) {
  const Node& above = *node.parent;
  return above.role == Role::arguments || above.role == Role::table || above.role == Role::jump ||
         (node.field == "right" && above.role == Role::assignment);
}

bool does_input_or_output(const Node& code) {
  return std::ranges::any_of(code.all(Role::name), [](const Node* name) {
    return is_among(name->text, {"cin", "cout", "scanf", "printf", "scanf_s", "input", "print",
                                 "println", "readline", "readLine", "nextInt", "nextToken", "stdin",
                                 "sync_with_stdio", "System"}) &&
           !contains(name->parent->text, "arraycopy");
  });
}

}  // namespace bestplay
