#include "base/layout.hpp"
#include "report/problem/listings.hpp"

namespace bestplay {
namespace {

/// Wraps paragraphs and the items of lists. An indented line is a diagram, and stays as it is.
std::string wrapped(const std::string& words, int width) {
  std::string lines;
  for (const std::string& line : split(words, '\n')) {
    const std::size_t head = line.find(". ") == 1 ? 3 : line.starts_with("- ") ? 2 : 0;
    lines += line.starts_with(' ') ? line + '\n'
                                   : hanging(line.substr(0, head), line.substr(head), width - 1);
  }
  return lines;
}

}  // namespace

std::vector<Text> limits_of(const Problem& problem) {
  const About& about = problem.about();
  Text allowed = text("{:g} s, {} MB", "{:g}초, {} MB", about.seconds, about.megabytes);
  for (const auto& [toolchain, seconds] : about.seconds_for)
    allowed += text("; {} {:g} s", ". {} {:g}초", toolchain, seconds);
  std::vector<Text> lines = problem.limits();
  lines.insert(lines.begin(), allowed);
  return lines;
}

std::string_view model_solution(const Problem& problem, std::string_view toolchain) {
  return problem.folder()[toolchain == "java"     ? "solutions/Main.java"
                          : toolchain == "python" ? "solutions/accepted.py"
                                                  : "solutions/accepted.cpp"];
}

std::string statement_for_terminal(const Problem& problem, const Screen& screen) {
  const About& about = problem.about();
  const Statement statement = read_statement(problem.folder());
  std::string page;
  const auto heading = [&](const Text& title) {
    page +=
        (page.empty() ? "" : "\n") + screen.paint(Style::bold, title.in(screen.language)) + '\n';
  };
  const auto section = [&](const Text& title, const Text& words) {
    heading(title);
    page += wrapped(words.in(screen.language), screen.width);
  };
  section(text("{} (problem {})", "{} ({}번 문제)", about.title, about.number),
          verbatim("\n") + statement.rules);
  section({"Input", "입력"}, statement.input);
  section({"Output", "출력"}, statement.output);
  section({"Limits", "제한"}, verbatim("- ") + join(limits_of(problem), "\n- "));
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

}  // namespace bestplay
