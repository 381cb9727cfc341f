#include "cli/batch.hpp"
#include "cli/search.hpp"

namespace bestplay::cli {
namespace {

LineWriter line_writer(std::string_view game, bool json) {
  return [game, json](const Puzzle& puzzle, const Options& options, std::string& output) {
    Answer answer = puzzle.solve(options, json);
    if (json) {
      output += fmt::format(R"({{"game":"{}","score":{},"optimal":{},"upper_bound":{},{}}})", game,
                            answer.score, answer.optimal, answer.upper_bound, answer.plan_json);
    } else {
      output += std::to_string(answer.score);
    }
    output += '\n';
    return answer;
  };
}

Exit run_solve(const Invocation& invocation) {
  Console& console = invocation.console;
  const Options options = search_settings(invocation.settings);
  const LineWriter write = line_writer(invocation.game.id, invocation.settings.has("--json"));
  Input input(invocation);
  if (invocation.settings.has("--batch")) return solve_batch(input, options, write, console);

  const std::unique_ptr<Puzzle> puzzle = input.next(Reading::whole_file);
  std::string output;
  const Answer answer = write(*puzzle, watched_by(console, options), output);
  console.print(output);
  if (answer.optimal) return Exit::done;
  console.note(unproven_note(answer));
  return Exit::not_proven;
}

}  // namespace

Command solve_command() {
  std::vector<Option> options = search_options();
  options.insert(
      options.begin(),
      {{"--json",
        "",
        {"one JSON object a line, with the plan",
         "계획을 포함한 JSON을 한 줄에 하나씩 출력합니다"}},
       {"--batch",
        "",
        {"many games, answered in input order", "여러 게임을 읽고 입력 순서대로 답합니다"}}});
  return {
      .operands = "[FILE]",
      .most_operands = 1,
      .summary = {"Print the best score of the game in FILE, or on standard input.",
                  "FILE(없으면 표준 입력)에 있는 게임의 최고 점수를 출력합니다."},
      .options = std::move(options),
      .takes_game_options = true,
      .example = "echo 1 2 3 4 1 2 3 4 1 2 | bestplay solve yut",
      .run = run_solve,
  };
}

}  // namespace bestplay::cli
