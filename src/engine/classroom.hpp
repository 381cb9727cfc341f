#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/style.hpp"
#include "engine/report.hpp"

// The reports on many programs, as rows.
namespace bestplay::engine {

struct Student {
  std::string path;
  std::optional<Report> report{};  ///< Nothing when the program could not be judged at all.
  std::string reproduce{};
  Text trouble{};  ///< Why not.
};

/// `name_width` columns for the file's name.
std::string student_row(const AnyProblem& problem, const Student& student, int name_width,
                        const Screen& screen);
std::string student_json(const AnyProblem& problem, const Student& student, Language language);

/// How many passed, and the commonest mistakes.
std::string class_summary(const AnyProblem& problem, const std::vector<Student>& students,
                          Language language);

/// For Excel: UTF-8 with a byte-order mark, and CRLF.
std::string class_csv(const AnyProblem& problem, const std::vector<Student>& students,
                      Language language);

}  // namespace bestplay::engine
