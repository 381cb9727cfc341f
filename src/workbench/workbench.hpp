#pragma once

#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include "workbench/offered_problems.hpp"
#include "workbench/store.hpp"

// All that the workbench's page may ask, be it of the local server or of a worker in the browser.
// web/src/api.ts has the answers' types.
namespace bestplay::workbench {

struct Request {
  std::string method;
  std::string path;  ///< Such as problems/yut/drafts/cpp.
  std::string body{};
  std::string file_name{};  ///< Where the body is a file.
};

/// Safe to share between threads. Every function throws `Error` with the reason for a refusal.
class Workbench {
 public:
  /// `options` has `language`, `own` and `sandbox`, and may have `jobs`, as `check` takes them.
  explicit Workbench(Json options);

  /// If the request starts a job: its order for `do_job`.
  [[nodiscard]] std::optional<Json> order_for(const Request& request) const;
  /// Of any other request. Nothing for an unknown one.
  std::optional<Json> answer(const Request& request);

  [[nodiscard]] const Store& store() const { return store_; }

 private:
  Json overview();
  [[nodiscard]] std::optional<Json> answer_on_problem(const std::vector<std::string>& steps,
                                                      const Request& request) const;

  Json options_;
  Store store_;
  OfferedProblems offered_;
};

}  // namespace bestplay::workbench
