#include <algorithm>
#include <map>

#include "base/printable.hpp"
#include "engine/classroom.hpp"
#include "engine/report_formats.hpp"
#include "picture/cards.hpp"

namespace bestplay::engine {
namespace {

using picture::Mention;

Mention verdict_mention(const Student& student) {
  const Mention::Tone tone = student.passed() ? Mention::Tone::good : Mention::Tone::bad;
  return {student.verdict(), "", tone};
}

/// The mistake and then the line, each whole, where a report shows only what the line leaves to
/// say.
std::vector<Remark> feedback_remarks(const Judged& judged) {
  const Report& report = judged.report;
  std::vector<Remark> remarks = counterexample_remarks(report);
  for (const std::vector<Remark>& more : {diagnosis_remarks(judged.problem, report),
                                          suspect_remarks(report, judged.name, judged.hint),
                                          message_remarks(report), warning_remarks(report)})
    remarks.insert(remarks.end(), more.begin(), more.end());
  for (Remark& remark : remarks) remark.option_tip = {};  // The reader has no command line.
  return remarks;
}

std::set<int> marked_lines(const Report& report, Hint hint) {
  std::set<int> lines;
  for (const Suspect& suspect : report.suspects) {
    for (int line = suspect.line; line <= suspect.end_line && hint != Hint::rule; ++line)
      lines.insert(line);
  }
  return lines;
}

}  // namespace

std::string student_page(const AnyProblem& problem, const Student& student,
                         const std::vector<SourceFile>& sources, Hint hint, Language language) {
  const std::string file = student.file_name();
  picture::Replay replay{.title = problem.about().title};
  picture::Preface preface{student.report ? headline(*student.report) : student.verdict(),
                           {{{"Student", "학생"}, verbatim(printable(student.name))}}};
  std::set<int> marked;
  if (student.report) {
    Report report = *student.report;
    // These ask for more of the problem's own programs, which is the teacher's business.
    std::erase_if(report.warnings, [](const Warning& one) {
      return one.id == "not-shrunk" || one.id == "line-withheld";
    });
    const Judged judged{problem, report, file, "", hint};
    std::ranges::move(feedback_remarks(judged), std::back_inserter(preface.remarks));
    replay = counterexample_replay(judged);
    marked = marked_lines(*student.report, hint);
  } else {
    preface.remarks.push_back({{"Reason", "이유"}, student.trouble});
  }
  for (const SourceFile& source : sources)
    preface.cards += picture::source_card(verbatim(printable(source.name)), source.text,
                                          std::exchange(marked, {}));
  return as_page(replay, preface, language);
}

std::string class_page(const AnyProblem& problem, const Students& students, std::size_t expected,
                       const std::function<std::string(const std::string&)>& link_to,
                       Language language) {
  const auto mention_of = [&](const Student* student) {
    return Mention{verbatim(printable(student->name)), link_to(student->page)};
  };
  std::map<int, picture::Bar> by_verdict;
  std::vector<std::vector<Mention>> rows;
  for (const Student* student : students) {
    picture::Bar& bar =
        by_verdict[student->report ? static_cast<int>(student->report->verdict) : 99];
    bar.label = verdict_mention(*student);
    bar.members.push_back(mention_of(student));
    const std::optional<int> line = student->line();
    rows.push_back({mention_of(student),
                    {verbatim(printable(student->within))},
                    verdict_mention(*student),
                    {verbatim(line ? std::to_string(*line) : "")},
                    {student->explanation(problem)}});
  }
  std::vector<picture::Bar> verdicts;
  verdicts.reserve(by_verdict.size());
  for (const auto& [verdict, bar] : by_verdict) verdicts.push_back(bar);
  std::vector<picture::Bar> mistakes;
  for (const auto& [kind, makers] : common_mistakes(problem, students)) {
    mistakes.push_back({{verbatim(kind->id)}, kind->rule});
    std::ranges::transform(makers, std::back_inserter(mistakes.back().members), mention_of);
  }
  picture::Preface preface{text("{} of {} accepted", "{1}개 중 {0}개가 맞았습니다",
                                std::ranges::count_if(students, &Student::passed),
                                students.size())};
  if (students.size() < expected) {
    preface.remarks.push_back({{"Stopped", "중단됨"},
                               text("{} of the {} programs were not reached.",
                                    "프로그램 {1}개 중 {0}개는 채점하지 못했습니다.",
                                    expected - students.size(), expected)});
  }
  preface.cards =
      picture::bars_card({"Verdicts", "채점 결과"}, verdicts, students.size()) +
      picture::bars_card({"Commonest mistakes", "많이 나온 실수"}, mistakes, students.size()) +
      picture::table_card({"Students", "학생별 결과"},
                          {{"Student", "학생"},
                           {"File", "파일"},
                           {"Verdict", "결과"},
                           {"Line", "줄"},
                           {"What went wrong", "설명"}},
                          rows);
  return as_page({.title = problem.about().title}, preface, language);
}

}  // namespace bestplay::engine
