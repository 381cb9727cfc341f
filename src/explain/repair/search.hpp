#pragma once

#include <vector>

#include "explain/edits/proposals.hpp"
#include "judge/trial_runner.hpp"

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

struct RepairTime {
  double seconds;     ///< All that the search was given.
  Deadline deadline;  ///< When those are over.
  double overtime;    ///< For an edit that is being tested at the deadline.
};

struct RepairResult {
  std::vector<Repair> repairs{};  ///< The likeliest first.
  long long edits_tried = 0;
  bool ran_out_of_time = false;
  bool has_untested_edit = false;  ///< Time ran out while an edit had passed every test so far.
};

/// `trials` must have seen the program pass and fail, since edits are screened on those inputs.
RepairResult search_for_repairs(const TrialRunner& trials, Random& random, const Trial& failure,
                                const SyntaxTree& tree, const Clues& clues, RepairTime time);

}  // namespace bestplay
