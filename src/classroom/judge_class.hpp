#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "classroom/classroom.hpp"
#include "classroom/roster/roster.hpp"
#include "session/check.hpp"

namespace bestplay::classroom {

struct Order {
  const AnyProblem& problem;
  CheckRequest request;
  int jobs = 1;
  /// For the search for the line, over the whole class. Without it, that grows with the class.
  std::optional<double> repair_seconds{};
  /// Told of a student once, or twice if the search for the line is still to come. One at a time.
  std::function<void(std::size_t index, bool is_final)> on_student{};
  std::function<void(const Text&, double fraction)> on_progress{};
};

/// Their rows before any is judged: `incomplete`, or with what keeps them from being judged.
std::vector<Student> students_awaiting(const std::vector<HandIn>& hand_ins);

/// First everyone's verdict, and then the lines of those who failed. `students` starts as
/// `students_awaiting`, and keeps what is known when this throws `Interrupted`.
void judge_class(const std::vector<HandIn>& hand_ins, const Order& order,
                 std::vector<Student>& students);

}  // namespace bestplay::classroom
