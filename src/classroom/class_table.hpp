#pragma once

#include "classroom/classroom.hpp"

// A class's results for a spreadsheet.
namespace bestplay {

/// For Excel: UTF-8 with a byte-order mark, and CRLF.
std::string class_csv(const AnyProblem& problem, const Students& students, Language language);

}  // namespace bestplay
