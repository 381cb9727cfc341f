#include "cli/batch.hpp"
#include "cli/search.hpp"
#include "report/problem/answer_words.hpp"

namespace bestplay::cli {
namespace {

Exit run_solve(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  Console& console = invocation.console;
  const Options options = search_settings(settings);
  const bool json = settings.has("--json");
  InputFile file(invocation.problem(), settings, invocation.first_operand(), console);
  if (settings.has("--batch")) {
    return solve_batch(file, options, json, console) ? Exit::done : Exit::not_proven;
  }
  const std::unique_ptr<Input> input = file.next(Reading::whole_file);
  const Answer answer = input->solve(watched_by(console, options), json);
  std::string printed;
  append_answer(printed, invocation.problem(), answer, json);
  console.print(printed);
  if (!answer.upper_bound) return Exit::done;
  console.note(unproven_note(answer));
  return Exit::not_proven;
}

}  // namespace

Subcommand solve_command() {
  std::vector<Option> options = search_options();
  options.insert(
      options.begin(),
      {{"--json",
        "",
        {"one JSON object a line, with the plan",
         "최적해를 포함한 JSON을 한 줄에 하나씩 출력합니다"}},
       {"--batch",
        "",
        {"many inputs, answered in input order", "여러 입력을 읽고 순서대로 답합니다"}}});
  return {
      .name = "solve",
      .operands = "[FILE]",
      .most_operands = 1,
      .summary = {"Print the answer to the input in FILE, or on standard input.",
                  "FILE(없으면 표준 입력)에 있는 입력의 정답을 출력합니다."},
      .options = std::move(options),
      .takes_problem_options = true,
      .example = "echo 2 3 5 1 4 2 5 3 1 4 | bestplay solve yut",
      .run = run_solve,
  };
}

}  // namespace bestplay::cli
