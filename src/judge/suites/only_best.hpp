#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/budget.hpp"
#include "kit/problem.hpp"

// Inputs on which one kind of choice is the only best, so that a search which skips it is wrong.
// A case is one kind at one size, as kit/rules/plan_list.hpp names it.
namespace bestplay {

struct OnlyBest {
  struct Found {
    std::string input;
    std::string found_for;            ///< A case.
    std::optional<std::size_t> seed;  ///< If it is a random input, unchanged.
  };

  std::vector<Found> inputs;
  /// The cases for which no input was found. For most, there is none.
  std::vector<std::string> not_found;
};

/// The cases whose kind of choice is the only best on this input.
std::vector<std::string> cases_met_by(const Problem& problem, const std::string& input);

/// Few inputs that meet the cases that `suite` does not. The same on every machine.
OnlyBest inputs_for_choices(const Problem& problem, const Budget& budget,
                            const std::vector<std::string>& suite);

}  // namespace bestplay
