#pragma once

#include <list>
#include <mutex>

#include "base/json.hpp"
#include "own/problem.hpp"
#include "server/store.hpp"

namespace bestplay::server {

/// The problems that a workbench offers: ours, and the one that `serve` was given. Safe to share
/// between threads.
class OfferedProblems {
 public:
  /// `given` is an `own::Given`, or null. Throws `Error` if it makes no problem.
  OfferedProblems(const Json& given, const Store& store);

  /// Takes the user's problem as its files are now. Throws `Error` if they no longer make one.
  void read_own_problem();

  /// The user's first.
  [[nodiscard]] std::vector<const AnyProblem*> all() const;
  /// Throws `Error` if there is none. A page may still ask for an earlier version of the user's.
  [[nodiscard]] const AnyProblem& called(const std::string& id) const;
  /// Null unless `id` is the user's.
  [[nodiscard]] const own::OwnProblem* own_called(const std::string& id) const;
  /// What a job makes the user's problem from: `given`, and the `contents` that it must find. Null
  /// for one of ours.
  [[nodiscard]] Json order_for(const std::string& id) const;

 private:
  struct Own {
    std::string contents;
    std::unique_ptr<own::OwnProblem> problem;
  };

  [[nodiscard]] const Own* find(const std::string& id) const;

  std::optional<own::Given> given_;
  const Store& store_;
  mutable std::mutex mutex_;
  std::list<Own> own_;  ///< The present version first.
};

}  // namespace bestplay::server
