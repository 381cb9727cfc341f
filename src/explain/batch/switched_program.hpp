#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "explain/batch/pieces.hpp"

namespace bestplay {

/// One program in C, C++ or Java that holds many edits. Each site asks its own entry of the host's
/// array `bestplayOn` what to run, so edits at different sites can be made together. Every loop and
/// function calls `bestplayStep`.
class SwitchedProgram {
 public:
  explicit SwitchedProgram(const SyntaxTree& tree) : tree_(tree) {}

  /// About how many characters the pieces would add. Code that a site already has costs nothing.
  [[nodiscard]] std::size_t cost_of(const std::vector<Piece>& pieces) const;
  /// The pieces must outlive this object.
  void add(const Edit& edit, const std::vector<Piece>& pieces);
  void remove(const Edit& edit);

  /// False also where one of the edits hides another.
  [[nodiscard]] bool holds(const EditSet& edits) const;
  /// For a set that it holds: each entry of `bestplayOn` that is not 0, and then its value.
  [[nodiscard]] std::string settings_for(const EditSet& edits) const;

  /// `adapt` makes the changes that the language's host needs.
  [[nodiscard]] std::string text(const Rewrite& adapt) const;
  /// The edits whose code stands on those lines of that text, or else last before them.
  [[nodiscard]] EditSet edits_on_lines(const std::string& text, const std::set<int>& lines) const;

 private:
  struct Choice {
    int number;  ///< Among those of its site, from 1.
    int mark;    ///< Its place in `users_`.
  };
  /// A site has two entries of `bestplayOn`: one chooses its code, and the next its test.
  struct Switch {
    int entry;
    int mark;
    std::map<std::string, Choice> codes{};
    std::map<std::string, Choice> tests{};
  };

  int new_mark();
  [[nodiscard]] std::vector<std::pair<std::string, Choice>> in_use(
      const std::map<std::string, Choice>& choices) const;
  [[nodiscard]] std::string test_chosen(const Switch& at) const;
  [[nodiscard]] std::string statement_chosen(const Switch& at, const Rewrite& hosted) const;
  [[nodiscard]] std::string with_switch(const EditSite& site, const Switch& at,
                                        const std::string& original, const Rewrite& hosted) const;

  const SyntaxTree& tree_;
  std::map<EditSite, Switch> switches_;
  std::map<const Edit*, const std::vector<Piece>*> pieces_;
  /// For each mark in the text, the edits that need the code after it.
  std::vector<EditSet> users_;
};

}  // namespace bestplay
