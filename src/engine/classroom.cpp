#include "engine/classroom.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <map>

#include <nlohmann/json.hpp>

#include "base/layout.hpp"
#include "base/printable.hpp"
#include "base/sorting.hpp"
#include "engine/cause.hpp"
#include "engine/report_formats.hpp"
#include "engine/report_words.hpp"

namespace bestplay::engine {
namespace {

/// "my.cpp:3:5: error: ...", or Python's "SyntaxError: ...".
std::string first_error_in(const std::string& message) {
  for (const std::string& line : split(message, '\n')) {
    if (line.find("rror: ") != std::string::npos) return line;
  }
  return "";
}

std::string mistake_of(const AnyProblem& problem, const Student& student) {
  if (!student.report || student.report->diagnosis.empty()) return "";
  return problem.modelled()->id_of(student.report->diagnosis.front());
}

/// Why nothing was judged, or why that line is the suspect, or else how the run went wrong.
Text reason_of(const AnyProblem& problem, const Student& student) {
  if (!student.report || !student.report->counterexample) return student.explanation(problem);
  const Report& report = *student.report;
  const bool has_suspect =
      !report.suspects.empty() && report.suspects.front().evidence != Evidence::crash;
  return has_suspect ? report.suspects.front().reason : student.explanation(problem);
}

/// Excel holds 32,767 characters in a cell.
std::string cell_for(const std::string& words) {
  constexpr std::size_t room = 12'000;
  return join(printable_lines(words.substr(0, room)), "\n") + (words.size() > room ? "..." : "");
}

std::string warnings_of(const Student& student) {
  std::vector<std::string> ids;
  if (!student.report) return "";
  for (const Warning& warning : student.report->warnings) {
    if (std::ranges::count(ids, warning.id) == 0) ids.push_back(warning.id);
  }
  return join(ids, ", ");
}

/// Excel reads =1+1.py as a formula and 0012 as a number. As ./=1+1.py it is text, and the same
/// file.
std::string path_as_text(const std::string& path) {
  const std::string shown = printable(path);
  const auto is_letter = [](unsigned char byte) {
    return std::isalpha(byte) != 0 || (byte >= 0xEA && byte <= 0xED);
  };
  const bool safe = is_letter(shown[0]) && shown.find_first_of("./") != std::string::npos;
  return safe || shown.starts_with('/') || shown.starts_with("./") ? shown : "./" + shown;
}

std::string csv_line(const std::vector<std::string>& cells) {
  std::vector<std::string> fields;
  for (const std::string& cell : cells) {
    const bool formula = !cell.empty() && !is_whole_number(cell) &&
                         std::string_view("=+-@").find(cell[0]) != std::string_view::npos;
    fields.push_back((formula ? "\" " : "\"") + join(split(cell, '"'), "\"\"") + '"');
  }
  return join(fields, ",") + "\r\n";
}

}  // namespace

Text Student::verdict() const {
  return report ? name_of(report->verdict) : Text{"Not judged", "채점 불가"};
}

std::optional<int> Student::line() const {
  if (!report) return std::nullopt;
  if (!report->suspects.empty()) return report->suspects.front().line;
  const std::string file = file_name();
  for (const std::string& mark : {file + "\", line ", file + ':'}) {
    const std::string& said = report->compiler_message;
    for (std::size_t at = 0; (at = said.find(mark, at)) != std::string::npos; ++at) {
      int line = 0;
      std::from_chars(said.data() + at + mark.size(), said.data() + said.size(), line);
      if (line > 0) return line;
    }
  }
  return std::nullopt;
}

Text Student::explanation(const AnyProblem& problem) const {
  if (!report) return trouble;
  if (!report->diagnosis.empty()) return summary_of(*problem.modelled(), report->diagnosis.front());
  if (!report->counterexample)
    return verbatim(printable(first_error_in(report->compiler_message), 100));
  const Trial& failure = *report->counterexample;
  if (failure.has_wrong_answer()) {
    return problem.modelled() == nullptr ? share_of_wrong_answers(*report)
                                         : Text{"no known mistake fits", "알려진 실수와 맞지 않음"};
  }
  const std::string said = last_words_of(failure.run.errors);
  const bool has_thrown = failure.verdict == Verdict::runtime_error &&
                          failure.run.usage.ending == Ending::exited && !said.empty();
  return has_thrown ? verbatim(printable(said, 120)) : cause_of(failure, *report);
}

std::vector<CommonMistake> common_mistakes(const AnyProblem& problem, const Students& students) {
  std::map<std::string_view, CommonMistake> by_id;
  for (const Student* student : students) {
    if (!student->report || student->report->diagnosis.empty()) continue;
    for (const int index : student->report->diagnosis.front()) {
      const MistakeKind* kind = problem.modelled()->mistakes()[index].kind;
      Students& makers =
          by_id.try_emplace(kind->id, CommonMistake{kind, {}}).first->second.students;
      if (makers.empty() || makers.back() != student) makers.push_back(student);
    }
  }
  std::vector<CommonMistake> mistakes;
  mistakes.reserve(by_id.size());
  for (const auto& [id, mistake] : by_id) mistakes.push_back(mistake);
  sort_by(mistakes, [](const CommonMistake& one) { return -std::ssize(one.students); });
  return mistakes;
}

std::string student_row(const AnyProblem& problem, const Student& student, int name_width,
                        const Screen& screen) {
  const Language language = screen.language;
  std::string remark = mistake_of(problem, student);
  if (remark.empty()) remark = student.explanation(problem).in(language);
  if (const auto line = student.line();
      line && remark.find(fmt::format(":{}:", *line)) == std::string::npos)
    remark += text(" (line {})", " ({}번째 줄)", *line).in(language);
  if (const std::string warnings = warnings_of(student); !warnings.empty()) {
    remark += (remark.empty() ? "[" : " [") + warnings + ']';
  }
  const std::string verdict = student.verdict().in(language);
  return padded(printable(student.path), name_width) + "  " +
         screen.paint(student.passed() ? Style::green : Style::red,
                      padded(verdict, remark.empty()                 ? 0
                                      : language == Language::korean ? 14
                                                                     : 23)) +
         remark + '\n';
}

std::string student_json(const AnyProblem& problem, const Student& student, Language language) {
  if (student.report)
    return report_as_json(
        {problem, *student.report, student.path, student.reproduce, Hint::line, student.name},
        language);
  return json_line({{"verdict", nullptr},
                    {"game", problem.id()},
                    {"program", printable(student.path)},
                    {"error", student.trouble.in(language)},
                    {"student", student.name}});
}

std::string class_summary(const AnyProblem& problem, const Students& students, Language language) {
  const std::vector<CommonMistake> commonest = common_mistakes(problem, students);
  Text summary = text("\n{} of {} accepted.\n", "\n{1}개 중 {0}개가 맞았습니다.\n",
                      std::ranges::count_if(students, &Student::passed), students.size());
  if (!commonest.empty()) summary += {"Commonest mistakes:\n", "많이 나온 실수:\n"};
  for (const auto& [kind, makers] : commonest)
    summary += verbatim(fmt::format("{:4}  {}\n", makers.size(), kind->id));
  return summary.in(language);
}

std::string class_csv(const AnyProblem& problem, const Students& students, Language language) {
  const Text header{
      "file,verdict,mistake,explanation,counterexample,expected,last "
      "number,seconds,warnings,student,line,reason",
      "파일,결과,실수,설명,반례,정답,마지막 수,시간(초),경고,학생,줄,이유"};
  std::string csv = "\xEF\xBB\xBF" + csv_line(split(header.in(language), ','));
  const Report none;
  for (const Student* student : students) {
    const Report& report = student->report ? *student->report : none;
    const std::optional<Trial>& trial = report.counterexample;
    const std::optional<int> line = student->line();
    csv +=
        csv_line({path_as_text(student->path), student->verdict().in(language),
                  mistake_of(problem, *student), student->explanation(problem).in(language),
                  trial && !is_huge(trial->input) ? cell_for(problem.one_line(trial->input)) : "",
                  trial ? cell_for(trial->expected.trimmed()) : "",
                  trial && trial->answer ? cell_for(trial->answer->trimmed()) : "",
                  fmt::format("{:.3f}", report.slowest_seconds), warnings_of(*student),
                  printable(student->name), line ? std::to_string(*line) : "",
                  reason_of(problem, *student).in(language)});
  }
  return csv;
}

}  // namespace bestplay::engine
