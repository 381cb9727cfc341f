#pragma once

#include "judge/examiner.hpp"

namespace bestplay::judge {

struct Shrunk {
  Trial trial;
  bool minimal;  ///< No simpler input fails in the same way. False when time ran out first.
};

bool fails_alike(const Trial& one, const Trial& other);

/// Every step is confirmed on the program itself.
Shrunk shrink(Examiner& examiner, Trial failure, Deadline deadline);

}  // namespace bestplay::judge
