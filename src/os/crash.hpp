#pragma once

#include <cstdint>
#include <optional>
#include <string>

// What went wrong in a run, in terms that are the same for every language and system.
namespace bestplay {

/// Why a program ended badly of its own accord, and not at a limit.
struct Crash {
  enum class Kind : std::uint8_t {
    exit_status,  ///< A status other than 0, and no trace of an exception.
    exception,    ///< An uncaught one that has no kind of its own below.
    failed_assertion,
    index_out_of_range,
    division_by_zero,
    out_of_memory,
    bad_access,
    abort,
    other_signal,
  };

  Kind kind = Kind::exit_status;
  int code = 0;               ///< The exit status or the signal's number, to be shown.
  std::string signal_name{};  ///< The system's words for the signal. Empty if there was none.
  std::string exception{};    ///< Such as "IndexError", if standard error names one.
  std::string message{};      ///< The one line of standard error that tells most.
  std::optional<int> line{};  ///< Of the innermost call in the user's file.
  /// A module of Python's standard library that it imports, and that this installation lacks.
  std::string lacking_module{};
};

/// Undefined behaviour that a sanitizer or Valgrind reports.
struct MemoryFault {
  /// The gravest first.
  enum class Kind : std::uint8_t { bad_access, unset_value, other, only_an_address };

  Kind kind;
  std::string what;  ///< In the tool's own words.
  std::optional<int> line;

  /// Whether it makes the verdict `undefined_behaviour`. The others are warnings.
  [[nodiscard]] bool is_a_failure() const {
    return kind == Kind::bad_access || kind == Kind::unset_value;
  }
};

/// What the sanitizers or Valgrind said of a run.
struct MemoryCheck {
  std::optional<MemoryFault> fault{};  ///< The gravest.
  bool could_start = true;
  /// A container's own check ended the run, so whatever the program does next went unchecked.
  bool ended_by_container = false;
  /// The fault may come from the pattern with which the sanitized build fills unset variables.
  bool may_come_from_unset_value = false;
};

}  // namespace bestplay
