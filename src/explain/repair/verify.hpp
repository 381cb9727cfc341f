#pragma once

#include <span>

#include "judge/subject.hpp"
#include "judge/trial.hpp"

namespace bestplay {

struct Verification {
  /// Of an edited program that passed all that it must; otherwise 0.
  long long tests_passed = 0;
  std::optional<Trial> failure{};
  bool ran_out_of_time = false;
};

/// Builds `source` the ordinary way and runs it fresh: on `failures`, the user's inputs, the whole
/// suite and new random inputs. With `must_be_clean`, also on `failures` under the sanitizers.
Verification verify(const Subject& subject, Random& random, const std::string& source,
                    std::span<const std::string> failures, bool must_be_clean, Deadline deadline);

}  // namespace bestplay
