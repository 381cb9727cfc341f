#include "server/parts.hpp"

#include "base/printable.hpp"
#include "report/markdown.hpp"
#include "report/problem/statement.hpp"

namespace bestplay::server {
namespace {

using picture::as_html;

std::string opening_picture(const Replay& replay) {
  return picture::first_picture(draw_replay(replay, {1, 0}).tracks.front());
}

std::string opening_picture(const Problem& problem, const std::string& input) {
  return opening_picture(make_replay(problem, *problem.read(input), {}));
}

Json replay_part(const Replay& replay, std::optional<int> first) {
  const TurnRange turns = turns_on_a_page(replay, first);
  return {{"html", picture::as_player(draw_replay(replay, turns))},
          {"first", turns.first},
          {"last", std::min(turns.last, replay.turns())},
          {"turns", replay.turns()},
          {"length", turns.last - turns.first + 1}};
}

std::vector<Remark> closing_remarks(const Report& report) {
  std::vector<Remark> remarks = warning_remarks(report);
  std::ranges::move(cut_short_remarks(report), std::back_inserter(remarks));
  if (report.verdict != Verdict::compile_error) remarks.push_back(usage_remark(report));
  return remarks;
}

/// As much as a page can hold without a stall.
std::string shown_stream(const std::string& printed) {
  constexpr std::size_t most = 100'000;
  return join(printable_lines(printed.substr(0, most)), "\n") +
         (printed.size() > most ? "\n..." : "");
}

/// The errors at the user's lines, and all that the compiler said. Returns whether there were any.
bool add_compile_errors(const Report& report, Json& part) {
  Json errors = Json::array();
  for (const CompileError& error : report.compile_errors) {
    if (error.line == 0) continue;
    errors.push_back({{"line", error.line},
                      {"column", error.column},
                      {"message", printable(error.message, 300)}});
  }
  if (errors.empty()) return false;
  part["compilation"] = {{"errors", errors}, {"said", shown_stream(report.compiler_message)}};
  return true;
}

Json html_of_markdown(const Text& source) {
  return json_of({markdown::as_html(source.english), markdown::as_html(source.korean)});
}

}  // namespace

Json json_of(const Text& words) {
  return {{"en", words.english}, {"ko", words.korean}};
}

Json listing_of(const AnyProblem& problem) {
  const About& about = problem.about();
  Json tags = Json::array();
  for (const Text& tag : about.tags) tags.push_back(json_of(tag));
  return {{"id", problem.id()},
          {"number", about.number},
          {"title", json_of(about.title)},
          {"level", about.level},
          {"own", problem.modelled() == nullptr},
          {"tags", tags}};
}

Json statement_of(const Problem& problem) {
  const Statement statement = read_statement(problem);
  Json limits = Json::array();
  for (const Text& limit : limits_of(problem)) limits.push_back(json_of(limit));
  Json examples = Json::array();
  for (const std::string& input : problem.about().examples) {
    examples.push_back({{"input", input},
                        {"output", problem.answer(input).text()},
                        {"picture", opening_picture(problem, input)}});
  }
  return {{"rules", html_of_markdown(statement.rules)},
          {"input", html_of_markdown(statement.input)},
          {"output", html_of_markdown(statement.output)},
          {"notes", html_of_markdown(statement.example_notes)},
          {"limits", limits},
          {"examples", examples}};
}

Json statement_of(const own::Layout& layout) {
  constexpr std::size_t most_examples = 3;
  const bool has_examples = std::ranges::any_of(layout.tests, &own::TestFile::is_example);
  Json examples = Json::array();
  for (const own::TestFile& test : layout.tests) {
    if (test.maker || !test.answer || test.is_example != has_examples ||
        std::filesystem::file_size(test.input) > Capture::most || examples.size() == most_examples)
      continue;
    examples.push_back({{"input", own::text_of_test(test.input)},
                        {"output", shown_stream(own::text_of_test(*test.answer))}});
  }
  const Text memory = text("Memory: {} MB", "메모리: {} MB", layout.megabytes);
  const Text time = layout.time_rule ? Text{"Time: derived from the accepted submissions",
                                            "시간: 정답 코드의 실행 시간으로 정합니다"}
                                     : text("Time: {:g} s", "시간: {:g}초", layout.seconds);
  const Text rules = !layout.description.empty()
                         ? verbatim(layout.description)
                         : text("Your own problem, from `{}`. It has no statement here.",
                                "`{}`에서 불러온 내 문제입니다. 문제 설명은 들어 있지 않습니다.",
                                printable(layout.home.string()));
  return {{"rules", html_of_markdown(rules)},
          {"input", json_of({})},
          {"output", json_of({})},
          {"notes", json_of({})},
          {"limits", Json::array({json_of(time), json_of(memory)})},
          {"examples", examples}};
}

Json verdict_part(const AnyProblem& problem, const Report& report) {
  Json part{{"verdict", id_of(report.verdict)}, {"headline", json_of(headline(report))}};
  std::vector<Remark> remarks;
  if (report.counterexample) {
    const std::string& input = report.counterexample->input;
    remarks = outcome_remarks(*report.counterexample, report);
    part["counterexample"] = {{"heading", json_of(counterexample_heading(report))},
                              {"bytes", input.size()}};
    if (!is_huge(input)) part["counterexample"]["input"] = input;
    if (has_replay(problem, report)) part["picture"] = opening_picture(*problem.modelled(), input);
  }
  if (!add_compile_errors(report, part))
    std::ranges::move(message_remarks(report), std::back_inserter(remarks));
  part["outcome"] = as_html(remarks);
  return part;
}

Json rule_part(const AnyProblem& judged, const Report& report) {
  Json part{{"rule", as_html(diagnosis_remarks(judged, report))}};
  if (!has_replay(judged, report)) return part;
  const Problem& problem = *judged.modelled();
  ReplayRequest request{.is_for_workbench = true};
  if (!report.diagnosis.empty()) {
    request.mistakes = report.diagnosis.front();
    part["mistake"] = problem.id_of(request.mistakes);
  }
  const Replay replay =
      make_replay(problem, *problem.read(report.counterexample.value().input), request);
  part["picture"] = opening_picture(replay);  // Its plan may be another than the first picture's.
  part["replay"] = replay_part(replay, {});
  return part;
}

Json line_part(const Report& report, const std::string& file) {
  Json marks = Json::array();
  for (const Suspect& suspect : report.suspects)
    marks.push_back({{"first", suspect.line}, {"last", suspect.end_line}});
  Json part{{"line", as_html(suspect_remarks(report, file, Hint::line))},
            {"marks", marks},
            {"notes", as_html(closing_remarks(report))}};
  if (leads_with_a_line(report, Hint::fix)) {
    const Fix& fix = report.suspects.front().fix.value();
    const std::vector<Remark> remarks = diff_remarks(fix);
    part["fix"] = {{"words", json_of(remarks.front().words)},
                   {"diff", remarks.back().words.english},
                   {"source", fix.source}};
  }
  return part;
}

Json run_part(const AnyProblem& problem, const OneRun& outcome) {
  const Report& report = outcome.report;
  Json part{{"verdict", id_of(report.verdict)}, {"headline", json_of(run_headline(report))}};
  std::vector<Remark> remarks;
  if (report.counterexample) {
    const Trial& trial = *report.counterexample;
    const auto departure = [&](Language language) {
      return departure_for_terminal(problem, outcome, {.language = language, .width = 80});
    };
    part["streams"] = {{"output", shown_stream(outcome.output)},
                       {"errors", shown_stream(outcome.errors)},
                       {"expected", shown_stream(trial.expected.text())}};
    part["departure"] = json_of({departure(Language::english), departure(Language::korean)});
    if (report.verdict != Verdict::accepted) remarks = outcome_remarks(trial, report);
    // Expected and actual are shown whole.
    if (!remarks.empty()) remarks.erase(remarks.begin(), remarks.begin() + 2);
  } else if (!add_compile_errors(report, part)) {
    std::ranges::move(message_remarks(report), std::back_inserter(remarks));
  }
  std::ranges::move(closing_remarks(report), std::back_inserter(remarks));
  part["notes"] = as_html(remarks);
  return part;
}

Json answer_part(const Output& answer) {
  return {{"answer", shown_stream(answer.trimmed())}};
}

Json play_part(const Replay& replay, std::optional<int> first,
               const std::optional<Text>& beyond_contest) {
  Json part = answer_part(replay.best.output);
  part["replay"] = replay_part(replay, first);
  if (beyond_contest) part["note"] = json_of(outside_contest(*beyond_contest));
  return part;
}

}  // namespace bestplay::server
