#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "report/problem/statement.hpp"

namespace bestplay::cli {
namespace {

Exit run_rules(const Invocation& invocation) {
  Console& console = invocation.console;
  console.print(
      invocation.settings.has("--json")
          ? readable_json_line(statement_as_json(invocation.problem(), console.language()))
          : statement_for_terminal(invocation.problem(), console.screen()));
  return Exit::done;
}

}  // namespace

Subcommand rules_command() {
  return {
      .name = "rules",
      .summary = {"Print the statement, limits and examples.",
                  "문제 설명과 제한, 예제를 출력합니다."},
      .options = {{"--json",
                   "",
                   {"the same as one JSON object", "같은 내용을 JSON 객체 하나로 출력합니다"}}},
      .example = "bestplay rules yut",
      .run = run_rules,
  };
}

}  // namespace bestplay::cli
