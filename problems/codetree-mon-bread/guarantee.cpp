#include "rules.hpp"

namespace bestplay::codetree_mon_bread {

bool all_arrive(const Map& map) {
  Trace<Step> trace;
  return last_arrival(map, {}, trace).has_value();
}

}  // namespace bestplay::codetree_mon_bread
