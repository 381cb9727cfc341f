#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/exercise.hpp"
#include "process/run.hpp"

// What the judge finds out about a program.
namespace bestplay::judge {

enum class Verdict : std::uint8_t {
  accepted,
  wrong_answer,
  time_limit,
  memory_limit,
  output_limit,
  runtime_error,
  compile_error,
};

std::string_view id_of(Verdict verdict);
Text name_of(Verdict verdict);

/// One run on one input.
struct Trial {
  Case input;
  int expected = 0;
  Verdict verdict = Verdict::accepted;
  /// The last number printed, if the program ran to its end.
  std::optional<long long> answer{};
  Run run{};

  [[nodiscard]] bool has_wrong_number() const { return answer && *answer != expected; }
  /// Wrong only for what it printed besides the answer.
  [[nodiscard]] bool is_only_noisy() const {
    return verdict == Verdict::wrong_answer && answer == expected;
  }
};

/// Why a trial failed, where its verdict and numbers do not say it all.
Text cause_of(const Trial& trial, const Limits& limits);

struct Warning {
  std::string id;
  Text message;
  std::optional<int> line{};  ///< In the user's file.
};

struct Report {
  Verdict verdict = Verdict::accepted;
  long long tests_run = 0;
  std::uint64_t seed = 0;
  Limits limits{};
  std::optional<Trial> counterexample{};
  /// False when shrinking ran out of time.
  bool minimal = true;
  /// Each predicts every answer seen. Simplest first.
  std::vector<Mistakes> diagnosis{};
  /// How many different inputs got an answer, one too high, and one too low.
  int answered = 0;
  int too_high = 0;
  int too_low = 0;
  /// What it answered, if that was the same on every input.
  std::optional<long long> only_answer{};
  double slowest_seconds = 0;
  std::size_t peak_bytes = 0;
  std::string compiler_message{};
  std::vector<Warning> warnings{};
};

}  // namespace bestplay::judge
