#include "cli/command.hpp"
#include "core/layout.hpp"

namespace bestplay::cli {
namespace {

/// Wraps paragraphs and numbered rules. An indented line is a diagram, and stays as it is.
std::string wrapped(const std::string& words) {
  std::string lines;
  for (const std::string& line : split(words, '\n')) {
    const std::size_t head = line.find(". ") == 1 ? 3 : 0;
    lines += line.starts_with(' ')
                 ? line + '\n'
                 : hanging(line.substr(0, head), line.substr(head), Console::width() - 1);
  }
  return lines;
}

Exit run_rules(const Invocation& invocation) {
  Console& console = invocation.console;
  const Exercise& exercise = invocation.game.exercise();
  const Statement statement = exercise.statement();
  std::string page;
  const auto section = [&](const Text& title, const Text& words) {
    page += (page.empty() ? "" : "\n") + Console::painter()(Style::bold, console.say(title)) +
            '\n' + wrapped(console.say(words));
  };
  section(
      text("{} (problem {})", "{} ({}번 문제)", statement.title, invocation.game.problem_number),
      verbatim("\n") + statement.rules);
  section({"Input", "입력"}, statement.input);
  section({"Output", "출력"}, statement.output);
  section({"Limits", "제한"},
          text("{:g} s, {} MB", "{:g}초, {} MB", statement.seconds, statement.megabytes));
  for (int number = 1; const Case& sample : statement.samples) {
    section(text("Sample {}", "예제 {}", number++),
            text("{}answer: {}", "{}정답: {}", exercise.format(sample), exercise.answer(sample)));
  }
  console.print(page);
  return Exit::done;
}

}  // namespace

Command rules_command() {
  return {
      .operands = "",
      .most_operands = 0,
      .summary = {"Print the statement, limits and samples.",
                  "문제 설명과 제한, 예제를 출력합니다."},
      .options = {},
      .example = "bestplay rules yut",
      .run = run_rules,
  };
}

}  // namespace bestplay::cli
