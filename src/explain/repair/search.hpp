#pragma once

#include <vector>

#include "explain/edits/changes.hpp"
#include "judge/trial_runner.hpp"

namespace bestplay {

/// Where an edit is, in the user's source.
struct Spot {
  Fault fault;
  std::size_t begin;
  std::size_t end;
};

/// Edits after which the program passed every test, and of which none could be left out.
struct Repair {
  std::vector<Spot> spots;
  std::string source;
  long long tests_passed = 0;
};

struct RepairResult {
  std::vector<Repair> repairs{};  ///< The likeliest first.
  long long edits_tried = 0;
  bool ran_out_of_time = false;
  bool is_slow_when_mended = false;  ///< An edit was refuted by nothing but the time limit.
  bool has_untested_edit = false;    ///< Time ran out while an edit had passed every test so far.
};

struct RepairRequest {
  const Trial& failure;
  Clues clues;
  std::uint64_t seed;
  Deadline deadline;
};

/// The course of the search depends on the seed alone. Time decides only where it stops.
RepairResult search_for_repairs(const TrialRunner& trials, const SyntaxTree& tree,
                                RepairRequest request);

}  // namespace bestplay
