#include "report/problem/statement.hpp"

#include <nlohmann/json.hpp>

#include "base/layout.hpp"
#include "report/markdown.hpp"
#include "report/problem/origin.hpp"

namespace bestplay {
namespace {

std::vector<std::string> statement_sections(const Problem& problem, std::string_view file) {
  std::vector<std::string> sections = markdown::sections_of(problem.folder()[file]);
  if (sections.size() == 3) sections.emplace_back();
  if (sections.size() == 4) return sections;
  // Only someone who is adding a problem meets this error.
  fail(verbatim(
      fmt::format("problems/{}/{}: the headings must be Input, Output and, if you like, Examples",
                  problem.id(), file)));
}

std::string wrapped(const std::vector<markdown::Block>& blocks, int width) {
  using enum markdown::Block::Kind;
  std::vector<std::string> parts;
  for (const markdown::Block& block : blocks) {
    std::string& part = parts.emplace_back();
    for (int number = 1; const std::string& line : block.lines) {
      std::string marker = block.kind == bulleted_list ? "- " : "";
      if (block.kind == numbered_list) marker = fmt::format("{}. ", number++);
      part += block.kind == diagram ? line + '\n' : hanging(marker, line, width - 1);
    }
  }
  return join(parts, "\n");
}

std::vector<std::string> limits_in(Language language, const Problem& problem) {
  std::vector<std::string> lines;
  for (const Text& limit : limits_of(problem)) lines.push_back(limit.in(language));
  return lines;
}

}  // namespace

Statement read_statement(const Problem& problem) {
  const std::vector<std::string> english = statement_sections(problem, "statement.en.md");
  const std::vector<std::string> korean = statement_sections(problem, "statement.ko.md");
  const auto section = [&](int index) { return Text{english[index], korean[index]}; };
  return {section(0), section(1), section(2), section(3)};
}

std::vector<Text> limits_of(const Problem& problem) {
  const About& about = problem.about();
  Text allowed = text("{:g} s, {} MB", "{:g}초, {} MB", about.seconds, about.megabytes);
  for (const auto& [toolchain, seconds] : about.seconds_for)
    allowed += text("; {} {:g} s", ". {} {:g}초", toolchain, seconds);
  std::vector<Text> lines = problem.limits();
  lines.insert(lines.begin(), allowed);
  return lines;
}

std::string statement_for_terminal(const Problem& problem, const Screen& screen) {
  const About& about = problem.about();
  const Statement statement = read_statement(problem);
  std::string page;
  const auto heading = [&](const Text& title) {
    page +=
        (page.empty() ? "" : "\n") + screen.paint(Style::bold, title.in(screen.language)) + '\n';
  };
  const auto section = [&](const Text& title, const Text& words) {
    heading(title);
    page += wrapped(markdown::blocks_of(words.in(screen.language)), screen.width);
  };
  heading(text("{} ({})", "{} ({})", about.title, citation_of(about)));
  page += '\n' + wrapped(markdown::blocks_of(statement.rules.in(screen.language)), screen.width);
  section({"Input", "입력"}, statement.input);
  section({"Output", "출력"}, statement.output);
  heading({"Limits", "제한"});
  page += wrapped({{markdown::Block::Kind::bulleted_list, limits_in(screen.language, problem)}},
                  screen.width);
  for (int number = 1; const std::string& example : about.examples) {
    heading(text("Example {}", "예제 {}", number++));
    const char* gap = problem.answer_form().is_one_number ? " " : "\n";
    page += text("{}answer:{}{}", "{}정답:{}{}", example, gap, problem.answer(example).text())
                .in(screen.language);
  }
  if (!statement.example_notes.empty()) {
    section({"About the examples", "예제 설명"}, statement.example_notes);
  }
  return page;
}

Json statement_as_json(const Problem& problem, Language language) {
  const About& about = problem.about();
  const Statement statement = read_statement(problem);
  Json examples = Json::array();
  for (const std::string& input : about.examples)
    examples.push_back({{"input", input}, {"output", problem.answer(input).text()}});
  return {{"id", problem.id()},
          {"number", number_as_json(about)},
          {"title", about.title.in(language)},
          {"rules", statement.rules.in(language)},
          {"input", statement.input.in(language)},
          {"output", statement.output.in(language)},
          {"seconds", about.seconds},
          {"megabytes", about.megabytes},
          {"limits", limits_in(language, problem)},
          {"examples", examples},
          {"example_notes", statement.example_notes.in(language)}};
}

}  // namespace bestplay
