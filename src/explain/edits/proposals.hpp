#pragma once

#include <optional>
#include <set>
#include <vector>

#include "explain/edits/edit.hpp"
#include "explain/syntax/variables.hpp"

namespace bestplay {

/// Gathers the edits of one program.
class Proposals {
 public:
  explicit Proposals(const SyntaxTree& its_tree) : tree(its_tree), variables(its_tree) {}

  /// `shown` is what the user is pointed to: of a loop or a branch, only its head.
  void add(Fault fault, double likelihood, const Node& shown, std::vector<Splice> splices);
  void replace(Fault fault, double likelihood, const Node& node, std::string_view code);
  void exchange(Fault fault, double likelihood, const Node& first, const Node& second);
  void insert_before(Fault fault, double likelihood, const Node& statement, std::string_view code);
  /// Does nothing after a jump.
  void insert_after(Fault fault, double likelihood, const Node& statement, std::string_view code);
  /// Inserts before the statement, and after it too if it is the last of its block.
  void insert_around(double likelihood, const Node& statement, std::string_view code);

  [[nodiscard]] std::vector<const Node*> all(Role role) const { return tree.root().all(role); }
  /// The statements that run: in C and Java, the ones inside functions.
  [[nodiscard]] std::vector<const Node*> statements() const;

  const SyntaxTree& tree;
  const Variables variables;
  std::vector<Edit> edits;
};

// The kinds of edit. Each is defined in the file of its own name.
void propose_operators(Proposals& proposals);
void propose_constants(Proposals& proposals);
void propose_names(Proposals& proposals);
void propose_expressions(Proposals& proposals);
void propose_flow(Proposals& proposals);
void propose_missing_statements(Proposals& proposals);
void propose_marks(Proposals& proposals);
void propose_guards(Proposals& proposals);
void propose_repeats(Proposals& proposals);  ///< Repeats the edits proposed so far.
// In propose_traps.cpp. A language's `Grammar` names one of these.
void propose_c_traps(Proposals& proposals);
void propose_cpp_traps(Proposals& proposals);
void propose_java_traps(Proposals& proposals);
void propose_python_traps(Proposals& proposals);

/// What is known of a failure before any edit is tried.
struct Clues {
  std::vector<int> lines{};  ///< Of a crash, a hang, a sanitizer's report or a warning.
  std::string rule{};        ///< The English words on the mistake that was named.
  bool leaves_an_array = false;
  std::optional<Fault> fault{};  ///< Of another slip in the same program.
};

/// Every edit that gives a different program, the likeliest first.
std::vector<Edit> edits_of(const SyntaxTree& tree, const Clues& clues);

/// The operator of a binary expression or an assignment; empty for anything else.
std::string_view operator_of(const Node& node);
bool is_comparison(const Node& node);
bool is_connective(const Node& node);  ///< "and" or "or".
/// The value of a whole number that is written out, with its sign if it has one.
std::optional<long long> value_of(const Node& node);
bool is_literal(const Node& node);
/// A number, a character, or a name such as WALL.
bool is_constant(const Node& node);
std::string_view truth_of(const SyntaxTree& tree, bool truth);
/// False for the `grid[r]` of `grid[r][c]`.
bool is_whole_cell(const Node& index);
/// Whether the value is passed, returned, assigned or put in a table.
bool is_handed_on(const Node& node);
/// Whether any of the nodes lies inside `code`.
bool has_any(const Node& code, const std::vector<const Node*>& nodes);
/// The constants that a variable, or a cell of it, is compared with or given.
std::set<std::string_view> values_met(const Variable& variable);
/// Whether the code reads the input or prints.
bool does_input_or_output(const Node& code);

}  // namespace bestplay
