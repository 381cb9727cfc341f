#include "rules.hpp"

namespace bestplay::moving_pipes {

bool has_few_ways(const House& house) {
  Trace<Step> trace;
  return simulate(house, {}, trace).number() <= most_ways;
}

}  // namespace bestplay::moving_pipes
