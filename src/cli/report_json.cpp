#include <nlohmann/json.hpp>

#include "cli/report_formats.hpp"
#include "cli/report_words.hpp"

namespace bestplay::cli {
namespace {

using Json = nlohmann::ordered_json;

Json counterexample_json(const Judged& judged, Language language) {
  const judge::Report& report = judged.report;
  if (!report.counterexample) return nullptr;
  const judge::Trial& trial = *report.counterexample;
  return {{"input", judged.game.exercise().format(trial.input)},
          {"expected", std::to_string(trial.expected)},
          {"actual", trial.run.output.head},
          {"last_number", trial.answer ? Json(*trial.answer) : Json(nullptr)},
          {"minimal", report.minimal},
          {"cause", cause_of(trial, report.limits).in(language)},
          {"stderr", trial.run.errors.tail}};
}

Json diagnosis_json(const Exercise& exercise, const Mistakes& made, Language language) {
  Json parts = Json::array();
  for (const int index : made) {
    const Mistake& mistake = exercise.mistakes()[index];
    parts.push_back({{"id", mistake.id},
                     {"rule", mistake.kind->rule.in(language)},
                     {"where", mistake.kind->where.in(language)}});
  }
  return {{"id", id_of(exercise, made)},
          {"summary", summary_of(exercise, made).in(language)},
          {"parts", parts}};
}

}  // namespace

std::string report_as_json(const Judged& judged, Language language) {
  const judge::Report& report = judged.report;
  Json diagnosis = Json::array();
  for (const Mistakes& made : report.diagnosis) {
    diagnosis.push_back(diagnosis_json(judged.game.exercise(), made, language));
  }
  Json warnings = Json::array();
  for (const judge::Warning& warning : report.warnings) {
    warnings.push_back({{"id", warning.id},
                        {"message", warning_words(warning).in(language)},
                        {"line", warning.line ? Json(*warning.line) : Json(nullptr)}});
  }
  const Json all{{"verdict", id_of(report.verdict)},
                 {"tests_run", report.tests_run},
                 {"seed", report.seed},
                 {"counterexample", counterexample_json(judged, language)},
                 {"diagnosis", diagnosis},
                 {"warnings", warnings},
                 {"game", judged.game.id},
                 {"program", judged.name},
                 {"too_high", report.too_high},
                 {"too_low", report.too_low},
                 {"slowest_seconds", report.slowest_seconds},
                 {"peak_memory_bytes", report.peak_bytes},
                 {"compiler_message", report.compiler_message},
                 {"reproduce", judged.reproduce}};
  // ASCII alone, so that nothing that the program printed can reach a terminal as a control code.
  return all.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace bestplay::cli
