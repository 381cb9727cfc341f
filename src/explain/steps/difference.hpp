#pragma once

#include <optional>

#include "base/text.hpp"
#include "kit/rules/observer.hpp"

// Puts a difference between two states into words, from the names that the problem gave them.
namespace bestplay {

/// Two clauses, such as "the robot's heading is north" and "it is east".
struct Difference {
  Text right;
  Text wrong;
};

/// The first variable that differs, between two observations of one problem. Of a grid or a long
/// list, the clauses give the first place that differs.
std::optional<Difference> first_difference(const Observation& right, const Observation& wrong);

Text text_of(Name name);

}  // namespace bestplay
