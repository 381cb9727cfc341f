#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace bestplay {

/// Each kind has a row in report/warnings.cpp, in this order, with its id and its words. A comment
/// here lists the kind's arguments.
enum class WarningKind : std::uint8_t {
  // What a judge would refuse in the source.
  unusual_spaces,
  several_files,
  java_main,            ///< The class.
  java_solution,        ///< The class.
  visual_cpp,           ///< The function or header.
  local_header,         ///< The header.
  missing_header,       ///< The header; the name that needs it.
  undeclared_function,  ///< The function.
  void_main,
  newer_standard,  ///< The usual standard; the one used; the compiler's error.
  compiler_stopped,

  // Files that the program opens. The argument is the file's name.
  writes_file,
  named_input,
  named_output,
  named_input_not_supplied,
  named_output_not_supplied,

  // What the program does when it runs.
  out_of_bounds,  ///< The tool's words.
  unset_value,
  index_past_the_end,   ///< The tool's words.
  undefined_behaviour,  ///< The tool's words.
  sanitizers_skipped,
  valgrind_skipped,
  not_repeatable,
  last_number_right,  ///< The number of inputs tried.
  extra_output,       ///< The number that was taken as the answer.

  // The user's inputs.
  outside_limits,
  fails_outside_limits,  ///< The input's name; its answer.
  saved_answer_wrong,    ///< The file; its answer; the right answer.

  // The search for the line.
  search_needs_one_file,
  search_needs_smaller_source,
  slow_when_mended,  ///< The edit's lines; what kind of fault it mends.
  search_stopped,    ///< The error.
  search_failed,     ///< A whole sentence that says why.
  search_interrupted,
  too_few_failures,      ///< The number of failing inputs.
  edit_barely_tested,    ///< The number of inputs that the edit passes.
  edit_passes_few,       ///< The same.
  edit_lacks_generator,  ///< The same.

  // A problem that the user brings.
  not_shrunk,
  foreign_helper_left_out,  ///< The file; its language.
  validators_left_out,      ///< The test; why they refuse it.
  empty_test_file,          ///< The file.
  seed_ignored,             ///< The generator.
  time_limit_assumed,       ///< The seconds.
  samples_only,             ///< Their number.
  draft_only,
  draft_allows_too_much,  ///< What the references did.
  no_majority,            ///< The input.
  one_reference,
  judged_in_a_browser,
  judged_under_pypy,

  count,  ///< The number of kinds. It is not a kind.
};

/// Something that the user should know, beside the verdict.
struct Warning {
  WarningKind kind;
  std::vector<Text> arguments{};  ///< Users' text among them has been through `printable`.
  std::optional<int> line{};      ///< In the user's file.
  /// An input that shows the fault, on one line, where the report's counterexample does not.
  std::optional<std::string> input{};
};

}  // namespace bestplay
