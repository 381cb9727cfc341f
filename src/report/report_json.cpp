#include <nlohmann/json.hpp>

#include "report/cause.hpp"
#include "report/report_formats.hpp"
#include "report/report_words.hpp"
#include "report/warnings.hpp"

namespace bestplay {
namespace {

std::string actual_of(const Trial& trial) {
  return trial.run.output.head.substr(0, std::max(Capture::most, 3 * trial.expected.text().size()));
}

Json counterexample_json(const Judged& judged, Language language) {
  const Report& report = judged.report;
  if (!report.counterexample) return nullptr;
  const Trial& trial = *report.counterexample;
  const std::optional<long long> number = trial.answer ? trial.answer->number() : std::nullopt;
  return {{"input", trial.input},           {"expected", trial.expected.trimmed()},
          {"actual", actual_of(trial)},     {"last_number", number ? Json(*number) : Json(nullptr)},
          {"minimal", report.minimal},      {"cause", cause_of(trial, report).in(language)},
          {"stderr", trial.run.errors.tail}};
}

Json given_failure_json(const Report& report) {
  if (!report.given_failure) return nullptr;
  const Trial& trial = report.given_failure->trial;
  return {{"name", report.given_failure->name},
          {"input", trial.input},
          {"expected", trial.expected.trimmed()},
          {"actual", actual_of(trial)},
          {"stderr", trial.run.errors.tail}};
}

Json diagnosis_json(const Problem& problem, const Mistakes& made, Language language) {
  Json parts = Json::array();
  for (const int index : made) {
    const Mistake& mistake = problem.mistakes()[index];
    parts.push_back({{"id", mistake.id},
                     {"rule", mistake.kind->rule.in(language)},
                     {"where", mistake.kind->where.in(language)}});
  }
  return {{"id", problem.id_of(made)},
          {"summary", summary_of(problem, made).in(language)},
          {"parts", parts}};
}

Json suspect_json(const Suspect& suspect, Language language) {
  const std::optional<Fix>& fix = suspect.fix;
  return {{"line", suspect.line},
          {"end_line", suspect.end_line},
          {"reason", suspect.reason.in(language)},
          {"evidence", id_of(suspect.evidence)},
          {"fix",
           fix ? Json{{"diff", fix->diff}, {"tests_passed", fix->tests_passed}} : Json(nullptr)}};
}

Json compile_error_json(const CompileError& error) {
  const auto if_known = [](int number) { return number > 0 ? Json(number) : Json(nullptr); };
  return {{"file", error.file.empty() ? Json(nullptr) : Json(error.file)},
          {"line", if_known(error.line)},
          {"column", if_known(error.column)},
          {"message", error.message}};
}

}  // namespace

std::string report_as_json(const Judged& judged, Language language) {
  const Report& report = judged.report;
  Json diagnosis = Json::array();
  for (const Mistakes& made : report.diagnosis) {
    diagnosis.push_back(diagnosis_json(*judged.problem.modelled(), made, language));
  }
  Json warnings = Json::array();
  for (const Warning& warning : report.warnings) {
    warnings.push_back({{"id", id_of(warning.kind)},
                        {"message", warning_words(warning).in(language)},
                        {"line", warning.line ? Json(*warning.line) : Json(nullptr)}});
  }
  Json suspects = Json::array();
  for (const Suspect& suspect : report.suspects)
    suspects.push_back(suspect_json(suspect, language));
  Json compile_errors = Json::array();
  for (const CompileError& error : report.compile_errors)
    compile_errors.push_back(compile_error_json(error));
  Json cut_short = Json::array();
  for (const Stage stage : report.cut_short) cut_short.push_back(id_of(stage));
  Json all{{"verdict", id_of(report.verdict)},
           {"tests_run", report.tests_run},
           {"seed", report.seed},
           {"counterexample", counterexample_json(judged, language)},
           {"diagnosis", diagnosis},
           {"warnings", warnings},
           {"game", judged.problem.id()},
           {"program", judged.name},
           {"too_high", report.too_high},
           {"too_low", report.too_low},
           {"slowest_seconds", report.slowest_seconds},
           {"peak_memory_bytes", report.peak_bytes},
           {"compiler_message", report.compiler_message},
           {"compile_errors", compile_errors},
           {"reproduce", judged.reproduce},
           {"own_input", given_failure_json(report)},
           {"cut_short", cut_short},
           {"suspects", suspects},
           {"edits_tried", report.edits_tried}};
  if (judged.student) all["student"] = *judged.student;
  return json_line(all);
}

}  // namespace bestplay
