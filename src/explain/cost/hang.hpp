#pragma once

#include <optional>
#include <string>

#include "explain/syntax/syntax_tree.hpp"

// Finds the loop in which a program hangs, by counting every loop's rounds.
namespace bestplay {

/// The program with counters added, which report on standard error whenever a loop's count of
/// rounds doubles, and when that loop ends.
std::string with_counted_loops(const SyntaxTree& tree);

struct EndlessLoop {
  int line = 0;
  long long rounds = 0;  ///< At least.
};

/// Reads those reports, and finds the loop that ran most rounds and never ended.
std::optional<EndlessLoop> endless_loop_in(const std::string& errors);

}  // namespace bestplay
