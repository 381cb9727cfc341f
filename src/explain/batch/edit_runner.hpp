#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "explain/edits/edit.hpp"

// Thousands of edited programs for the price of a few builds and processes.
namespace bestplay {

struct BuildEffort {
  std::size_t room;        ///< About how many characters of new code there may be.
  bool optimises = false;  ///< Worth its time only where runs are long.
};

struct BuiltEdits {
  std::size_t taken = 0;  ///< How many of the wanted sets there was room for, from the first.
  EditSet refused{};      ///< The edits that do not compile.
};

struct EditRun {
  const EditSet* edits;
  std::string_view input;
  /// A step is a round of a loop or a call of the program's own. Unlike time, the count is the same
  /// on every machine.
  long long most_steps;
  /// CPU time, for a run that never comes back from a library, where no steps are counted.
  double most_seconds;
};

struct EditOutcome {
  enum class End : std::uint8_t { finished, crashed, out_of_steps };
  End end = End::crashed;
  long long steps = 0;
  double seconds = 0;
  std::string output{};
  std::string notes{};  ///< See explain/watch/notes.hpp.
};

/// Builds and runs edits of one program. That is only a way to search: a program may behave
/// otherwise in its ordinary build. The edits must outlive this object.
class EditRunner {
 public:
  virtual ~EditRunner() = default;

  /// Builds as many of the sets as there is room for. What was built before stays.
  virtual BuiltEdits build(std::span<const EditSet> wanted, BuildEffort effort) = 0;
  /// Often true of a set that was never asked for, if its edits were built together.
  [[nodiscard]] virtual bool can_run(const EditSet& edits) const = 0;
  /// The outcomes, in the runs' order.
  virtual std::vector<EditOutcome> run(std::span<const EditRun> runs) = 0;
};

}  // namespace bestplay
