#include "workbench/page_parts.hpp"

#include "base/printable.hpp"
#include "own/problem.hpp"
#include "report/markdown.hpp"
#include "report/picture/html.hpp"
#include "report/problem/problem_groups.hpp"
#include "report/problem/statement.hpp"

namespace bestplay::workbench {
namespace {

template <class Found>
void shorten_compiler_messages(Found& found) {
  found.compiler_message = shown_stream(found.compiler_message);
  for (CompilerError& error : found.compile_errors) error.message = printable(error.message, 300);
}

Json html_of_markdown(const Text& source) {
  return json_of(Text{markdown::as_html(source.english), markdown::as_html(source.korean)});
}

}  // namespace

Json listing_of(const AnyProblem& problem) {
  const About& about = problem.about();
  Json facets = Json::object();
  for (int facet = 0; const std::string_view name : facet_names) {
    Json& values = facets[std::string(name)] = Json::array();
    if (about.source == Site::unknown) continue;  // A user's own problem.
    for (const FacetValue& value : values_of(static_cast<Facet>(facet++), about))
      values.push_back({{"id", value.id}, {"name", json_of(value.name)}});
  }
  return {{"id", problem.id()},
          {"number", about.number},
          {"title", json_of(about.title)},
          {"otherNames", about.codetree ? Json::array({about.codetree->title, about.codetree->slug})
                                        : Json::array()},
          {"own", !problem.has_schema()},
          {"facets", facets}};
}

Json statement_of(const Problem& problem) {
  const Statement statement = read_statement(problem);
  Json examples = Json::array();
  for (const std::string& input : problem.about().examples) {
    examples.push_back(
        {{"input", input},
         {"output", problem.answer(input).text()},
         {"picture", json_of(opening_picture(make_replay(problem, *problem.read(input), {})))}});
  }
  return {{"rules", html_of_markdown(statement.rules)},
          {"input", html_of_markdown(statement.input)},
          {"output", html_of_markdown(statement.output)},
          {"notes", html_of_markdown(statement.example_notes)},
          {"limits", json_of(limits_of(problem))},
          {"examples", examples}};
}

Json statement_of(const own::Layout& layout) {
  constexpr std::size_t most_examples = 3;
  const bool has_examples = std::ranges::any_of(layout.tests, &own::TestFile::is_example);
  Json examples = Json::array();
  for (const own::TestFile& test : layout.tests) {
    if (test.printer || test.is_example != has_examples ||
        std::filesystem::file_size(test.input) > Capture::most)
      continue;
    for (const own::Sample& sample :
         own::samples_of(test, layout.form.value_or(Form::standard_input))) {
      if (examples.size() < most_examples && (sample.answer || test.is_example))
        examples.push_back(
            {{"input", sample.input}, {"output", shown_stream(sample.answer.value_or(""))}});
    }
  }
  std::vector<Text> limits{layout.time_rule ? Text{"Time: derived from the accepted submissions",
                                                   "시간: 정답 코드의 실행 시간으로 정합니다"}
                                            : text("Time: {:g} s", "시간: {:g}초", layout.seconds),
                           text("Memory: {} MB", "메모리: {} MB", layout.megabytes)};
  if (!layout.description.empty())
    std::ranges::move(plain_words(read_description(layout.description, {})),
                      std::back_inserter(limits));
  const Text rules = !layout.statement.empty()
                         ? verbatim(layout.statement)
                         : text("Your own problem, from `{}`. It has no statement here.",
                                "`{}`에서 불러온 내 문제입니다. 문제 설명은 들어 있지 않습니다.",
                                printable(layout.home.string()));
  return {{"rules", html_of_markdown(rules)}, {"input", json_of(Text{})},
          {"output", json_of(Text{})},        {"notes", json_of(Text{})},
          {"limits", json_of(limits)},        {"examples", examples}};
}

Markup opening_picture(const Replay& replay) {
  return {picture::first_picture(draw_replay(replay, {1, 0}).tracks.front())};
}

ReplayPart part_of(const Replay& replay, std::optional<int> first) {
  const TurnRange turns = turns_on_a_page(replay, first);
  return {{picture::as_player(draw_replay(replay, turns))},
          turns.first,
          std::min(turns.last, replay.turns()),
          replay.turns(),
          turns.last - turns.first + 1};
}

std::string shown_stream(const std::string& printed) {
  constexpr std::size_t most = 100'000;
  return join(printable_lines(printed.substr(0, most)), "\n") +
         (printed.size() > most ? "\n..." : "");
}

VerdictFinding for_page(VerdictFinding found) {
  shorten_compiler_messages(found);
  if (std::optional<Counterexample>& failure = found.counterexample) {
    failure->expected = failure->actual = "";  // The remarks show their start.
    if (failure->is_huge) failure->input = "";
  }
  return found;
}

DoneFinding for_page(DoneFinding done) {
  done.verdict = for_page(std::move(done.verdict));
  done.own_input.reset();
  return done;
}

RunFinding for_page(RunFinding run) {
  shorten_compiler_messages(run);
  if (const std::optional<Streams>& all = run.streams)
    run.streams = {shown_stream(all->output), shown_stream(all->errors),
                   shown_stream(all->expected)};
  return run;
}

}  // namespace bestplay::workbench
