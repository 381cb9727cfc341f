#pragma once

#include <map>
#include <set>
#include <string_view>

#include "explain/syntax/splice.hpp"
#include "explain/syntax/variables.hpp"

namespace bestplay {

/// Finds new code that names what is not there. g++ reports an unknown name only once in a
/// function, so the compiler would need a round for each such edit.
class ScopeCheck {
 public:
  ScopeCheck(const SyntaxTree& tree, const Variables& variables);

  /// False only where a variable or a function of the program is out of reach, or a loop is missing
  /// for a `continue`.
  [[nodiscard]] bool allows(const std::vector<Splice>& splices) const;

 private:
  [[nodiscard]] bool is_out_of_reach(std::string_view name, bool is_called, const Splice& splice,
                                     const Node& place) const;

  const SyntaxTree& tree_;
  const Variables& variables_;
  std::set<std::string_view> variable_names_;
  std::map<std::string_view, std::size_t> first_mention_of_function_;
};

}  // namespace bestplay
