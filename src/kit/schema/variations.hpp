#pragma once

#include <functional>
#include <vector>

#include "kit/any_problem.hpp"
#include "kit/schema/schema.hpp"

// Inputs made from an input: simpler ones for shrinking, and nearby ones for searching.
namespace bestplay {

/// Changes an input in place. The result may be one that the schema does not accept.
using InputChange = std::function<void(Values&)>;

/// An input of so many values that only bold steps are worth trying.
bool is_huge(const Values& values);

/// Every step that makes the input simpler, the boldest first: rows and columns go, numbers drop,
/// and cells become 0 or the lowest that is allowed.
std::vector<InputChange> simplifying_edits(const Schema& schema, const Values& values);

/// The valid inputs that those steps give, as `print` writes them.
InputSequence simpler_inputs(Values values, const std::function<std::string(const Values&)>& print);

/// A valid input that differs slightly, or failing that the same (nearby_values.cpp).
Values nearby_values(const Schema& schema, const Values& values, Random& random);

}  // namespace bestplay
