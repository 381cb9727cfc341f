#pragma once

#include "judge/judging.hpp"

namespace bestplay {

/// An edit that mends one failing input may do so by chance, and passing inputs cannot tell. So
/// this looks for more that fail, until the deadline, and warns in the report if they stay too few.
bool find_enough_failures(Judging& judging, Deadline deadline);

}  // namespace bestplay
