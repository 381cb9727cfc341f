#pragma once

#include <string>
#include <vector>

#include "kit/problem.hpp"

// A problem's suite.txt. Each line is "INPUT | purpose", where a long input is given as "seed N" or
// "landmark N"; or it is "harmless | ID" or "unseen | ID".
namespace bestplay {

struct Suite {
  /// The most revealing first.
  std::vector<Test> tests;
  /// Ids of mistakes that change the answer of no input at all.
  std::vector<std::string> harmless;
  /// Ids of mistakes that changed no answer in a search that could not try every input.
  std::vector<std::string> unseen;

  [[nodiscard]] std::vector<std::string> inputs() const;
};

Suite suite_of(const Problem& problem);

/// The input that "seed N" stands for.
std::string seeded_input(const Problem& problem, long long seed);

}  // namespace bestplay
