#pragma once

#include <vector>

#include "explain/edits/proposals.hpp"
#include "judge/judging.hpp"

namespace bestplay {

/// Where an edit is, in the user's source.
struct Spot {
  Fault fault;
  std::size_t begin;
  std::size_t end;
};

/// One edit, or two together, after which the program passed every test.
struct Repair {
  std::vector<Spot> spots;
  std::string source;
  long long tests_passed = 0;
};

/// The likeliest first. Notes in the report how many edits were tried, and whether time ran out.
std::vector<Repair> search_for_repairs(Judging& judging, const SyntaxTree& tree, const Clues& clues,
                                       Deadline deadline);

}  // namespace bestplay
