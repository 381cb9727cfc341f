#pragma once

#include <string>

#include "kit/schema/schema.hpp"

namespace bestplay {

/// A strict validator in Python, for a problem package.
std::string validator_for(const Schema& schema);

}  // namespace bestplay
