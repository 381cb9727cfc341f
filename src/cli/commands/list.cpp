#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "report/problem/listings.hpp"

namespace bestplay::cli {
namespace {

Exit run_list(const Invocation& invocation) {
  Console& console = invocation.console;
  console.print(invocation.settings.has("--json")
                    ? as_json_lines(problems_as_json(console.language()))
                    : problems_for_terminal(console.screen()));
  return Exit::done;
}

}  // namespace

Subcommand list_command() {
  return {
      .name = "list",
      .summary = {"List the problems, in an order to learn them in.",
                  "문제 목록을 공부하기 좋은 순서로 보여 줍니다."},
      .options = {{"--json",
                   "",
                   {"one JSON object a problem", "문제마다 JSON을 한 줄씩 출력합니다"}}},
      .naming = Naming::none,
      .example = "bestplay list",
      .run = run_list,
  };
}

}  // namespace bestplay::cli
