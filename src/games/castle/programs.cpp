#include "games/castle/exercise.hpp"

namespace bestplay::castle {

Programs programs() {
  return {
#include "submissions/validate.py.inc"
      ,
#include "submissions/accepted.cpp.inc"
      ,
#include "submissions/accepted.py.inc"
      ,
      {{"sequential-fire", "if (row[i] < 0)",
        "aim(wall, archers[i], row[i], column[i]);\n      if (row[i] < 0)"},
       {"tie-rightmost", "100 + c", "100 - c"},
       {"wrong-range", "distance > d", "distance > d || distance > n"}}};
}

}  // namespace bestplay::castle
