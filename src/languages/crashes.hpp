#pragma once

#include <string>
#include <string_view>

#include "os/run.hpp"

// Reads what a program's runtime wrote to standard error as the program ended.
namespace bestplay {

/// How a runtime reports an uncaught exception.
struct TraceFormat {
  std::string_view sign;           ///< Every such report holds this text.
  std::string_view out_of_memory;  ///< The report of exhausted memory holds this one.
  /// The report of endless recursion holds this text. Only the JVM is asked for it.
  std::string_view stack_overflow{};
  /// What stands between a file's name and a line's number in the trace.
  std::string_view before_line = ":";
  bool innermost_call_is_last = false;
  /// Whether the report opens with its `sign` and the exception, so that its start is worth more
  /// than its end.
  bool leads_with_exception = false;
  /// Whether a line speaks only of the runtime itself. Null if none does.
  bool (*is_noise)(std::string_view line) = nullptr;
};

extern const TraceFormat native_traces;
extern const TraceFormat jvm_traces;
extern const TraceFormat python_traces;
extern const TraceFormat node_traces;

/// Fills in `run.error_excerpt` and `run.crash`, except for what a signal means. `file` is what the
/// errors call the user's source. With no `format`, as for a command, the errors tell which it is.
void read_errors(Run& run, const TraceFormat* format, const std::string& file);

/// The one line of a stream that best tells why a program ended: its exception, or else the last.
std::string last_words_of(const Capture& stream);

}  // namespace bestplay
