#include "workbench/history.hpp"

#include <algorithm>

#include "workbench/page_parts.hpp"
#include "workbench/versions.hpp"

namespace bestplay::workbench {
namespace {

constexpr std::size_t most_programs = 50;
constexpr std::size_t most_inputs = 20;

/// What one problem, or some versions of one, have kept.
struct Work {
  Json attempts = Json::array();
  std::vector<std::string> inputs{};

  void add_input(const std::string& input) {
    if (inputs.size() < most_inputs && std::ranges::count(inputs, input) == 0)
      inputs.push_back(input);
  }

  void add(const Attempt& attempt) {
    if (attempt.toolchain == nullptr) {
      if (inputs.size() < most_inputs) add_input(attempt.source());
    } else if (attempts.size() < most_programs) {
      attempts.push_back({{"time", attempt.time},
                          {"toolchain", attempt.toolchain->id},
                          {"verdict", attempt.verdict ? Json(id_of(*attempt.verdict)) : Json()},
                          {"name", attempt.verdict ? json_of(name_of(*attempt.verdict)) : Json()},
                          {"source", attempt.source()}});
    }
  }

  [[nodiscard]] Json json() const { return {{"attempts", attempts}, {"inputs", inputs}}; }
};

/// Their failing inputs are plain inputs here: they may be none of this version's.
Work work_on_other_versions(const Store& store, const std::string& id) {
  const std::vector<std::string> others = other_versions(store.folder(), id);
  Work work;
  // Every draft first, so that one version's attempts leave room for them.
  for (const std::string& other : others) {
    for (const Attempt& draft : store.drafts(other)) work.add(draft);
  }
  for (const std::string& other : others) {
    for (const Attempt& attempt : store.attempts(other)) work.add(attempt);
    for (const FailingInput& failing : store.failing_inputs(other, nullptr)) {
      if (!is_huge(failing.input)) work.add_input(failing.input);
    }
  }
  return work;
}

}  // namespace

Json history_of(const Store& store, const AnyProblem& problem) {
  const std::string id(problem.id());
  Work work;
  for (const Attempt& attempt : store.attempts(id)) work.add(attempt);
  Json shown = Json::array();
  int too_large = 0;
  for (const FailingInput& failing : store.failing_inputs(id, problem.playable())) {
    if (is_huge(failing.input)) {
      ++too_large;
    } else {
      shown.push_back(failing.input);
    }
  }
  Json history = work.json();
  history["failing"] = shown;
  history["tooLarge"] = too_large;
  history["otherVersions"] = work_on_other_versions(store, id).json();
  return history;
}

void remove_failing(const Store& store, const AnyProblem& problem,
                    const std::optional<std::string>& input) {
  for (const FailingInput& failing :
       store.failing_inputs(std::string(problem.id()), problem.playable())) {
    if (input ? failing.input == *input : is_huge(failing.input)) store.remove(failing);
  }
}

}  // namespace bestplay::workbench
