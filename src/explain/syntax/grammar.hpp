#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>

struct TSLanguage;
struct TSTree;

// All that explain/ knows of one language. Each language's file in languages/ fills it in.
namespace bestplay {

class Proposals;
class SyntaxTree;
struct Variable;

/// What a node does, under one name for every language.
enum class Role : std::uint8_t {
  other,
  function,
  block,  ///< A list of statements: also the statements of a `case`, and a Python file.
  loop,
  branch,
  jump,  ///< break, continue or return.
  declaration,
  action,  ///< An expression that is a statement.
  assignment,
  update,  ///< ++ or --.
  binary,
  unary,
  group,  ///< Parentheses.
  index,
  call,
  arguments,
  member,
  table,
  name,
  number,
  truth,
  character,  ///< In Python, a string of one character.
};

/// How new code is written. The defaults are those of C++.
struct Spelling {
  std::string_view statement_end = ";";
  std::string_view comment = "//";
  std::string_view negation = "!";
  std::string_view both = "&&";
  std::string_view either = "||";
  std::string_view else_if = "else if";
  std::string_view truth = "true";
  std::string_view falsehood = "false";
  std::string_view increment = "++";
  std::string_view decrement = "--";
  std::string_view math{};  ///< Stands before abs, min and max.
  std::string_view length = "(int){}.size()";
  bool knows_length_of_arrays = false;     ///< Otherwise `length` is only for containers.
  std::string_view is_empty = ".empty()";  ///< Left empty where a container is itself a test.
  std::string_view any_type = "auto ";     ///< Declares a variable that holds a saved value.
  std::string_view wide_integer = "long long";
  std::string_view zeroed = " = {}";  ///< Follows the declarator of a local array or container.
  // Two statements, each with a place for its operand.
  std::string_view sorting = "sort({0}.begin(), {0}.end());";
  std::string_view printing = "puts(\"{}\");";
  bool has_truth_words = true;  ///< C has 1 and 0, unless the program includes a header.
  bool has_min_and_max = true;
};

/// The code that defines bestplayAt and bestplayKey for explain/cost/profile.hpp.
struct Profiler {
  std::string_view prologue{};
  std::string_view epilogue{};
  std::string_view qualifier{};  ///< Stands before those two names in a call.

  [[nodiscard]] bool exists() const { return !prologue.empty() || !epilogue.empty(); }
};

/// The code that records values (explain/watch/notes.hpp). The defaults are those of C++.
struct NoteSpelling {
  std::string_view visit = "if ({}) {{ {} }}";  ///< A test, and the values to record if it holds.
  std::string_view value = "bestplayNote({}); ";
  std::string_view unsafe_value = value;  ///< For one whose reading may fail, as a cell's does.
  /// For a container: its number, the most items of a list, and its name.
  std::string_view state = "bestplayState({}, {}, {}); ";
  bool survives_bad_index = false;
  bool may_read_unset_local = true;  ///< Otherwise that does not compile.
};

/// Statements that copy an array or a container into a new variable, and back. Empty if there are
/// none for its type.
struct Copying {
  std::string save{};
  std::string restore{};
};

struct Grammar {
  const TSLanguage* language;
  /// By the kind of node, apart from the kinds that all tree-sitter grammars name alike.
  std::map<std::string_view, Role> roles;
  bool has_braces = true;        ///< Otherwise indentation makes a block.
  bool has_declarations = true;  ///< Otherwise an assignment makes a variable of its function.
  Spelling spelling{};
  /// An expression that empties a container, or fills an array with `zero`.
  std::string (*clearing)(const SyntaxTree&, const Variable&, std::string_view zero);
  Copying (*copying)(const Variable&, const std::string& name_of_copy);
  void (*propose_traps)(Proposals&);
  Profiler profiler;
  NoteSpelling notes{};
  // What runs cost in the host, on a usual machine. The search plans by these and not by a clock.
  double steps_a_second = 1.5e8;
  double seconds_to_start_a_run = 3e-5;

  /// Any text gives a tree, with error nodes where it does not parse. In syntax_tree.cpp.
  [[nodiscard]] std::unique_ptr<TSTree, void (*)(TSTree*)> parse(std::string_view source) const;
};

}  // namespace bestplay
