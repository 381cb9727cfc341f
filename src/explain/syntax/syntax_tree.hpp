#pragma once

#include <cstdint>
#include <deque>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

// A program as tree-sitter parses it, with one name for what the four languages share.
namespace bestplay {

enum class Dialect : std::uint8_t { c, cpp, java, python };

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

using Kinds = std::initializer_list<std::string_view>;

bool is_among(std::string_view word, Kinds words);

/// Comments are left out.
struct Node {
  std::string_view kind;   ///< The grammar's own name for it.
  std::string_view field;  ///< What it is to its parent, such as "condition".
  Role role = Role::other;
  bool is_named = false;  ///< False for a keyword or punctuation.
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string_view text{};
  const Node* parent = nullptr;
  std::vector<const Node*> children{};
  std::vector<const Node*> parts{};  ///< The named children.

  [[nodiscard]] bool is(Kinds kinds) const { return is_among(kind, kinds); }
  /// Null if there is none, as with the others.
  [[nodiscard]] const Node* child(std::string_view its_field) const;
  [[nodiscard]] const Node* enclosing(Role its_role) const;
  /// Among its parent's parts.
  [[nodiscard]] const Node* neighbour(int step) const;
  [[nodiscard]] bool holds(const Node& inner) const {
    return begin <= inner.begin && inner.end <= end;
  }
  /// Itself and all below it that have the role, in the order of the text.
  [[nodiscard]] std::vector<const Node*> all(Role its_role) const;

  /// One of a block, or the whole body of a loop or a branch.
  [[nodiscard]] bool is_statement() const;
  /// The innermost that it is part of, or itself.
  [[nodiscard]] const Node* statement() const;
  /// Without the parentheses around it.
  [[nodiscard]] const Node& bare() const;
  /// Of a branch or a loop, without the parentheses that belong to the statement.
  [[nodiscard]] const Node* condition() const;
  /// What a loop or a function runs, or a branch if its condition holds.
  [[nodiscard]] const Node* body() const;
  /// Of an index: what stands in the brackets.
  [[nodiscard]] const Node& subscript() const;
  /// Of a call or a function: its own name, without its object.
  [[nodiscard]] const Node* title() const;
  /// Of a call: what stands before the dot.
  [[nodiscard]] const Node* object() const;
};

class SyntaxTree {
 public:
  SyntaxTree(Dialect dialect, std::string source);
  SyntaxTree(const SyntaxTree&) = delete;
  SyntaxTree& operator=(const SyntaxTree&) = delete;
  ~SyntaxTree() = default;

  [[nodiscard]] Dialect dialect() const { return dialect_; }
  [[nodiscard]] bool is_python() const { return dialect_ == Dialect::python; }
  [[nodiscard]] bool is_java() const { return dialect_ == Dialect::java; }
  [[nodiscard]] const std::string& source() const { return source_; }
  [[nodiscard]] const Node& root() const { return nodes_.front(); }
  /// In the order of the text, a parent before its children.
  [[nodiscard]] const std::deque<Node>& nodes() const { return nodes_; }

  /// Whichever of the two spellings is this language's.
  [[nodiscard]] std::string_view spell(std::string_view braced, std::string_view python) const {
    return is_python() ? python : braced;
  }

 private:
  Dialect dialect_;
  std::string source_;
  std::deque<Node> nodes_;
};

/// Counted from 1.
int line_at(std::string_view source, std::size_t offset);

}  // namespace bestplay
