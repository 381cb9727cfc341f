#pragma once

#include "classroom/classroom.hpp"

// A class's results for a spreadsheet.
namespace bestplay {

/// For Excel: UTF-8 with a byte-order mark, and CRLF.
std::string class_csv(const AnyProblem& problem, const Students& students, Language language);

/// Whether that wrote it, and nobody has added or changed a cell since.
bool is_an_unedited_table(std::string_view csv);

}  // namespace bestplay
