#pragma once

#include <optional>
#include <string>

#include "explain/syntax/syntax_tree.hpp"

// Finds the loop in which a program hangs, by counting every loop's rounds.
namespace bestplay {

/// The program, made to tell on standard error when a loop's rounds double, and when it ends.
std::string with_counted_loops(const SyntaxTree& tree);

struct EndlessLoop {
  int line = 0;
  long long rounds = 0;  ///< At least.
};

/// From what that program told before it was stopped: the loop that had run most and not ended.
std::optional<EndlessLoop> endless_loop_in(const std::string& errors);

}  // namespace bestplay
