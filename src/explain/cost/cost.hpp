#pragma once

#include <optional>
#include <vector>

#include "explain/cost/costly_lines.hpp"
#include "judge/trial_runner.hpp"

// Why a program passes a limit.
namespace bestplay {

/// One input of a series that grows to the counterexample.
struct GrowthRow {
  Traits sizes;
  Usage own;
  std::optional<RightProgramsUse> right{};  ///< Of the model solution, or of the reference.
};

struct Cost {
  int right_answers = 0;  ///< On the inputs that it finishes.
  std::optional<Trial> wrong_answer{};
  std::vector<CostlyLine> lines{};
  std::optional<EndlessLoop> endless_loop{};
  std::vector<GrowthRow> growth{};
  bool has_model_solution = false;  ///< Otherwise a right program is the reference.
  bool passes_under_pypy = false;   ///< The counterexample and the whole suite.
};

/// `stated` has the limits before any language's allowance. No run here counts for a verdict.
Cost cost_of(const TrialRunner& trials, const Trial& failure, const About& stated);

/// Whether one fresh run ends well, whatever it prints.
bool ends_within_limits(Runner& runner, const Build& build, const std::string& input,
                        const Limits& limits);

}  // namespace bestplay
