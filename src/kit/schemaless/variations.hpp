#pragma once

#include <functional>
#include <string>

#include "kit/any_problem.hpp"

// New inputs from one whose schema nobody knows.
namespace bestplay::schemaless {

using IsValid = std::function<bool(const std::string&)>;

/// Valid inputs that are shorter, or as long and earlier in a dictionary; so shrinking ends. Rows,
/// words and characters go, with their counts kept in step, and then numbers and letters drop.
InputSequence simpler_inputs(std::string input, IsValid is_valid);

/// The input with one word changed a little. The result may well be invalid.
std::string mutated(const std::string& input, Random& random);

}  // namespace bestplay::schemaless
