#include "cli/command.hpp"
#include "report/problem/listings.hpp"

namespace bestplay::cli {
namespace {

Exit run_rules(const Invocation& invocation) {
  Console& console = invocation.console;
  console.print(statement_for_terminal(invocation.problem(), console.screen()));
  return Exit::done;
}

}  // namespace

Subcommand rules_command() {
  return {
      .operands = "",
      .most_operands = 0,
      .summary = {"Print the statement, limits and examples.",
                  "문제 설명과 제한, 예제를 출력합니다."},
      .options = {},
      .example = "bestplay rules yut",
      .run = run_rules,
  };
}

}  // namespace bestplay::cli
