#pragma once

#include <map>
#include <string>
#include <vector>

#include "counted_program.hpp"
#include "kit/problem.hpp"
#include "mutate.hpp"

namespace bestplay::worst_cases {

/// An input with what it costs each program.
struct Measured {
  std::string recipe;
  std::vector<Cost> costs;
};

/// Climbs towards the heaviest input of each program in turn. What is found for one is tried on
/// all, since a slow program can afford few tries of its own.
class Search {
 public:
  Search(const Problem& problem, Counter& counter, std::vector<CountedProgram> programs);

  /// Also makes the input a start for the climbs that it is heavy for. A program that has reached
  /// `most_blocks` is run no more, and costs 0.
  Measured measure(const std::string& recipe);
  /// Returns the best of each climb, after spending about this much CPU time.
  std::vector<Measured> climb(double seconds);

 private:
  struct Tried {
    Candidate candidate;
    Cost cost;
  };

  struct Climb {
    CountedProgram program;
    std::vector<Tried> heaviest{};  ///< In falling order.

    [[nodiscard]] bool is_over() const;
    void offer(const Candidate& candidate, Cost cost);
  };

  void climb_until(Climb& climb, double end);
  Candidate candidate_from(const std::string& recipe) const;
  Candidate parent_for(const Climb& climb);

  const Problem& problem_;
  Counter& counter_;
  std::vector<Climb> climbs_;
  std::map<std::string, std::vector<Cost>> measured_;  ///< By recipe.
  Random random_{1};
};

}  // namespace bestplay::worst_cases
