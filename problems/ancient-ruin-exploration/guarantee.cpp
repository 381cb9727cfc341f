#include "rules.hpp"

namespace bestplay::ancient_ruin_exploration {

std::optional<Cell> first_turn_fails(const Values& values) {
  const Choice choice = choose({values.table("ruin")}, {}, {});
  return choice.worth > 0 ? std::nullopt : std::optional(Cell{});
}

std::optional<Cell> wall_runs_out(const Values& values) {
  Trace<Step> trace;
  const bool lasts = explore(input_of(values), {}, trace).dig.used <= values["M"];
  return lasts ? std::nullopt : std::optional(Cell{});
}

}  // namespace bestplay::ancient_ruin_exploration
