#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "explain/edits/edit.hpp"

// Where in a C, C++ or Java program a switch can choose between an edit and the original.
namespace bestplay {

struct EditSite {
  enum class Kind : std::uint8_t {
    number,     ///< The switch is added to the number, so any value costs no code.
    test,       ///< A condition, or a part of one.
    value,      ///< A variable's first value, or an entry of a table.
    statement,  ///< Or a block.
    before,     ///< A new statement goes before the node.
    after,
    fixed,  ///< No switch can stand here, as in a type. Such an edit needs a copy of the program.
  };
  const Node* node;
  Kind kind;

  [[nodiscard]] bool replaces_its_node() const {
    return kind != Kind::before && kind != Kind::after;
  }
  /// Whether a choice here takes the other site out of the program.
  [[nodiscard]] bool hides(const EditSite& other) const;

  friend bool operator==(const EditSite&, const EditSite&) = default;
  /// In the order of the text, so that nothing depends on where a node lies in memory.
  friend bool operator<(const EditSite& one, const EditSite& other);
};

/// The part of an edit that belongs to one site.
struct Piece {
  EditSite site;
  std::string code{};
  std::string test{};  ///< If not empty, `code` reads this test's outcome from `bestplayTest`.
  int added = 0;       ///< To a number.
};

/// What compiling it costs: its characters, without the white space.
std::size_t size_of_code(std::string_view code);

/// False if two of the edits need one site, or a site of one hides a site of another.
bool can_be_on_together(const std::vector<const std::vector<Piece>*>& edits);

/// Cuts the edits of one program into pieces.
class Pieces {
 public:
  explicit Pieces(const SyntaxTree& tree);

  /// Empty if the edit cannot be built with others.
  const std::vector<Piece>& of(const Edit& edit);

 private:
  [[nodiscard]] std::vector<Piece> cut(const Edit& edit) const;
  [[nodiscard]] EditSite site_of(const Splice& splice) const;

  const SyntaxTree& tree_;
  std::map<std::size_t, const Node*> statements_by_begin_;
  std::map<std::size_t, const Node*> statements_by_end_;
  std::map<const Edit*, std::vector<Piece>> known_;
};

/// Whether the compiler must know the node's value: as an array's size or a `case`, or as a named
/// constant that is used for one.
bool is_needed_by_compiler(const Node& node);

}  // namespace bestplay
