#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/trial_runner.hpp"

// Mistakes that need no catalogue, and so can be named for any problem: the program gives the right
// answer to a slightly different input, or a slightly different answer.
namespace bestplay {

struct Relation {
  enum class Kind : std::uint8_t {
    swapped_values,   ///< `first` and `second` of `line`.
    swapped_columns,  ///< The same, of each later line that has `width` values.
    transposed_grid,  ///< The square grid that starts at `line`.
    capped_above,     ///< At `amount`.
    capped_below,
    shifted,  ///< By `amount`.
  };
  Kind kind;
  // Lines and values count from 0.
  std::size_t line = 0;
  std::size_t first = 0;
  std::size_t second = 0;
  std::size_t width = 0;
  long long amount = 0;
  int inputs_predicted = 0;

  [[nodiscard]] std::vector<Mend> mends() const;
};

/// The input as a program with that relation reads it. Nothing if the input has no such part.
std::optional<std::string> as_misread(const Relation& relation, const std::string& input);

/// A relation that predicts the failure, and every answer that it can be asked about, also on new
/// inputs. Nothing if the deadline comes first.
std::optional<Relation> find_relation(TrialRunner& trials, const Trial& failure, Random& random,
                                      Deadline deadline);

}  // namespace bestplay
