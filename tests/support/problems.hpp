#pragma once

#include <string>

#include "judge/suites/derive_suite.hpp"
#include "kit/naming.hpp"
#include "support/test.hpp"

namespace bestplay {

/// The index of a mistake's first form.
inline int mistake_named(const Problem& problem, const std::string& id) {
  const std::vector<Mistake>& all = problem.mistakes();
  const auto found = std::ranges::find(all, id, &Mistake::id);
  EXPECT_NE(found, all.end()) << id;
  return static_cast<int>(found - all.begin());
}

inline std::vector<std::string> all_of(const InputSequence& sequence) {
  std::vector<std::string> inputs;
  for (long long index = 0; index < sequence.size; ++index) {
    if (const auto input = sequence.at(index)) inputs.push_back(*input);
  }
  return inputs;
}

/// For a test's name: "robot_vacuum".
inline std::string identifier(std::string_view words) {
  return join(split(words, '-'), "_");
}

/// Whether a problem's costly sweeps run without --full too. These cover each form of answer.
inline bool is_always_swept(std::string_view id) {
  return id == "blank" || id == "castle" || id == "yut" || id == "insert-operators";
}

inline std::vector<std::string> problem_ids() {
  std::vector<std::string> ids;
  for (const Listing& listing : catalogue()) ids.emplace_back(listing.id);
  return ids;
}

/// A test that runs on every folder of problems/, the blank one too. Its parameter is only an id,
/// since every test's process would otherwise pay for making all the problems.
class ProblemTest : public testing::TestWithParam<std::string> {
 protected:
  const Problem& problem = problem_meant(GetParam());
  const std::string id{problem.id()};
  Random random{1};
  const Shell shell;

  /// In the script, `bestplay` knows the blank problem, and $P is the id.
  [[nodiscard]] Outcome run(const std::string& script, const std::string& input = "") const {
    return shell.run("bestplay() { bestplay_and_blank \"$@\"; }; P=" + id + '\n' + script, input);
  }
};

#define FOR_EVERY_PROBLEM(suite)                                                 \
  INSTANTIATE_TEST_SUITE_P(Conformance, suite, testing::ValuesIn(problem_ids()), \
                           [](const auto& test) { return identifier(test.param); })

}  // namespace bestplay
