#pragma once

#include <memory>

#include "base/json.hpp"
#include "platform/own/problem.hpp"

namespace bestplay::server {

/// The problems that a workbench offers: ours, and the one that `serve` was given.
class Shelf {
 public:
  /// `given` is an `own::Given`, or null. Throws `Error` if it makes no problem.
  explicit Shelf(const Json& given);

  /// The user's first.
  [[nodiscard]] std::vector<const AnyProblem*> all() const;
  /// Throws `Error` if there is none.
  [[nodiscard]] const AnyProblem& called(const std::string& id) const;
  /// Null unless `problem` is the user's.
  [[nodiscard]] own::OwnProblem* as_own(const AnyProblem& problem) const;

 private:
  std::unique_ptr<own::OwnProblem> own_;
};

}  // namespace bestplay::server
