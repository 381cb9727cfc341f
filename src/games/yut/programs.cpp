#include "games/yut/exercise.hpp"

namespace bestplay::yut {

Programs programs() {
  return {
#include "submissions/validate.py.inc"
      ,
#include "submissions/accepted.cpp.inc"
      ,
#include "submissions/accepted.py.inc"
      ,
      {{"finished-piece-moves", "    if (from == GOAL) continue;\n", ""},
       {"equal-scores-collide", "at[other] == square", "score[at[other]] == score[square]"},
       {"wrong-score", "34, 36", "35, 36"}}};
}

}  // namespace bestplay::yut
