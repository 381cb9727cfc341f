#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/style.hpp"
#include "engine/report_words.hpp"

// The reports on many programs, as rows and as pages.
namespace bestplay::engine {

/// One program of a student's.
struct Student {
  std::string name;
  std::string path;
  std::string within;              ///< The same, from the student's own file or folder on.
  std::optional<Report> report{};  ///< Nothing when the program could not be judged at all.
  std::string reproduce{};
  Text trouble{};      ///< Why not.
  std::string page{};  ///< Their own, if it is written.

  [[nodiscard]] std::string file_name() const { return path.substr(path.rfind('/') + 1); }
  [[nodiscard]] bool passed() const { return report && report->verdict == Verdict::accepted; }
  [[nodiscard]] Text verdict() const;
  /// The likeliest suspect, or where the compiler stopped.
  [[nodiscard]] std::optional<int> line() const;
  /// What went wrong, in a sentence.
  [[nodiscard]] Text explanation(const AnyProblem& problem) const;
};

using Students = std::vector<const Student*>;

/// A kind of mistake, and who made it.
struct CommonMistake {
  const MistakeKind* kind;
  Students students;
};
/// The commonest first.
std::vector<CommonMistake> common_mistakes(const AnyProblem& problem, const Students& students);

/// `name_width` columns for the file's name.
std::string student_row(const AnyProblem& problem, const Student& student, int name_width,
                        const Screen& screen);
std::string student_json(const AnyProblem& problem, const Student& student, Language language);

/// How many passed, and the commonest mistakes.
std::string class_summary(const AnyProblem& problem, const Students& students, Language language);

/// For Excel: UTF-8 with a byte-order mark, and CRLF.
std::string class_csv(const AnyProblem& problem, const Students& students, Language language);

struct SourceFile {
  std::string name;
  std::string text;
};

/// To hand out. It has nothing past `hint`, and nothing of anyone else.
std::string student_page(const AnyProblem& problem, const Student& student,
                         const std::vector<SourceFile>& sources, Hint hint, Language language);

/// For the teacher. `expected` is how many programs the class has, and `link_to` gives the way from
/// this page to another.
std::string class_page(const AnyProblem& problem, const Students& students, std::size_t expected,
                       const std::function<std::string(const std::string&)>& link_to,
                       Language language);

}  // namespace bestplay::engine
