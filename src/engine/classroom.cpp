#include "engine/classroom.hpp"

#include <algorithm>
#include <cctype>
#include <map>

#include <nlohmann/json.hpp>

#include "base/layout.hpp"
#include "base/printable.hpp"
#include "engine/cause.hpp"
#include "engine/report_formats.hpp"
#include "engine/report_words.hpp"

namespace bestplay::engine {
namespace {

bool passed(const Student& student) {
  return student.report && student.report->verdict == Verdict::accepted;
}

Text verdict_of(const Student& student) {
  return student.report ? name_of(student.report->verdict) : Text{"Not judged", "채점 불가"};
}

std::string mistake_of(const AnyProblem& problem, const Student& student) {
  if (!student.report || student.report->diagnosis.empty()) return "";
  return problem.modelled()->id_of(student.report->diagnosis.front());
}

Text explanation_of(const AnyProblem& problem, const Student& student) {
  if (!student.report) return student.trouble;
  const Report& report = *student.report;
  if (!report.diagnosis.empty()) return summary_of(*problem.modelled(), report.diagnosis.front());
  if (!report.counterexample) {
    for (const std::string& line : split(report.compiler_message, '\n')) {
      if (line.find("rror: ") != std::string::npos)
        return verbatim(printable(line, 100));  // Or Python's "Error".
    }
    return {};
  }
  if (report.counterexample->has_wrong_answer() && problem.modelled() == nullptr)
    return share_of_wrong_answers(report);
  if (report.counterexample->has_wrong_answer())
    return {"no known mistake fits", "알려진 실수와 맞지 않음"};
  return cause_of(*report.counterexample, report);
}

std::string warnings_of(const Student& student) {
  std::vector<std::string> ids;
  for (const Warning& warning : student.report.value_or(Report{}).warnings) {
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

std::string student_row(const AnyProblem& problem, const Student& student, int name_width,
                        const Screen& screen) {
  const Language language = screen.language;
  std::string remark = mistake_of(problem, student);
  if (remark.empty()) remark = explanation_of(problem, student).in(language);
  if (const std::string warnings = warnings_of(student); !warnings.empty()) {
    remark += (remark.empty() ? "[" : " [") + warnings + ']';
  }
  const std::string verdict = verdict_of(student).in(language);
  return padded(printable(student.path), name_width) + "  " +
         screen.paint(passed(student) ? Style::green : Style::red,
                      padded(verdict, remark.empty()                 ? 0
                                      : language == Language::korean ? 14
                                                                     : 23)) +
         remark + '\n';
}

std::string student_json(const AnyProblem& problem, const Student& student, Language language) {
  if (student.report)
    return report_as_json({problem, *student.report, student.path, student.reproduce}, language);
  return json_line({{"verdict", nullptr},
                    {"game", problem.id()},
                    {"program", printable(student.path)},
                    {"error", student.trouble.in(language)}});
}

std::string class_summary(const AnyProblem& problem, const std::vector<Student>& students,
                          Language language) {
  std::map<std::string, int> counts;
  for (const Student& student : students) {
    if (!student.report || student.report->diagnosis.empty()) continue;
    for (const int index : student.report->diagnosis.front()) {
      ++counts[std::string(problem.modelled()->mistakes()[index].kind->id)];
    }
  }
  std::vector<std::pair<std::string, int>> commonest(counts.begin(), counts.end());
  std::ranges::sort(commonest, {},
                    [](const auto& entry) { return std::pair(-entry.second, entry.first); });
  Text summary = text("\n{} of {} accepted.\n", "\n{1}개 중 {0}개가 맞았습니다.\n",
                      std::ranges::count_if(students, passed), students.size());
  if (!commonest.empty()) summary += {"Commonest mistakes:\n", "많이 나온 실수:\n"};
  for (const auto& [id, count] : commonest)
    summary += verbatim(fmt::format("{:4}  {}\n", count, id));
  return summary.in(language);
}

std::string class_csv(const AnyProblem& problem, const std::vector<Student>& students,
                      Language language) {
  const Text header{
      "file,verdict,mistake,explanation,counterexample,expected,last number,seconds,warnings",
      "파일,결과,실수,설명,반례,정답,마지막 수,시간(초),경고"};
  std::string csv = "\xEF\xBB\xBF" + csv_line(split(header.in(language), ','));
  for (const Student& student : students) {
    const Report report = student.report.value_or(Report{});
    const std::optional<Trial>& trial = report.counterexample;
    csv += csv_line({path_as_text(student.path), verdict_of(student).in(language),
                     mistake_of(problem, student), explanation_of(problem, student).in(language),
                     trial && !is_huge(trial->input) ? problem.one_line(trial->input) : "",
                     trial ? trial->expected.trimmed() : "",
                     trial && trial->answer ? trial->answer->trimmed() : "",
                     fmt::format("{:.3f}", report.slowest_seconds), warnings_of(student)});
  }
  return csv;
}

}  // namespace bestplay::engine
