#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "explain/syntax/variables.hpp"

// Finds the code that was written once for each direction, axis or marble: statements and blocks
// that differ only in their names, numbers and signs.
namespace bestplay {

/// How one piece of code says what its twin says.
struct Translation {
  std::map<std::string_view, std::string_view> names{};  ///< Only those that differ.
  bool is_mirrored = false;  ///< It has minus for plus, or less for greater.

  /// Names that the twins lack follow the pattern of those that they have: ny for nx, if y is for
  /// x.
  [[nodiscard]] std::string of(std::string_view code, const Variables& variables,
                               const Node& place) const;
};

/// The code with minus for plus, less for greater, and the other way round.
std::string mirrored(std::string_view code);

struct Twin {
  const Node* statement;
  std::shared_ptr<const Translation> translation;
  /// From 0 to 1. Above a half, the blocks around the two are twins as well.
  double closeness;
};

/// A statement that one block has, and that its twin lacks or has in another form.
struct OddStatement {
  const Node* model;   ///< In the one block.
  const Node* before;  ///< In the twin: the statement before which the model's would stand,
  const Node* after;   ///< or else the one after which.
  bool replaces;       ///< Whether `before` stands in the model's place.
  std::shared_ptr<const Translation> translation;
};

class Twins {
 public:
  explicit Twins(const SyntaxTree& tree);

  /// The statements whose heads have the same form, the closest first.
  [[nodiscard]] const std::vector<Twin>& of(const Node& statement) const;
  [[nodiscard]] const std::vector<OddStatement>& odd_statements() const { return odd_; }

 private:
  std::map<const Node*, std::vector<Twin>> twins_;
  std::vector<OddStatement> odd_;
};

/// The code as it would be for the other axis or the other marble, in each way that `names` allow.
std::set<std::string> twin_forms_of(const Node& code, const std::set<std::string_view>& names);

/// The tokens of a statement, without those of the statements inside it.
std::vector<const Node*> head_of(const Node& statement);

}  // namespace bestplay
