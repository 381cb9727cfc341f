#pragma once

#include <list>
#include <mutex>

#include "base/json.hpp"
#include "own/problem.hpp"
#include "workbench/store.hpp"

namespace bestplay::workbench {

/// The problems that a workbench offers: the one that `serve` was given, those that were made in
/// it, and ours. Safe to share between threads.
class OfferedProblems {
 public:
  struct Offer {
    const AnyProblem* problem;
    std::optional<std::string> kept_as{};  ///< As in workbench/kept_problems.hpp.
  };
  struct Offers {
    std::vector<Offer> problems{};
    std::vector<Text> troubles{};  ///< Of the kept problems whose files no longer make one.
  };

  /// `given` is an `own::Given`, or null. Throws `Error` if it makes no problem.
  OfferedProblems(const Json& given, const Store& store);

  /// The user's come first, as their files are now.
  Offers read_all();
  /// Throws `Error` if there is none. A page may still ask for an earlier version of the user's.
  [[nodiscard]] const AnyProblem& called(const std::string& id) const;
  /// Null unless `id` is the user's.
  [[nodiscard]] const own::OwnProblem* own_called(const std::string& id) const;
  /// What a job makes the user's problem from: `given`, and the `contents` that it must find. Null
  /// for one of ours.
  [[nodiscard]] Json order_for(const std::string& id) const;

 private:
  struct Own {
    own::Given given;
    std::string contents;
    std::unique_ptr<own::OwnProblem> problem;
  };

  const AnyProblem* read(const own::Given& given);
  [[nodiscard]] const Own* find(const std::string& id) const;

  std::optional<own::Given> served_;
  const Store& store_;
  mutable std::mutex mutex_;
  std::list<Own> own_;  ///< Every version that was read, the latest first.
};

}  // namespace bestplay::workbench
