#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "explain/edits/edit.hpp"

namespace bestplay {

/// False for an edit that changes what the compiler must know, such as a global's type or size.
bool can_be_switched(const SyntaxTree& tree, const Edit& edit);

/// One program in C, C++ or Java that holds many edits, and runs the one that `bestplay_edit`
/// names. `bestplay_site` says where that is, so that every other place costs one comparison.
class SwitchedProgram {
 public:
  explicit SwitchedProgram(const SyntaxTree& tree) : tree_(tree) {}

  /// Returns the number of the edit's site: the place in the program that chooses it.
  int add(int number, const Edit& edit);
  [[nodiscard]] std::string text() const;

 private:
  struct Choice {
    int edit;
    std::string code;
  };
  struct Site {
    int number = 0;
    std::vector<Choice> instead{};
    std::vector<Choice> before{};
    std::vector<Choice> after{};
    /// The edits of several places whose first site is another one.
    std::vector<int> from_other_sites{};
  };

  [[nodiscard]] static std::string with_choices(const Node& node, const Site& site,
                                                const std::string& original);

  const SyntaxTree& tree_;
  std::map<const Node*, Site> sites_;
};

/// The edits whose code stands on those lines of a switched program's text.
std::set<int> edits_on_lines(const std::string& text, const std::set<int>& lines);

}  // namespace bestplay
