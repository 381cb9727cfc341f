#include "server/parts.hpp"

#include "base/printable.hpp"
#include "report/markdown.hpp"
#include "report/picture/html.hpp"
#include "report/problem/statement.hpp"

namespace bestplay::server {
namespace {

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

/// As much as a page can hold without a stall.
std::string shown_stream(const std::string& printed) {
  constexpr std::size_t most = 100'000;
  return join(printable_lines(printed.substr(0, most)), "\n") +
         (printed.size() > most ? "\n..." : "");
}

Json html_of_markdown(const Text& source) {
  return json_of(Text{markdown::as_html(source.english), markdown::as_html(source.korean)});
}

}  // namespace

Json listing_of(const AnyProblem& problem) {
  const About& about = problem.about();
  Json tags = Json::array();
  for (const Text& tag : about.tags) tags.push_back(json_of(tag));
  return {{"id", problem.id()},   {"number", about.number},       {"title", json_of(about.title)},
          {"level", about.level}, {"own", !problem.has_schema()}, {"tags", tags}};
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
          {"input", json_of(Text{})},
          {"output", json_of(Text{})},
          {"notes", json_of(Text{})},
          {"limits", Json::array({json_of(time), json_of(memory)})},
          {"examples", examples}};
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
