#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "report/problem/listings.hpp"

namespace bestplay::cli {
namespace {

Exit run_mistakes(const Invocation& invocation) {
  Console& console = invocation.console;
  console.print(invocation.settings.has("--json")
                    ? as_json_lines(mistakes_as_json(invocation.problem(), console.language()))
                    : mistakes_for_terminal(invocation.problem(), console.screen()));
  return Exit::done;
}

}  // namespace

Subcommand mistakes_command() {
  return {
      .name = "mistakes",
      .summary = {"List the known mistakes, each with a smallest input that shows it.",
                  "알려진 실수를, 그 실수가 드러나는 가장 작은 입력과 함께 보여 줍니다."},
      .options = {{"--json",
                   "",
                   {"one JSON object a line, with every member of each family",
                    "묶음에 속한 모든 실수를 포함해 JSON을 한 줄에 하나씩 출력합니다"}}},
      .example = "bestplay mistakes castle",
      .run = run_mistakes,
  };
}

}  // namespace bestplay::cli
