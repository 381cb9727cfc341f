#pragma once

#include <string>
#include <vector>

#include "judge/runner.hpp"

namespace bestplay {

/// The errors among lines of the form `file:line:column: error: reason`, at most one a line of
/// source. An error inside a library is put at the line of the user's that led to it.
///
/// gcc's JSON diagnostics cannot serve: they leave out the "required from here" that names that
/// line. A file is the user's if its path is relative, or starts with `users_folder`.
std::vector<CompileError> compile_errors_in(const std::string& said,
                                            const std::string& users_folder = "");

}  // namespace bestplay
